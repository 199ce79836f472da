/** The frame of every screen that is not a table. */

import { Refused } from "../transport/index.js";
import { go, reopen } from "./app.js";
import { picture } from "./art.js";
import { button, tool } from "./controls.js";
import { h } from "./dom.js";
import { explain, MissingScript, reload } from "./failure.js";
import { languageButton, openSettings } from "./preferences.js";
import { t } from "./words.js";

/** @import {Child} from "./dom.js" */

/** @param {string} selector Classes for `main`. @param {Child[]} children */
export function framed(selector, ...children) {
  return h(
    ".framed",
    null,
    h(
      "header.bar",
      null,
      h("a.brand", { href: "#/", title: t("page.home") }, picture("icon"), "Tablée"),
      !selector.includes(".home") && tool("home", t("page.home"), () => go("/")),
      languageButton(),
      tool("sliders", t("page.settings.title"), () => openSettings()),
    ),
    h(`main.page${selector}`, { tabindex: -1 }, children),
  );
}

/** @param {string} message @param {Child} [action] @param {Child} [advice] */
export function deadEnd(message, action, advice) {
  return framed(
    ".narrow",
    h(
      ".paper.centred",
      null,
      picture("dwarf", ".mascot"),
      h("h1", null, message),
      advice,
      h(
        ".actions",
        null,
        action,
        button(t("page.home"), () => go("/"), { kind: "primary" }),
      ),
    ),
  );
}

/** In place of a screen that could not be opened. @param {unknown} error @returns {import("./app.js").Screen} */
export function failed(error) {
  const message = explain(error);
  const isFinal = error instanceof Refused && ["forbidden", "missing"].includes(error.reason);
  const retry = error instanceof MissingScript ? reload : reopen;
  return { render: () => deadEnd(message, !isFinal && button(t("page.trouble.retry"), retry)) };
}
