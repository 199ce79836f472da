/** The three kinds of help, each with its picture. */

import { button } from "./controls.js";
import { h } from "./dom.js";
import { HELPS } from "./players.js";
import { t } from "./words.js";

/** @import {Help} from "./players.js" */

/** @type {Record<Help, import("./icons.js").IconName>} */
export const HELP_ICONS = { show: "flag", find: "eye", add: "calculator" };

/** @param {Help} chosen @param {(help: Help) => unknown} choose @param {string} [label] */
export function helpChoice(chosen, choose, label = t("page_players.help.title")) {
  return h(
    ".help-choice",
    { role: "group", "aria-label": label },
    HELPS.map((help) =>
      button(t(`page_players.help.${help}.name`), () => choose(help), {
        icon: HELP_ICONS[help],
        "aria-pressed": help === chosen,
      }),
    ),
    h("small.hint", null, t(`page_players.help.${chosen}.what`)),
  );
}
