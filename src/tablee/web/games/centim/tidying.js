/** The second moment of a turn: the cards left over are kept, discarded or bid, and one button draws. */

import { fly } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { moveText, UNTIDIED } from "./draft.js";
import { sliding } from "./sliding.js";

/**
 * @import {Draft} from "./draft.js"
 * @import {Turn} from "./turn.js"
 */

/** Discards a card, or takes it back from the pile or the bid. @param {Turn} turn @param {number} index */
export function toggleDiscard(turn, index) {
  const { bid, discards } = turn.draft;
  if (bid === index) return sort(turn, { bid: null });
  if (discards.includes(index)) return sort(turn, { discards: without(discards, index) });
  throwAway(turn, [index]);
  return sort(turn, { discards: [...discards, index] });
}

/** @param {Turn} turn @param {number} index */
export function toggleBid(turn, index) {
  const { bid, discards } = turn.draft;
  return sort(turn, { bid: bid === index ? null : index, discards: without(discards, index) });
}

/** @param {Turn} turn */
export function discardRest(turn) {
  const { discards } = turn.draft;
  const rest = turn.rest;
  throwAway(turn, rest);
  return sort(turn, { discards: [...discards, ...rest] });
}

/** @param {Turn} turn @param {number | null} take */
export function salvage(turn, take) {
  return sort(turn, { take });
}

/** @param {Turn} turn @param {Partial<Draft>} changes */
async function sort(turn, changes) {
  sound("card");
  turn.change(changes);
  const { draft } = turn;
  const { allowed } = await turn.ask();
  // A card taken back may leave no room for the one that was salvaged.
  if (!allowed && draft.take && turn.draft === draft) await sort(turn, { take: null });
}

/** @param {Turn} turn @param {number[]} places */
function throwAway({ driver, seat, hand }, places) {
  for (const index of places)
    fly([driver.colours.held(seat, hand[index])], `card-${index}`, "discard");
}

/** Back to the first moment, as it was left. @param {Turn} turn */
export async function untidy(turn) {
  turn.driver.stopWalking();
  sliding(() => turn.change({ ...UNTIDIED, step: "add" }));
  await turn.ask();
}

/** @param {Turn} turn */
export function finish(turn) {
  return turn.session.play(moveText(turn.draft));
}

/** @param {number[]} places @param {number} index */
function without(places, index) {
  return places.filter((other) => other !== index);
}
