/** The one sentence that says what to do now. */

import { say, t } from "../../lib/words.js";

/** @import {Turn} from "./turn.js" */

/** @param {Turn} turn @returns {string} Empty until the table knows what to say. */
export function sentence(turn) {
  const { guide } = turn.session;
  if (turn.remark) return turn.remark.text();
  if (guide?.note || !turn.isReady) return "";
  const scripted = guide?.cue?.prompts[lessonStep(turn)];
  if (scripted) return say(scripted);
  if (turn.draft.step === "tidy" && turn.rise) return turn.rise;
  const { draft, view, preview } = turn;
  const [tens] = preview.goal_cards ?? [];
  const figures = {
    aim: draft.aim,
    total: turn.reached,
    goal: view.options.goal,
    tens,
    left: preview.finish?.left,
  };
  return t(`page_centim.prompt.${draft.step === "tidy" ? tidying(turn) : moving(turn)}`, figures);
}

/** @param {Turn} turn */
function lessonStep(turn) {
  const { draft, driver, session } = turn;
  const move = driver.lessonMove;
  if (draft.step === "tidy") {
    if (move?.bid && draft.bid === null) return "bid";
    return draft.discards.length < (move?.discard.length ?? 0) ? "discard" : "draw";
  }
  if (draft.aim === null && session.guide?.cue?.prompts.aim) return "aim";
  if (draft.step === "lay") return draft.aim === null ? "lay" : "";
  return turn.reached < (turn.flags[0]?.score ?? 0) ? "add" : "";
}

/** @param {Turn} turn */
function moving(turn) {
  const { draft, help, preview, reached } = turn;
  if (draft.step === "barter") return draft.offered === null ? "barter" : "barter_with";
  const [tens, units] = preview.goal_cards ?? [];
  if (turn.isStuck || (turn.shouldWait && draft.aim === null && draft.step === "add")) {
    if (turn.planted?.barter) return "no_flag_barter";
    if (preview.finish) return tens === units ? "finish" : "finish_nearer";
    return help === "add" ? "stuck" : turn.isStuck ? "no_flag" : "wait";
  }
  if (help === "add" && turn.hasSum) return turn.slots[0] ? "can_lay" : "add";
  if (help === "show" && draft.aim !== null)
    return reached < draft.aim ? "gap" : reached > draft.aim ? "too_far" : "on_flag";
  if (draft.aim !== null) return draft.aimsFirst ? "gap" : "sure";
  if (draft.step === "lay") return turn.hasSum ? "lay" : "aim";
  if (help === "show") return turn.session.guide ? "write" : "flag";
  if (turn.hasSum) return "write";
  if (preview.nears_goal) return tens === units ? "late" : "late_nearer";
  return "add";
}

/** @param {Turn} turn */
function tidying({ draft, hand, hasSum, preview, rest, sorting, view }) {
  if (draft.laying?.wins) return "won";
  if (draft.bid !== null) return "bid";
  if (preview.takes?.length && !draft.take && (draft.discards.length || !hand.length))
    return "salvage";
  if (!hand.length) return "laid_draw";
  if (view.options.discard_adds) return "discard_adds";
  if (sorting.keep.length && sorting.spare.length && rest.length) return "keep";
  if (hasSum && preview.draws !== 0) return rest.length ? "laid" : "laid_draw";
  return rest.length || !preview.draws ? "change" : "draw";
}
