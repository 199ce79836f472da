/** Starts the page, and shows the screen that the address names after its `#`. */

import { meetServer } from "./lib/api.js";
import { redraw, show } from "./lib/app.js";
import { speak } from "./lib/preferences.js";
import { applyTheme, settings } from "./lib/settings.js";

/** @import {Screen} from "./lib/app.js" */

/**
 * By the first word of the path; the other words are its arguments. Each loads when first needed.
 * @type {Record<string, () => Promise<{open: (...words: string[]) => Screen | Promise<Screen>}>>}
 */
const SCREENS = {
  home: () => import("./home/home.js"),
  lab: () => import("./lab/screen.js"),
  new: () => import("./home/setup.js"),
  t: () => import("./table/screen.js"),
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
  const screen = await module.open(...words);
  if (location.hash === path) show(screen);
  else screen.leave?.();
}

addEventListener("hashchange", route);
addEventListener("resize", redraw);
route();
