/** A few fixed, friendly reactions stand in for chat. */

import { openDialog } from "../lib/app.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

const REACTIONS = ["bravo", "wow", "oops", "thinking", "thanks", "good_game"];

/** @param {string} reaction */
export function reactionText(reaction) {
  return t(`page.reaction.${reaction}`);
}

/** @param {import("./session.js").Session} session */
export function openReactions(session) {
  /** @param {string} reaction */
  const react = (reaction) => {
    close();
    return session.ask("POST", "/reactions", { seat: session.seat, reaction });
  };
  const close = openDialog({
    title: () => t("page.reaction.title"),
    body: () =>
      h(
        ".menu",
        null,
        REACTIONS.map((reaction) => button(reactionText(reaction), () => react(reaction))),
      ),
  });
}
