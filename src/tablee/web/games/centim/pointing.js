/** The cards of a turn that the coach is pointing at, in a lesson or for a hint. */

import { isChosen } from "../../lib/coach/voice.js";
import { isHinted } from "../../table/hints.js";

/**
 * @import {CentimMove} from "../../transport/operations.js"
 * @import {Turn} from "./turn.js"
 * @typedef {"hand" | "score"} Pile
 */

/** @param {Turn["session"]} session */
function lessonMove({ guide }) {
  return /** @type {CentimMove | undefined} */ (guide?.cue?.move);
}

/** What a lesson wants picked at this step; `null` if any card may be touched. @param {Turn} turn */
function wanted({ session, step }) {
  const move = lessonMove(session);
  if (!move || (session.guide?.cue?.unaided && step === "add")) return null;
  /** @type {Record<string, Record<Pile, number[]> | undefined>} */
  const byStep = {
    add: { hand: move.add, score: move.tap },
    bid: { hand: move.bid ? [move.bid] : [], score: [] },
    discard: { hand: move.discard, score: [] },
  };
  return byStep[step] ?? null;
}

/** @param {Turn} turn @param {Pile} pile @param {number} index */
export function isPointed(turn, pile, index) {
  const cards = pile === "hand" ? turn.hand : turn.scoreCards;
  const chosen = wanted(turn)?.[pile];
  if (chosen) return !turn.session.guide?.note && isChosen(cards, index, chosen);
  return !turn.laying && isHinted(turn.session, pile === "hand" ? "cards" : "tapped", cards, index);
}

/** @param {Turn} turn @param {Pile} pile @param {number} index */
export function isOffLesson(turn, pile, index) {
  return wanted(turn) !== null && !isPointed(turn, pile, index);
}

/** Whether a sum that can be laid is not the one that a lesson asked for. @param {Turn} turn */
export function isOtherSum({ session, preview }) {
  const move = lessonMove(session);
  return move !== undefined && `${move.add} ${move.tap}` !== `${preview.added} ${preview.tapped}`;
}

/** Whether a lesson is still waiting for a card at this step. @param {Turn} turn */
export function lacksCards(turn) {
  const cards = wanted(turn);
  const picked = {
    add: turn.added.size + turn.tapped.size,
    bid: turn.bid === null ? 0 : 1,
    discard: turn.discards.size,
  }[/** @type {"add" | "bid" | "discard"} */ (turn.step)];
  return cards !== null && picked < cards.hand.length + cards.score.length;
}
