/** A sum as it is written out, and asking what it makes. */

import { openDialog } from "../../lib/app.js";
import { keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @import {Child} from "../../lib/dom.js" */

/** @param {Child[]} parts */
export function written(...parts) {
  return h(".sum", { "data-spot": "sum" }, parts);
}

/** @param {number[]} terms @param {Child} result */
export function sum(terms, result) {
  return written(
    terms.map((term, index) =>
      h("span.term", null, index > 0 && h("span.sign", null, " + "), term),
    ),
    result && h("span.term", null, h("span.sign", null, " = "), result),
  );
}

/** A sum to which nothing has been added yet. @param {number} score */
export function unbegun(score) {
  return written(
    score > 0 && h("span.term", null, score, h("span.sign", null, " + ")),
    h("span.blank", { "aria-hidden": true }, "…"),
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
 * @returns {import("../../coach/sum-help.js").Sum}
 */
export function helpWith(cards, colours, seat) {
  return {
    game: "centim",
    cards,
    pictureOf: ({ role, card }) =>
      role === "tapped" ? colours.laid(seat, card) : colours.held(seat, card),
  };
}
