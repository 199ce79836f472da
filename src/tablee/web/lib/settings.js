/** This device's preferences. */

import { recall, remember } from "./storage.js";

/** Each setting that is a choice, with its default first. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast", "instant"],
  grace: ["normal", "short", "long", "endless"],
};

const DEFAULTS = {
  language: navigator.languages.find((tag) => /^(fr|en)\b/i.test(tag))?.slice(0, 2) ?? "en",
  taught: "", // lessons offered and beginners' sums made, with spaces between
  theme: CHOICES.theme[0],
  speed: CHOICES.speed[0],
  grace: CHOICES.grace[0],
  sound: true,
  voice: recall("settings").sound !== false,
  curtain: true,
  auto_sans: false,
  hand_first: false,
};

/** @type {Record<string, string[] | undefined>} */
const ALLOWED = { ...CHOICES, language: ["fr", "en"] };

export const settings = /** @type {typeof DEFAULTS} */ (
  Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, usual]) => {
      const saved = recall("settings")[name];
      const isSound =
        typeof saved === typeof usual && (ALLOWED[name]?.includes(String(saved)) ?? true);
      return [name, isSound ? saved : usual];
    }),
  )
);

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  remember("settings", { ...recall("settings"), ...changes });
  applyTheme();
}

export function applyTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? system : settings.theme;
}
