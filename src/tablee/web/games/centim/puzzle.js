/** A Centim puzzle's score and hand. It only records taps: the server judges them. */

import { redraw } from "../../lib/app.js";
import { card } from "../../lib/art.js";
import { isChosen } from "../../lib/coach/voice.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { Colours } from "./cards.js";
import { askTotal, helpWith, sum, unbegun } from "./written-sum.js";

/**
 * @import {Puzzle, Solution} from "../../transport/operations.js"
 * @import {Submit} from "../puzzle.js"
 */

const COLOURS = new Colours(4, []);
const SEAT = 1;

export class CentimPicks {
  /** Places in the hand. @type {Set<number>} */
  added = new Set();
  /** Places in the score. @type {Set<number>} */
  tapped = new Set();
  /** @type {number | null} */
  total = null;
  /** @type {number[]} */
  #terms = [];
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
    const { terms } = await call("help_with_a_turn", this.#cards);
    if (number === this.#asked) this.#terms = terms;
    return terms;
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
    const { hand } = this;
    const { score, score_cards } = this.puzzle;
    /** @param {Set<number>} places @param {number} index @param {string} picture @param {object} props */
    const held = (places, index, picture, props) =>
      button(
        [card(picture), places === this.added && places.has(index) && h("span.mark", null, "+")],
        () => {
          sound("card");
          if (!places.delete(index)) places.add(index);
          return this.#write();
        },
        { kind: "held", key: index, off: !isOpen, "aria-pressed": places.has(index), ...props },
      );
    const result = isOpen ? h("span.blank", null, "?") : h("strong.total.right", null, this.total);
    return [
      h(
        ".paper.slate",
        null,
        this.isEmpty
          ? [unbegun(score ?? 0), h("small.hint", null, t("page_puzzles.pick_cards"))]
          : sum(this.#terms, result),
      ),
      score_cards.length > 0 &&
        h(
          ".own",
          { role: "group", "aria-label": t("page_centim.score", { score }) },
          h("span", { "aria-hidden": true }, t("page_coach.review.score")),
          h(
            ".score",
            null,
            score_cards.map((one, index) =>
              held(this.tapped, index, COLOURS.laid(SEAT, one), {
                class: { tapped: this.tapped.has(index) },
                "aria-label": t(`page_centim.score_card.${index ? "units" : "tens"}`, {
                  card: one,
                }),
              }),
            ),
          ),
        ),
      h(
        ".hand.numerals",
        { role: "group", "aria-label": t("page.table.hand") },
        hand.map((one, index) =>
          held(this.added, index, COLOURS.held(SEAT, one), {
            class: { raised: this.added.has(index) },
            "data-card": one,
            "aria-label": String(one),
          }),
        ),
      ),
    ];
  }
}
