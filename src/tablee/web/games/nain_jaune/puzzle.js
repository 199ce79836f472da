/** A Nain Jaune puzzle's hand: cards to lay in order, or to count. The server judges. */

import { card } from "../../lib/art.js";
import { button, keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { cardName, helpWith, runCards } from "./cards.js";

/**
 * @import {Puzzle, Solution} from "../../transport/operations.js"
 * @import {Submit} from "../puzzle.js"
 */

export class NainJaunePicks {
  /** @type {string[]} */
  laid = [];
  digits = "";

  /** @param {Puzzle} puzzle @param {Submit} submit */
  constructor(puzzle, submit) {
    this.puzzle = puzzle;
    this.hand = /** @type {string[]} */ (puzzle.hand);
    this.answer = submit;
    this.isCount = puzzle.kind === "count";
    this.submit = this.isCount ? null : () => submit(this.laid.join(" "));
  }

  get isEmpty() {
    return this.laid.length === 0;
  }

  get sum() {
    return helpWith({ cards: this.hand, boxes: this.puzzle.boxes });
  }

  /** @param {Solution} solution */
  show({ cards }) {
    this.laid = cards.map(String);
  }

  /** @param {boolean} isOpen */
  render(isOpen) {
    return this.isCount ? this.#count(isOpen) : this.#run(isOpen);
  }

  /** @param {boolean} isOpen */
  #run(isOpen) {
    /** A laid card is taken back with those that came after it. @param {string} one */
    const touch = (one) => {
      sound("card");
      const at = this.laid.indexOf(one);
      this.laid = at < 0 ? [...this.laid, one] : this.laid.slice(0, at);
    };
    return [
      h(
        ".run.in-puzzle",
        null,
        !this.isEmpty && runCards(this.laid),
        isOpen &&
          h("span.need", { role: "img", "aria-label": t("page_puzzles.lay_in_order") }, "?"),
      ),
      h(
        ".hand",
        { role: "group", "aria-label": t("page.table.hand") },
        this.hand.map((one) => {
          const place = this.laid.indexOf(one) + 1;
          const face = [card(`card-${one}`), place > 0 && h("span.worth-badge", null, place)];
          return button(face, () => touch(one), {
            kind: "held",
            key: one,
            off: !isOpen,
            class: { picked: place > 0 },
            "data-card": one,
            "aria-pressed": place > 0,
            "aria-label": cardName(one),
          });
        }),
      ),
    ];
  }

  /** @param {boolean} isOpen */
  #count(isOpen) {
    /** @param {string} digits */
    const type = (digits) => {
      this.digits = digits;
    };
    /** @param {number} total */
    const claim = (total) => {
      this.digits = "";
      return this.answer(String(total));
    };
    return [
      h(
        ".hand",
        { role: "group", "aria-label": t("page.table.hand") },
        this.hand.map((one) => card(`card-${one}`, cardName(one))),
      ),
      isOpen &&
        h(
          ".puzzle-count",
          null,
          h("small", null, t("page_nain_jaune.count.value")),
          keypad(t("page.sum.question"), this.digits, type, claim),
        ),
    ];
  }
}
