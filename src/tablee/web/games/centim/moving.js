/** The first moment of a turn: a barter, the sum and the two slots, in either order. */

import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { EMPTY_SLOTS, freshDraft, moveText, placeOf, valuesFrom } from "./draft.js";
import { sliding } from "./sliding.js";

/**
 * @import {CentimBarter, CentimPreview, Flag} from "../../transport/operations.js"
 * @import {Pick} from "./draft.js"
 * @import {Turn} from "./turn.js"
 */

/** A card goes to the place that is open, or comes back from where it is. @param {Turn} turn @param {Pick} pick */
export async function touch(turn, pick) {
  const { step, sum, slots, offered } = turn.draft;
  const [inSum, inSlot] = [sum, slots].map((picks) => placeOf(picks, pick.from, pick.index));
  sound("card");
  if (step === "barter")
    return turn.change({ offered: offered === pick.index ? null : pick.index });
  if (inSlot >= 0) return emptySlot(turn, inSlot);
  if (inSum < 0 && step === "lay") return fillSlot(turn, pick);
  const next = inSum < 0 ? [...sum, pick] : sum.filter((_, place) => place !== inSum);
  sliding(() => turn.change({ step: "add", sum: next, borrow: valuesFrom(slots, "discard") }));
  if (turn.help === "add") await addUp(turn);
  await stopIfHopeless(turn);
}

/** A helped player hears at once why a sum that no card can mend will not do. @param {Turn} turn */
async function stopIfHopeless(turn) {
  const { draft, help, session, view } = turn;
  if (help === "find" || session.guide || !turn.hasSum || draft.aim !== null) return;
  if (!turn.isStuck && turn.reached < view.options.goal) return;
  const { refusal, borrows } = await turn.ask(undefined, true);
  if (!refusal || borrows?.length || turn.draft !== draft) return;
  turn.isDeadEnd = true;
  turn.tell(() => refusal.message, refusal.clause);
}

/** For a player for whom the table adds: it borrows too, if that is the only way. @param {Turn} turn */
async function addUp(turn) {
  const { draft } = turn;
  const { refusal, borrows } = await turn.ask();
  if (refusal && borrows?.length && turn.draft === draft) await borrow(turn, borrows[0]);
}

/** @param {Turn} turn @param {number[]} cards */
export async function borrow(turn, cards) {
  turn.change({ borrow: cards });
  await turn.ask();
}

/** @param {Turn} turn @param {Pick} pick */
export async function fillSlot(turn, pick) {
  const free = turn.draft.slots.indexOf(null);
  if (free < 0) return turn.tell(() => t("page_centim.slots_full"), "C3");
  const slots = turn.draft.slots.map((held, place) => (place === free ? pick : held));
  const aimsFirst = turn.draft.aimsFirst || !turn.hasSum;
  sliding(() => turn.change({ slots, aimsFirst, borrow: valuesFrom(slots, "discard") }));
  if (slots.includes(null)) return;
  if (aimsFirst) turn.change({ step: "add" });
  await readSlots(turn);
}

/** Asks what the two cards read. With no sum in the question, it claims nothing. @param {Turn} turn */
export async function readSlots(turn) {
  const { slots, barter } = turn.draft;
  const laid = slots.map((pick) => pick?.value ?? 0);
  const answer = await turn.session.draft(moveText({ barter }), { laid });
  const { claimed } = /** @type {CentimPreview} */ (answer);
  if (turn.draft.slots !== slots) return; // taken back meanwhile
  if (claimed) return turn.change({ aim: claimed });
  sliding(() => turn.change({ ...EMPTY_SLOTS, step: "lay" }));
  turn.tell(() => t("page_centim.hundred"), "C3");
}

/** @param {Turn} turn @param {number} place */
export function emptySlot(turn, place) {
  // A flag's two cards came together, and leave together.
  if (turn.flag && turn.draft.aimsFirst)
    return sliding(() => turn.change({ ...EMPTY_SLOTS, step: "add" }));
  const slots = turn.draft.slots.map((held, at) => (at === place ? null : held));
  sliding(() =>
    turn.change({ slots, aim: null, step: "lay", borrow: valuesFrom(slots, "discard") }),
  );
}

/** @param {Turn} turn @param {Flag} flag */
export function aimAt(turn, flag) {
  if (turn.draft.aim === flag.score) return;
  const slots = turn.slotsFor(flag.cards, flag);
  const sum = turn.draft.sum.filter(({ from, index }) => placeOf(slots, from, index) < 0);
  const aim = { aim: flag.score, aimsFirst: true, borrow: flag.borrowed };
  sound("card");
  sliding(() => turn.change({ step: "add", sum, slots, ...aim }));
}

/** Every card goes back to where it came from. @param {Turn} turn */
export async function startOver(turn) {
  const { hand, barter, misses } = turn.draft;
  sliding(() => turn.change({ ...freshDraft(hand, barter), misses }));
  if (turn.help === "add") await turn.ask();
}

/** @param {Turn} turn @param {CentimBarter | null} barter `null` takes it back. */
export async function swap(turn, barter) {
  const answer = await turn.session.draft(moveText({ barter }));
  const { refusal, hand = [] } = /** @type {CentimPreview} */ (answer);
  if (refusal) return turn.tell(() => refusal.message, refusal.clause);
  Object.assign(turn, { planted: null, isReady: false, preview: answer });
  turn.change(freshDraft(hand, barter));
  await turn.driver.prepare(turn);
}
