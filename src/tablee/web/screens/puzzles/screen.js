/** `#/puzzles/WHICH`: free practice, and the puzzle of the day. */

import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { choosePlayer, currentPlayer } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { Practice } from "../shared/practice.js";
import { askingWho } from "../shared/who.js";

/** @param {string} [which] */
export async function open(which) {
  const player = currentPlayer() && (await choosePlayer());
  if (!player) return askingWho();
  const practice = await Practice.open({ token: player.token }, which);
  return {
    render: () =>
      framed(".puzzles", h("h1.unseen", null, t("page_puzzles.title")), practice.render()),
  };
}
