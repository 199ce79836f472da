/** Puzzles without end, at the player's own level, and the puzzle of the day. */

import { isOffered } from "../../games/index.js";
import { focusNext, redraw } from "../../lib/app.js";
import { menu } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { today } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { PuzzleBoard } from "./puzzle-board.js";

/**
 * @import {PuzzleKinds} from "../../transport/operations.js"
 * @import {Learner} from "./puzzle-board.js"
 */

const DAILY = "daily";

export class Practice {
  /** @type {PuzzleBoard | null} */
  board = null;
  /** What became of the day's puzzle before it was opened. @type {"solved" | "shown" | null} */
  earlier = null;

  /** @param {Learner} learner @param {string} [which] A game, a kind, or `daily`. */
  static async open(learner, which = "") {
    const { kinds, levels } = await call("list_kinds", {});
    const offered = Object.entries(kinds).filter(([game]) => isOffered(game));
    const practice = new Practice(learner, { kinds: Object.fromEntries(offered), levels });
    await practice.set(practice.#choices().some(([value]) => value === which) ? which : "");
    return practice;
  }

  /** @param {Learner} learner @param {PuzzleKinds} catalogue */
  constructor(learner, catalogue) {
    this.learner = learner;
    this.catalogue = catalogue;
    this.which = Object.keys(catalogue.kinds)[0];
  }

  /** @param {string} which @param {number} [level] */
  async set(which, level) {
    this.which = which || this.which;
    const wish = this.which in this.catalogue.kinds ? "game" : "kind";
    const { token } = this.learner;
    const { puzzle, outcome, keeps_level } = await (this.which === DAILY
      ? call("set_daily_puzzle", { day: today(), graded: true }, token)
      : call("set_next_puzzle", { [wish]: this.which, level, graded: true }, token));
    this.board = await PuzzleBoard.open(puzzle, { token, keepsLevel: keeps_level });
    this.earlier = outcome;
    if (outcome === "shown") await this.board.showAnswer();
  }

  /** @returns {[string, string][]} */
  #choices() {
    return [
      [DAILY, t("page_puzzles.daily")],
      ...Object.entries(this.catalogue.kinds).flatMap(
        ([game, kinds]) =>
          /** @type {[string, string][]} */ ([
            [game, t("page_puzzles.all", { game: t(`common.game.${game}`) })],
            ...kinds.map((kind) => [kind, t(`page_puzzles.kind.${kind}`)]),
          ]),
      ),
    ];
  }

  render() {
    const { board, which } = this;
    if (!board) return null;
    const next = async () => {
      await this.set(which === DAILY ? board.puzzle.game : which);
      redraw();
      focusNext();
    };
    return [
      h(
        ".puzzle-choices",
        null,
        menu(t("page_puzzles.which"), this.#choices(), which, (chosen) => this.set(chosen)),
        which !== DAILY &&
          menu(
            t("page_puzzles.level_name"),
            levelOptions(this.catalogue.levels),
            String(board.puzzle.level),
            (level) => this.set(which, Number(level)),
          ),
      ),
      this.earlier && h("p.hint", null, t(`page_puzzles.daily_${this.earlier}`)),
      board.render(next),
    ];
  }
}

/** @param {number[]} levels @returns {[string, string][]} */
export function levelOptions(levels) {
  return levels.map((level) => [String(level), t("page_puzzles.level", { level })]);
}
