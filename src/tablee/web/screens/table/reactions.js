/** A few fixed, friendly reactions stand in for chat. */

import { openDialog } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { avatar } from "../../table/players.js";

/** @typedef {import("../../transport/operations.js").ReactionMessage["reaction"]} Reaction */

/** @type {Reaction[]} */
const REACTIONS = ["bravo", "wow", "oops", "thinking", "thanks", "good_game"];

/** @param {Reaction} reaction */
export function reactionText(reaction) {
  return t(`page.reaction.${reaction}`);
}

/**
 * What the seats are saying, for when their places are hidden or covered.
 * @param {import("../../table/session.js").Session} session
 */
export function echoes({ bubbles, table }, areShown = false) {
  return h(
    ".echoes",
    { "aria-hidden": true, class: { shown: areShown } },
    [...bubbles].map(([seat, text]) =>
      h(".echo", { key: seat }, avatar(table.seats[seat - 1], seat), text()),
    ),
  );
}

/** @param {import("../../table/session.js").Session} session */
export function openReactions(session) {
  /** @param {Reaction} reaction */
  const react = (reaction) => {
    close();
    return session.ask("react", { seat: session.seat ?? 0, reaction });
  };
  const close = openDialog({
    title: () => t("page.reaction.title"),
    body: () =>
      h(
        ".reactions",
        null,
        REACTIONS.map((reaction) => button(reactionText(reaction), () => react(reaction))),
      ),
  });
}
