/** The three kinds of help, each with its picture. */

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { HELPS } from "../../lib/players.js";
import { t } from "../../lib/words.js";

/** @import {Help} from "../../lib/players.js" */

/** @type {Record<Help, import("../../lib/icons.js").IconName>} */
const ICONS = { show: "flag", find: "eye", add: "calculator" };

/** @param {Help} chosen @param {(help: Help) => unknown} choose @param {string} [label] */
export function helpChoice(chosen, choose, label = t("page_players.help.title")) {
  return h(
    ".help-choice",
    { role: "group", "aria-label": label },
    HELPS.map((help) =>
      button(t(`page_players.help.${help}.name`), () => choose(help), {
        icon: ICONS[help],
        "aria-pressed": help === chosen,
      }),
    ),
    h("small.hint", null, t(`page_players.help.${chosen}.what`)),
  );
}
