/** A sum as it is written out, and asking what it makes. */

import { openDialog } from "../../lib/app.js";
import { card } from "../../lib/art.js";
import { keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/** @import {Child} from "../../lib/dom.js" */

/** @param {Child[]} parts */
export function written(...parts) {
  return h(".sum", { "data-spot": "sum" }, parts);
}

/** @param {number[]} terms @param {Child} result @param {Child[]} [cards] Those of the last terms. */
export function sum(terms, result, cards = []) {
  const first = terms.length - cards.length;
  return written(
    terms.map((term, index) =>
      h(
        "span.term",
        null,
        index > 0 && h("span.sign", null, " + "),
        h("span.operand", null, cards[index - first], term),
      ),
    ),
    result && h("span.term", null, h("span.sign", null, " = "), result),
  );
}

/**
 * The cards of a sum, in the order of its terms.
 * @param {import("./cards.js").Colours} colours @param {number} seat
 * @param {number[]} added @param {number[]} tapped
 */
export function cardsOfSum(colours, seat, added, tapped) {
  return [
    ...added.map((value) => card(colours.held(seat, value))),
    ...tapped.map((value) => h("span.sideways", null, card(colours.laid(seat, value)))),
  ];
}

/** A sum to which nothing has been added yet. @param {number} score */
export function unbegun(score) {
  return written(
    score > 0 && h("span.term", null, score, h("span.sign", null, " + ")),
    h("span.operand.blank", { "aria-hidden": true }, h("span.outline", null, "+"), "…"),
  );
}

/** @param {number[]} terms @param {(total: number) => unknown} claim */
export function askTotal(terms, claim) {
  let digits = "";
  const close = openDialog({
    title: () => t("page.sum.question"),
    body: () =>
      h(
        ".worked",
        null,
        sum(terms, h("span.blank", null, "?")),
        keypad(
          t("page.sum.question"),
          digits,
          (text) => {
            digits = text;
          },
          (total) => {
            close();
            return claim(total);
          },
        ),
      ),
  });
}

/**
 * What the coach needs to help with a turn's sum.
 * @param {{score: number, add: number[], tap: number[]}} cards
 * @param {import("./cards.js").Colours} colours @param {number} seat
 * @returns {import("../../lib/coach/sum-help.js").Sum}
 */
export function helpWith(cards, colours, seat) {
  return {
    ask: () => call("help_with_a_turn", { ...cards, worked: true }),
    pictureOf: (term) => colours[term.role === "tapped" ? "laid" : "held"](seat, Number(term.card)),
  };
}
