/** The settings dialog, and switching the language. */

import { openDialog } from "./app.js";
import { loadArt } from "./art.js";
import { button, choice, toggle } from "./controls.js";
import { h } from "./dom.js";
import { CHOICES, changeSettings, settings } from "./settings.js";
import { hasVoice } from "./speech.js";
import { language, loadWords, t } from "./words.js";

/** @import {Child} from "./dom.js" */

/** @param {string} wanted */
export async function speak(wanted) {
  await Promise.all([loadWords(wanted), loadArt(wanted)]);
}

/** @param {string} wanted */
async function switchLanguage(wanted) {
  await speak(wanted);
  changeSettings({ language: wanted });
}

export function languageButton() {
  const other = language() === "fr" ? "en" : "fr";
  return button(t(`page.language.${other}`), () => switchLanguage(other), {
    kind: "bare",
    lang: other,
  });
}

/** @param {keyof typeof CHOICES} name @param {string} [help] */
export function settingChoice(name, help) {
  return choice(
    t(`page.settings.${name}.name`),
    CHOICES[name].map((value) => [value, t(`page.settings.${name}.${value}`)]),
    settings[name],
    (value) => changeSettings({ [name]: value }),
    help,
  );
}

/** @param {"sound" | "voice" | "curtain" | "auto_sans" | "hand_first"} name */
export function settingToggle(name) {
  return toggle(
    t(`page.settings.${name}.name`),
    settings[name],
    (value) => changeSettings({ [name]: value }),
    t(`page.settings.${name}.help`),
  );
}

/** @param {() => Child} [first] A table's own settings. @param {() => void} [closed] */
export function openSettings(first, closed) {
  openDialog({
    title: () => t("page.settings.title"),
    closed,
    body: () =>
      h(
        ".settings",
        null,
        first?.(),
        choice(
          t("page.language.name"),
          ["fr", "en"].map((code) => [code, t(`page.language.${code}`)]),
          language(),
          switchLanguage,
        ),
        settingChoice("speed"),
        settingToggle("sound"),
        hasVoice() ? settingToggle("voice") : h("p.setting.hint", null, t("page.voice.none")),
        settingChoice("theme"),
      ),
  });
}
