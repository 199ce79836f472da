/** Starts the page, and shows the screen that the address names after its `#`. */

import { meetServer, Refused } from "./lib/api.js";
import { redraw, show } from "./lib/app.js";
import { deadEnd } from "./lib/frame.js";
import { speak } from "./lib/preferences.js";
import { applyTheme, settings } from "./lib/settings.js";

/** @import {Screen} from "./lib/app.js" */

/**
 * By the first word of the path; the other words are its arguments. Each loads when first needed.
 * @type {Record<string, () => Promise<{open: (...words: string[]) => Screen | Promise<Screen>}>>}
 */
const SCREENS = {
  class: () => import("./class/pupil.js"),
  home: () => import("./home/home.js"),
  lab: () => import("./lab/screen.js"),
  new: () => import("./home/setup.js"),
  progress: () => import("./coach/progress.js"),
  puzzles: () => import("./coach/puzzles/screen.js"),
  review: () => import("./coach/review.js"),
  t: () => import("./table/screen.js"),
  teach: () => import("./class/teacher.js"),
};

applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
const ready = Promise.all([speak(settings.language), meetServer()]);

async function route() {
  const path = location.hash;
  const [name, ...words] = path.split("/").slice(1);
  const [module] = await Promise.all([
    SCREENS[Object.hasOwn(SCREENS, name) ? name : "home"](),
    ready,
  ]);
  const screen = await opened(() => module.open(...words));
  if (location.hash === path) show(screen);
  else screen.leave?.();
}

/** @param {() => Screen | Promise<Screen>} open @returns {Promise<Screen>} */
async function opened(open) {
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { render: () => deadEnd(error.message) };
  }
}

addEventListener("hashchange", route);
addEventListener("resize", redraw);
route();
