/** The player says what the sum makes: the score is laid, or the table says why not. */

import { MISSES_BEFORE_HELP, workOut } from "../../lib/coach/sum-help.js";
import { t } from "../../lib/words.js";
import { closeHint } from "../../table/hints.js";
import { EMPTY_SLOTS, valuesFrom } from "./draft.js";
import { readSlots } from "./moving.js";
import { noteSum } from "./pointing.js";
import { sliding } from "./sliding.js";
import { finish } from "./tidying.js";
import { askTotal, helpWith } from "./written-sum.js";

/**
 * @import {CentimPreview} from "../../transport/operations.js"
 * @import {Turn} from "./turn.js"
 */

/** The main button: lays what the slots read, or stays put if nothing is added. @param {Turn} turn */
export async function moveOn(turn) {
  if (!turn.hasSum) turn.change(EMPTY_SLOTS);
  if (!turn.hasSum || turn.help === "add") return claim(turn);
  if (turn.draft.aim === null) await readSlots(turn);
  if (turn.draft.aim !== null) await claim(turn, turn.draft.aim);
}

/** For a total that the player's cards cannot write. @param {Turn} turn */
export function typeTotal(turn) {
  const { draft, terms } = turn;
  turn.change({ typed: draft.typed ?? "" });
  askTotal(terms, (total) => turn.isCurrent && claim(turn, total), {
    digits: draft.typed ?? "",
    typed: (typed) => turn.change({ typed }),
  });
}

/** @param {Turn} turn @param {number} [total] */
async function claim(turn, total) {
  const { draft } = turn;
  const preview = await turn.ask(total);
  if (turn.draft !== draft || !turn.isCurrent) return; // a card has moved meanwhile
  const { verdict, laying, refusal, borrows = [] } = preview;
  if (verdict === "wrong") return miss(turn, total ?? 0, preview);
  if (!laying && borrows.length && !borrows.some((cards) => isSame(cards, draft.borrow))) {
    turn.change({ borrow: borrows[0] });
    return claim(turn, total);
  }
  if (!laying) {
    sliding(() => turn.change({ ...EMPTY_SLOTS, step: "add" }));
    turn.isDeadEnd = true;
    return refusal && turn.tell(() => refusal.message, refusal.clause);
  }
  sliding(() => turn.change({ step: "tidy", laying, misses: 0 }));
  if (turn.hasSum) {
    noteSum(turn);
    closeHint(turn.session);
  }
  const cheering = turn.hasSum && turn.driver.cheer(turn);
  if (!laying.wins) return;
  await cheering;
  if (turn.draft.laying === laying) await finish(turn);
}

/** @param {number[]} some @param {number[]} others */
function isSame(some, others) {
  return String([...some].sort()) === String([...others].sort());
}

/** @param {Turn} turn @param {number} total @param {CentimPreview} preview */
async function miss(turn, total, { slip }) {
  const { aimsFirst, aim, sum } = turn.draft;
  // Someone who aimed keeps the aim, and tries other cards. Someone who added writes it again.
  const isAimed = aimsFirst && aim === total;
  const misses = turn.draft.misses + 1;
  sliding(() => turn.change(isAimed ? { misses } : { ...EMPTY_SLOTS, step: "lay", misses }));
  if (isAimed && turn.help === "show") {
    const wording = turn.reached < total ? "short" : "too_far";
    turn.tell(() => t(`page_centim.miss.${wording}`, { total, reached: turn.reached }), "C4");
  } else turn.tell(() => t("page_coach.sum.not_quite", { total, slip: slip?.phrase }), "C4");
  if (misses < MISSES_BEFORE_HELP) return;

  const cards = { score: turn.score, add: valuesFrom(sum, "hand"), tap: valuesFrom(sum, "score") };
  const found = await workOut(helpWith(cards, turn.driver.colours, turn.seat));
  if (found === null || !turn.isCurrent) return;
  if (isAimed) turn.tell(() => t("page_centim.miss.other", { found, total }), "C4");
  else await claim(turn, found);
}
