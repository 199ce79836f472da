/** One puzzle: its question, the player's tries, and what the coach says of each. */

import { announce } from "../../lib/announce.js";
import { focusNext, redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { confetti } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { say, t } from "../../lib/words.js";
import { sendFor } from "../learner.js";
import { MISSES_BEFORE_HELP, workOut } from "../sum-help.js";
import { coachSays } from "../voice.js";
import { CentimPicks } from "./centim.js";
import { NainJaunePicks } from "./nain_jaune.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Phrase} from "../../types.js"
 * @import {Learner} from "../learner.js"
 * @import {Sum} from "../sum-help.js"
 *
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} kind
 * @property {number} level
 * @property {number} seed
 * @property {Phrase} question
 * @property {any[]} hand
 * @property {number | null} score
 * @property {number[]} score_cards
 * @property {number | null} target
 * @property {Record<string, number>} boxes
 *
 * @typedef {{phrase: Phrase, cards: any[], tapped: number[], total: number | null}} Solution
 * @typedef {(answer: string, total?: number) => Promise<void>} Submit
 *
 * @typedef {object} Picks One game's cards, and what the player has done with them.
 * @property {(isOpen: boolean) => Child} render
 * @property {(() => unknown) | null} submit `null` where the answer has its own button.
 * @property {boolean} isEmpty
 * @property {Sum} sum
 * @property {(solution: Solution) => void} show
 */

/** @type {Record<string, new (puzzle: Puzzle, submit: Submit) => Picks>} */
const PICKS = { centim: CentimPicks, "nain-jaune": NainJaunePicks };

export class PuzzleBoard {
  /** @type {Phrase | null} */
  remark = null;
  /** @type {"open" | "solved" | "shown"} */
  state = "open";
  /** The level that the player's results call for, once they have answered. @type {number | null} */
  nextLevel = null;
  #slips = 0;

  /** @param {Puzzle} puzzle @param {Learner} learner */
  constructor(puzzle, learner) {
    this.puzzle = puzzle;
    this.learner = learner;
    this.picks = new PICKS[puzzle.game](puzzle, (answer, total) => this.#submit(answer, total));
  }

  /** @param {() => unknown} next */
  render(next) {
    const { puzzle, picks, remark, state } = this;
    const isOpen = state === "open";
    const hasRisen = state === "solved" && (this.nextLevel ?? 0) > puzzle.level;
    return h(
      `section.puzzle.${state}`,
      { key: `${puzzle.kind} ${puzzle.level} ${puzzle.seed}` },
      h(
        ".paper",
        null,
        coachSays(
          isOpen && h("p.question", null, say(puzzle.question)),
          remark && h("p.verdict", null, say(remark)),
          hasRisen && h("p", null, t("page_puzzles.risen", { level: this.nextLevel })),
        ),
      ),
      picks.render(isOpen),
      h(
        ".actions",
        null,
        isOpen && button(t("page_puzzles.show"), () => this.#show(), { key: "show" }),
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
              "data-focus": true,
            }),
      ),
    );
  }

  /** @param {string} path @param {object} [body] */
  #send(path, body) {
    const { kind, level, seed } = this.puzzle;
    return sendFor(this.learner, `puzzles/${path}`, { kind, level, seed, ...body });
  }

  /** @param {string} answer @param {number} [total] */
  async #submit(answer, total) {
    const { right, phrase, slip, level } = await this.#send("answers", { answer, total });
    this.nextLevel = level;
    sound(right ? "right" : "nudge");
    if (right && level > this.puzzle.level) confetti();
    this.#tell(phrase, right ? "solved" : "open");
    if (slip && ++this.#slips >= MISSES_BEFORE_HELP) await workOut(this.picks.sum);
  }

  async #show() {
    /** @type {Solution} */
    const solution = await this.#send("solutions");
    this.picks.show(solution);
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
