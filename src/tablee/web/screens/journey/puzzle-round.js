/** A step of the journey that is a few puzzles to solve. The application counts them. */

import { focusNext, go, redraw } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { confetti } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { PuzzleBoard } from "../shared/puzzle-board.js";
import { passed, stepWords } from "../shared/steps.js";

/**
 * @import {Player} from "../../lib/players.js"
 * @import {JourneyStep, PuzzleRound} from "../../transport/operations.js"
 */

/** @param {string} game @param {JourneyStep} step @param {PuzzleRound} round @param {Player} player */
export async function openRound(game, step, { kind, level, count }, player) {
  const { token } = player;
  const nextBoard = async () => {
    const { puzzle } = await call("set_next_puzzle", { kind, level, graded: true }, token);
    return PuzzleBoard.open(puzzle, { token, keepsLevel: true });
  };
  let solved = step.state === "done" ? 0 : step.solved; // a round that is played again starts afresh
  let board = await nextBoard();

  const solvedNow = () => solved + Number(board.state === "solved");
  const onward = async () => {
    const total = solvedNow();
    if (total < count) board = await nextBoard();
    solved = total;
    redraw();
    focusNext();
    if (solved < count) return;
    sound("win");
    confetti();
  };

  const head = () => {
    const done = Math.min(solvedNow(), count);
    return h(
      ".journey-head",
      null,
      button(null, () => go(`/journey/${game}`), {
        icon: "back",
        "aria-label": t("page_journey.to_map"),
      }),
      h("h1", null, stepWords(game, step, "title")),
      h(
        "span.tally",
        { role: "img", "aria-label": t("page_journey.solved", { done, count }) },
        upTo(count).map((star) => picture("map-star", star > done ? ".unlit" : "")),
      ),
    );
  };
  return {
    render: () =>
      framed(
        ".puzzles",
        head(),
        solved < count ? board.render(onward) : h(".puzzle", null, passed(game, step, player)),
      ),
  };
}
