/** One puzzle: its question, the player's tries, and what the coach says of each. */

import { GAMES } from "../../games/index.js";
import { announce } from "../../lib/announce.js";
import { focusNext, redraw } from "../../lib/app.js";
import { prompt } from "../../lib/coach/prompt.js";
import { MISSES_BEFORE_HELP, workOut } from "../../lib/coach/sum-help.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { confetti } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { say, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/**
 * @import {PicksClass} from "../../games/puzzle.js"
 * @import {Phrase, Puzzle} from "../../transport/operations.js"
 *
 * @typedef {object} Learner
 * @property {string} [token] A player's or a pupil's.
 * @property {boolean} [keepsLevel] The puzzle's level was chosen for them, and must not move their own.
 */

export class PuzzleBoard {
  /** @type {Phrase | null} */
  remark = null;
  /** @type {"open" | "solved" | "shown"} */
  state = "open";
  /** The level that the player's results call for, once they have answered. @type {number | null} */
  nextLevel = null;
  #slips = 0;

  /** @param {Puzzle} puzzle @param {Learner} learner */
  static async open(puzzle, learner) {
    return new PuzzleBoard(puzzle, learner, await GAMES[puzzle.game].puzzle());
  }

  /** @param {Puzzle} puzzle @param {Learner} learner @param {PicksClass} Picks */
  constructor(puzzle, learner, Picks) {
    this.puzzle = puzzle;
    this.learner = learner;
    this.picks = new Picks(puzzle, (answer, total) => this.#submit(answer, total));
  }

  /** @param {() => unknown} next */
  render(next) {
    const { puzzle, picks, remark, state } = this;
    const isOpen = state === "open";
    const hasRisen = state === "solved" && this.#hasRisen;
    const tone = state === "solved" ? "cheer" : isOpen && remark ? "nudge" : undefined;
    const more = [
      isOpen && remark && h("p.question", null, say(puzzle.question)),
      hasRisen && h("p", null, t("page_puzzles.risen", { level: this.nextLevel })),
    ];
    return h(
      `section.puzzle.${state}`,
      { key: `${puzzle.kind} ${puzzle.level} ${puzzle.seed}` },
      prompt(say(remark ?? puzzle.question), { tone, more }),
      picks.render(isOpen),
      h(
        ".actions",
        null,
        isOpen &&
          button(t("page_puzzles.show"), () => this.showAnswer(), { key: "show", icon: "eye" }),
        isOpen
          ? picks.submit &&
              button(t("page.confirm"), picks.submit, {
                kind: "primary",
                icon: "check",
                key: "check",
                off: picks.isEmpty,
              })
          : button(t("page_puzzles.next"), next, {
              kind: "primary.big",
              key: "next",
              icon: "next",
              "data-point": true,
              "data-focus": true,
            }),
      ),
    );
  }

  get #which() {
    const { kind, level, seed } = this.puzzle;
    return { kind, level, seed, keeps_level: this.learner.keepsLevel };
  }

  get #hasRisen() {
    return !this.learner.keepsLevel && (this.nextLevel ?? 0) > this.puzzle.level;
  }

  /** @param {string} answer @param {number} [total] */
  async #submit(answer, total) {
    const tried = { ...this.#which, answer, total };
    const { right, phrase, slip, level } = await call("judge_answer", tried, this.learner.token);
    this.nextLevel = level;
    sound(right ? "right" : "nudge");
    if (right && this.#hasRisen) confetti();
    this.#tell(phrase, right ? "solved" : "open");
    if (slip && ++this.#slips >= MISSES_BEFORE_HELP) await workOut(this.picks.sum);
  }

  async showAnswer() {
    const solution = await call("show_solution", this.#which, this.learner.token);
    await this.picks.show(solution);
    this.#tell(solution.phrase, "shown");
  }

  /** @param {Phrase} phrase @param {PuzzleBoard["state"]} state */
  #tell(phrase, state) {
    this.remark = phrase;
    this.state = state;
    announce(say(phrase));
    redraw();
    if (state !== "open") focusNext();
  }
}
