/** Where the hand points for a beginner, and the cards that a lesson or a hint stars. */

import { isChosen } from "../../lib/coach/voice.js";
import { playerAt } from "../../lib/players.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { isHinted } from "../../table/hints.js";
import { copies, valuesFrom } from "./draft.js";

/**
 * @import {Flag} from "../../transport/operations.js"
 * @import {Turn} from "./turn.js"
 * @typedef {string} Target `next`, `back`, `rest`, `flag 48`, `hand 2`, `score 0` or `bid 3`, with a card's place.
 */

const PATIENCE_MS = 12_000;
const BEGINNER = { sums: 12, ms: 4000 }; // about the lesson and a first game

/** A lesson has the player start from a flag wherever it has words for that. @param {Turn} turn */
export function offersFlags({ session }) {
  return !session.guide || Boolean(session.guide.cue?.prompts.aim);
}

/** The next thing to touch, if the hand should show it. @param {Turn} turn @returns {Target | undefined} */
export function pointedAt(turn) {
  const { session, draft, flag } = turn;
  if (turn.help !== "show" || !turn.isReady || session.sending || session.guide?.note) return;
  if (session.isProjected) return; // it would give the class the answer
  if (draft.laying?.wins && !turn.isPuzzled) return; // that turn ends by itself
  const [target] = remaining(turn);
  // Finding the cards is the game. After her very first sum, the hand waits until a child needs it.
  const isSearching = flag && draft.step === "add" && turn.reached < flag.score;
  const isLed = session.guide ? !session.guide.cue?.unaided : !sumsMade(turn);
  return !isSearching || isLed || turn.isPuzzled || draft.misses ? target : undefined;
}

/** All that is left to touch at this step, on the simplest way through. @param {Turn} turn @returns {Target[]} */
function remaining(turn) {
  const { draft, flags } = turn;
  if (draft.step === "barter") return [];
  if (draft.step === "tidy") return [...toTidy(turn), "next"];
  if (!flags.length || turn.isDeadEnd || turn.reached === draft.aim) return ["next"];
  const flag = turn.flag ?? (offersFlags(turn) ? null : flags[0]);
  if (!flag) {
    const aim = flags.some(({ score }) => score === turn.reached) ? turn.reached : flagToShow(turn);
    return aim !== turn.score ? [`flag ${aim}`] : [turn.hasSum ? "back" : "next"];
  }
  if (turn.reached !== flag.score) return toAdd(turn, flag);
  if (draft.step !== "lay") return ["next"];
  const free = draft.slots.indexOf(null);
  if (free < 0) return ["next"];
  return placesOf(turn, "hand", flag.cards.slice(free), null);
}

/** A child's very first sum is the nearest flag's. @param {Turn} turn */
export function flagToShow(turn) {
  const { flags, score, session } = turn;
  const isVeryFirst = !score && !session.aim && !sumsMade(turn);
  return isVeryFirst && !turn.shouldWait ? flags[0]?.score : turn.advised;
}

/** How long the hand lets a child search. A challenge is hers to solve. @param {Turn} turn */
export function patience(turn) {
  return sumsMade(turn) < BEGINNER.sums && !turn.session.aim ? BEGINNER.ms : PATIENCE_MS;
}

/** This device notes a beginner's sums beside the lessons that it has offered. @param {Turn} turn */
function sumMark({ session, seat }) {
  return `sum:${playerAt(session.state.you, seat)?.id ?? ""}`;
}

/** @param {Turn} turn */
function sumsMade(turn) {
  const own = sumMark(turn);
  return settings.taught.split(" ").filter((mark) => mark === own).length;
}

/** @param {Turn} turn */
export function noteSum(turn) {
  if (sumsMade(turn) < BEGINNER.sums)
    changeSettings({ taught: `${settings.taught} ${sumMark(turn)}`.trim() });
}

/** The cards to take back, or else those to add. @param {Turn} turn @param {Flag} flag */
function toAdd(turn, flag) {
  const { sum } = turn.draft;
  const wanted = { hand: flag.add, score: flag.tap, discard: [] };
  const strays = sum.filter(
    ({ from, value }, place) =>
      copies(valuesFrom(sum.slice(0, place), from), value) >= copies(wanted[from], value),
  );
  if (strays.length) return strays.reverse().map(({ from, index }) => `${from} ${index}`);
  return [...placesOf(turn, "hand", flag.add, "add"), ...placesOf(turn, "score", flag.tap, "add")];
}

/** @param {Turn} turn */
function toTidy(turn) {
  const move = turn.driver.lessonMove;
  if (move) {
    const bids = placesOf(turn, "hand", move.bid ? [move.bid] : [], "bid");
    const discards = placesOf(turn, "hand", move.discard, "discard");
    return [...bids.map((target) => target.replace("hand", "bid")), ...discards];
  }
  const rest = turn.sorting.spare.length ? turn.rest : [];
  return rest.length > 1 ? ["rest"] : rest.map((at) => `hand ${at}`);
}

/**
 * Free cards with these values, less those that have gone where they should.
 * @param {Turn} turn @param {"hand" | "score"} pile @param {number[]} values @param {string | null} done
 */
function placesOf(turn, pile, values, done) {
  const cards = pile === "hand" ? turn.hand : turn.scoreCards;
  /** @param {string | null} where */
  const lying = (where) => [...cards.keys()].filter((at) => turn.whereIs(pile, at) === where);
  const gone = done ? lying(done).map((at) => cards[at]) : [];
  const lacking = values.filter((_, at) => !isChosen(values, at, gone));
  const free = lying(null);
  const freeCards = free.map((at) => cards[at]);
  return free.filter((_, at) => isChosen(freeCards, at, lacking)).map((at) => `${pile} ${at}`);
}

/** @param {Turn} turn @param {"hand" | "score"} pile @param {number} index */
export function isStarred(turn, pile, index) {
  const { session, draft } = turn;
  if (turn.whereIs(pile, index)) return false;
  if (session.guide)
    return pointedAt(turn) !== undefined && remaining(turn).includes(`${pile} ${index}`);
  const cards = pile === "hand" ? turn.hand : turn.scoreCards;
  // A card in a slot is not the one to add: its twin is.
  const free = cards.map((value, at) => (turn.whereIs(pile, at) === "slot" ? 0 : value));
  return !draft.laying && isHinted(session, pile === "hand" ? "cards" : "tapped", free, index);
}

/** Whether a lesson is waiting for something else. @param {Turn} turn @param {Target} target */
export function isOffLesson(turn, target) {
  const { guide } = turn.session;
  if (!guide) return false;
  if (!turn.isReady) return true;
  const wanted = remaining(turn);
  const isFree = guide.cue?.unaided && turn.flag && turn.draft.step === "add";
  if (target === "next") return !isFree && wanted[0] !== target;
  const [pile, index] = target.split(" ");
  if (pile !== "hand" && pile !== "score") return !wanted.includes(target);
  const where = turn.whereIs(pile, Number(index));
  if (isFree || where === "add" || where === "discard" || where === "bid") return false;
  // Of two equal cards, either will do.
  const cards = pile === "hand" ? turn.hand : turn.scoreCards;
  const twins = [...cards.keys()].filter((at) => cards[at] === cards[Number(index)]);
  return where !== null || !twins.some((at) => wanted.includes(`${pile} ${at}`));
}
