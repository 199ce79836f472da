/** Starts the page, and shows the screen that the address names after its `#`. */

import { mishap, redraw, show } from "./lib/app.js";
import { byId } from "./lib/dom.js";
import { script } from "./lib/failure.js";
import { failed } from "./lib/frame.js";
import { speak } from "./lib/preferences.js";
import { applyTheme, settings } from "./lib/settings.js";
import { loadClassAndLabWords } from "./lib/words.js";
import { listenForRollCall } from "./screens/shared/roll-call.js";
import { connect, request } from "./transport/index.js";

/** @import {Screen} from "./lib/app.js" */

/**
 * By the first word of the path; the other words are its arguments. Each loads when first needed.
 * @type {Record<string, () => Promise<{open: (...words: string[]) => Screen | Promise<Screen>}>>}
 */
const SCREENS = {
  class: () => import("./screens/class/pupil.js"),
  home: () => import("./screens/home/screen.js"),
  journey: () => import("./screens/journey/screen.js"),
  lab: () => import("./screens/lab/screen.js"),
  new: () => import("./screens/setup/screen.js"),
  pack: () => import("./screens/class/pack.js"),
  print: () => import("./screens/setup/variant.js"),
  progress: () => import("./screens/progress/screen.js"),
  projector: () => import("./screens/projector/screen.js"),
  puzzles: () => import("./screens/puzzles/screen.js"),
  review: () => import("./screens/review/screen.js"),
  t: () => import("./screens/table/screen.js"),
  teach: () => import("./screens/class/teacher.js"),
  variant: () => import("./screens/setup/variant.js"),
};

/** Their words and style sheets wait until one of them is opened. */
const CLASS_AND_LAB = ["class", "lab", "pack", "projector", "teach"];

Object.assign(window, { tablee: { request } });
applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
// With no words yet, a failure is for boot.js to tell.
export const ready = Promise.all([speak(settings.language), connect()]).then(
  () => addEventListener("unhandledrejection", ({ reason }) => mishap(reason)),
  (error) => new Promise(() => dispatchEvent(new ErrorEvent("error", { error }))),
);
ready.then(listenForRollCall);
let routed = 0;

async function route() {
  const turn = ++routed;
  const screen = await open(location.hash).catch(failed);
  if (turn === routed) show(screen);
  else screen.leave?.();
}

/** @param {string} path */
async function open(path) {
  const [name, ...words] = path.split("/").slice(1).map(decoded);
  const loading = script(SCREENS[Object.hasOwn(SCREENS, name) ? name : "home"]());
  const extras =
    CLASS_AND_LAB.includes(name) && Promise.all([loadClassAndLabWords(), loadLaterSheets()]);
  await Promise.allSettled([loading, extras, ready]);
  await extras;
  return (await loading).open(...words);
}

/** One that fails is for boot.js to ask for again. */
function loadLaterSheets() {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("later-sheets"));
  return Promise.all(
    [...content.querySelectorAll("link")].map(
      (sheet) =>
        new Promise((end) => {
          sheet.onload = sheet.onerror = end;
          document.head.append(sheet);
        }),
    ),
  );
}

/** @param {string} word */
function decoded(word) {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

addEventListener("hashchange", route);
addEventListener("resize", redraw);
route();
