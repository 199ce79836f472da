/** The frame of a pupil's screens. It has no way out that a child would take by mistake. */

import { tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { openSettings } from "../../lib/preferences.js";
import { t } from "../../lib/words.js";

/** @import {Child} from "../../lib/dom.js" */

/** @param {string} selector Classes for `main`. @param {Child} bar @param {Child[]} children */
export function room(selector, bar, ...children) {
  return h(
    ".framed.room",
    { class: { "on-felt": [".wall", ".desk"].includes(selector) } },
    h(
      "header.bar",
      null,
      bar,
      tool("sliders", t("page.settings.title"), () => openSettings()),
    ),
    h(`main.page${selector}`, { tabindex: -1 }, children),
  );
}
