/** A sum as it is laid out with cards or written down, and asking what it makes. */

import { openDialog } from "../../lib/app.js";
import { card } from "../../lib/art.js";
import { keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Colours} from "./cards.js"
 * @typedef {{picture: string, worth: number, isTapped: boolean, name?: string, has?: boolean}} CardTerm
 */

const CARDS_ON_A_PHONE = 4; // a longer sum is written in numbers there

/** A card. With a `name`, it slides from where it last lay. @param {string} picture @param {string} [name] */
export function piece(picture, name) {
  return h("span.piece", { "data-piece": name }, card(picture));
}

/** `24 + 6 + ▢`. @param {number} score @param {CardTerm[]} cards @param {boolean} hasGap */
export function terms(score, cards, hasGap) {
  const operands = [
    ...cards.map(({ picture, worth, isTapped, name, has }) =>
      h(
        "span.operand",
        {
          class: { sideways: isTapped },
          "data-has": has === undefined ? null : has ? "yes" : "no",
        },
        piece(picture, name),
        h("span.worth", null, worth),
      ),
    ),
    ...(hasGap ? [h("span.outline.unknown", { "aria-hidden": true }, "?")] : []),
  ];
  return h(
    "span.addends",
    {
      class: { long: operands.length > CARDS_ON_A_PHONE },
      style: { "--terms": operands.length },
      translate: "no",
    },
    score > 0 && h("span.start", null, score),
    operands.map((operand, index) =>
      h("span.term", null, (index > 0 || score > 0) && h("span.sign", null, " + "), operand),
    ),
  );
}

/**
 * @param {Child} left @param {Child} right @param {boolean} isRight
 * @param {number | null} [reads] The one number that the two cards on the right write.
 */
export function equation(left, right, isRight, reads) {
  return h(
    ".equation",
    { class: { right: isRight } },
    left,
    h("span.equals", null, " = "),
    h(".result", { "data-reads": reads || null }, right),
  );
}

/**
 * @param {Colours} colours @param {number} seat
 * @param {{added: number[], tapped: number[], terms: number[]}} sum Its terms end with its cards.
 * @returns {CardTerm[]}
 */
export function cardTerms(colours, seat, { added, tapped, terms: numbers }) {
  const pictures = [
    ...added.map((value) => colours.held(seat, value)),
    ...tapped.map((value) => colours.laid(seat, value)),
  ];
  const worths = numbers.slice(numbers.length - pictures.length);
  return pictures.map((picture, at) => ({
    picture,
    worth: worths[at],
    isTapped: at >= added.length,
  }));
}

/** In numbers alone. @param {number[]} numbers @param {Child} result */
export function sum(numbers, result) {
  return h(".sum", null, numbers.join(" + "), " = ", h("strong", null, result));
}

/**
 * @param {number[]} numbers @param {(total: number) => unknown} claim
 * @param {{digits: string, typed: (digits: string | null) => void}} [memory] Told `null` at the end.
 */
export function askTotal(numbers, claim, memory) {
  let digits = memory?.digits ?? "";
  /** @param {string} text */
  const type = (text) => {
    digits = text;
    memory?.typed(text);
  };
  const close = openDialog({
    title: () => t("page.sum.question"),
    closed: () => memory?.typed(null),
    body: () =>
      h(
        ".worked",
        null,
        sum(numbers, "?"),
        keypad(t("page.sum.question"), digits, type, (total) => {
          close();
          return claim(total);
        }),
      ),
  });
}

/**
 * What the coach needs to help with a turn's sum.
 * @param {{score: number, add: number[], tap: number[]}} cards
 * @param {Colours} colours @param {number} seat
 * @returns {import("../../lib/coach/sum-help.js").Sum}
 */
export function helpWith(cards, colours, seat) {
  return {
    ask: () => call("help_with_a_turn", { ...cards, worked: true }),
    pictureOf: (term) => colours[term.role === "tapped" ? "laid" : "held"](seat, Number(term.card)),
  };
}
