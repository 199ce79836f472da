/** A Centim puzzle's score and hand. It only records taps: the server judges them. */

import { redraw } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { isChosen } from "../../lib/coach/voice.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { currentPlayer } from "../../lib/players.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { Colours } from "./cards.js";
import { stopsOfAdvance } from "./meadow.js";
import { race } from "./race.js";
import { askTotal, cardTerms, equation, helpWith, terms } from "./written-sum.js";

/**
 * @import {Puzzle, Solution} from "../../transport/operations.js"
 * @import {Submit} from "../puzzle.js"
 */

const COLOURS = new Colours(4, []);
const SEAT = 1;
const GOAL = 100; // a puzzle is always the usual race

export class CentimPicks {
  /** Places in the hand. @type {Set<number>} */
  added = new Set();
  /** Places in the score. @type {Set<number>} */
  tapped = new Set();
  /** @type {number | null} */
  total = null;
  /** The sum on show. @type {{added: number[], tapped: number[], terms: number[]}} */
  #written = { added: [], tapped: [], terms: [] };
  #asked = 0;

  /** @param {Puzzle} puzzle @param {Submit} submit */
  constructor(puzzle, submit) {
    this.puzzle = puzzle;
    this.hand = /** @type {number[]} */ (puzzle.hand);
    /** @param {number} [total] */
    const send = (total) => {
      const clauses = Object.entries({ add: this.#add, tap: this.#tap });
      this.total = total ?? puzzle.target;
      return submit(
        clauses.flatMap(([name, cards]) => (cards.length ? [name, ...cards] : [])).join(" "),
        total,
      );
    };
    // With a target, the total is already said.
    this.submit = async () => (puzzle.target ? send() : askTotal(await this.#write(), send));
  }

  get #add() {
    return [...this.added].map((index) => this.hand[index]);
  }

  get #tap() {
    return [...this.tapped].map((index) => this.puzzle.score_cards[index]);
  }

  get #cards() {
    return { score: this.puzzle.score ?? 0, add: this.#add, tap: this.#tap };
  }

  /** Asks how the chosen cards are written as a sum. Only the latest answer is shown. */
  async #write() {
    const number = ++this.#asked;
    redraw();
    const cards = this.#cards;
    const { terms: numbers } = await call("help_with_a_turn", cards);
    if (number === this.#asked)
      this.#written = { added: cards.add, tapped: cards.tap, terms: numbers };
    return numbers;
  }

  get isEmpty() {
    return this.added.size + this.tapped.size === 0;
  }

  get sum() {
    return helpWith(this.#cards, COLOURS, SEAT);
  }

  /** @param {Solution} solution */
  show({ cards, tapped, total }) {
    /** @param {number[]} pile @param {unknown[]} chosen */
    const places = (pile, chosen) =>
      new Set([...pile.keys()].filter((index) => isChosen(pile, index, chosen)));
    this.added = places(this.hand, cards);
    this.tapped = places(this.puzzle.score_cards, tapped);
    this.total = total;
    return this.#write();
  }

  /** @param {boolean} isOpen */
  render(isOpen) {
    const { score, score_cards } = this.puzzle;
    return h(
      ".puzzle-cards",
      null,
      this.#race(isOpen),
      h(".bench", null, this.#equation(isOpen)),
      h(
        ".hand",
        { role: "group", "aria-label": t("page.table.hand") },
        this.hand.map((one, index) =>
          this.#held(this.added, index, isOpen, COLOURS.held(SEAT, one), one, String(one)),
        ),
      ),
      score_cards.length > 0 &&
        h(
          ".own",
          { role: "group", "aria-label": t("page_centim.score", { score }) },
          h("span", { "aria-hidden": true }, t("page_coach.review.score")),
          h(
            ".score",
            null,
            score_cards.map((one, index) => {
              const name = t(`page_centim.score_card.${index ? "units" : "tens"}`, { card: one });
              return this.#held(this.tapped, index, isOpen, COLOURS.laid(SEAT, one), one, name);
            }),
          ),
        ),
    );
  }

  /** The hops would give the total away, so they wait for the answer. @param {boolean} isOpen */
  #race(isOpen) {
    const { target } = this.puzzle;
    const score = this.puzzle.score ?? 0;
    const face = currentPlayer()?.face;
    const end = (!isOpen && this.total) || score;
    return race({
      name: "puzzle",
      goal: GOAL,
      pawns: [
        {
          seat: SEAT,
          face: h("span.avatar", null, face && picture(`face-${face}`)),
          score: end,
          isMoving: true,
          pose: isOpen ? undefined : "cheering",
        },
      ],
      stops: isOpen ? [] : stopsOfAdvance({ before: score, terms: this.#written.terms }),
      flags: target && isOpen ? [{ score: target, isAim: true }] : [],
    });
  }

  /** @param {boolean} isOpen */
  #equation(isOpen) {
    const total = isOpen ? this.puzzle.target : this.total;
    return equation(
      terms(this.puzzle.score ?? 0, cardTerms(COLOURS, SEAT, this.#written), isOpen),
      total ? h("strong.total", null, total) : h("span.outline", null, "?"),
      !isOpen,
    );
  }

  /**
   * @param {Set<number>} places @param {number} index @param {boolean} isOpen
   * @param {string} face @param {number} value @param {string} name
   */
  #held(places, index, isOpen, face, value, name) {
    const isAdded = places.has(index);
    const flip = () => {
      sound("card");
      if (!places.delete(index)) places.add(index);
      return this.#write();
    };
    return button([card(face), isAdded && h("span.mark", null, icon("plus"))], flip, {
      kind: "held",
      key: index,
      off: !isOpen,
      "data-card": value,
      "data-where": isAdded && "add",
      "aria-pressed": isAdded,
      "aria-label": name,
    });
  }
}
