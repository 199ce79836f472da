/** The five-box board and its chips: one drawing, so that it keeps its shape at any size. */

import { attempt } from "../../lib/app.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cardName, change } from "./cards.js";

const CHIP = 44;
const TALLEST_STACK = 6;
const STACK_RISE = 46; // the fewer the chips, the more of each shows

/**
 * Each box of the board's picture, with the foot of its chips and the centre of its total.
 * @type {Record<string, {box: number[], chips: number[], total: number[]}>}
 */
const PLACES = {
  "10D": { box: [14, 14, 190, 160], chips: [154, 112], total: [154, 140] },
  JC: { box: [396, 14, 190, 160], chips: [446, 112], total: [446, 140] },
  QS: { box: [14, 186, 190, 160], chips: [154, 284], total: [154, 312] },
  KH: { box: [396, 186, 190, 160], chips: [446, 284], total: [446, 312] },
  "7D": { box: [216, 14, 168, 332], chips: [262, 326], total: [340, 302] },
};

/**
 * @param {Record<string, number>} amounts
 * @param {object} [options]
 * @param {(() => unknown) | null} [options.tap] What a tap on any box does; `null` for now, nothing.
 * @param {string} [options.marked] A box that is being spoken of.
 * @param {string} [options.missed] A box that it is too late to take.
 */
export function board(amounts, { tap, marked, missed } = {}) {
  // The keyboard has the button, and need not cross five boxes to reach the hand.
  const role =
    tap === undefined
      ? { role: "img" }
      : { role: "button", "aria-disabled": !tap || null, onclick: tap && attempt(tap) };
  return h(
    ".board",
    { role: "group", "aria-label": t("page_nain_jaune.board") },
    h(
      "svg",
      { viewBox: "-6 -4 612 376" },
      h("rect.board-foot", { y: 9, width: 600, height: 360, rx: 24 }),
      h("use", { href: "#board", width: 600, height: 360, "data-spot": "board" }),
      Object.entries(amounts).map(([card, amount]) => {
        const [x, y, width, height] = PLACES[card].box;
        const label = t("page_nain_jaune.box", { card: cardName(card), count: amount });
        return h(
          `g.board-box.box-${card}`,
          { ...role, "aria-label": label, class: { marked: card === marked } },
          h("rect.rim", { x, y, width, height, rx: 12 }),
          stacks(amount, PLACES[card].chips),
          card === missed && struckOut(PLACES[card].box),
          total(card, amount),
        );
      }),
    ),
  );
}

/** @param {number[]} box */
function struckOut([x, y, width, height]) {
  const cross = `M${x + width / 2 - 34} ${y + height / 2 - 44}l68 68m0-68l-68 68`;
  return h(
    "g.too-late",
    null,
    h("rect", { x, y, width, height, rx: 12 }),
    h("path.edge", { d: cross }),
    h("path", { d: cross }),
  );
}

/** They only give an idea: the total is the exact figure. @param {number} amount @param {number[]} foot */
function stacks(amount, [x, y]) {
  const piles = change(amount).filter(([, count]) => count > 0);
  return piles.map(([id, count], pile) =>
    upTo(Math.min(count, TALLEST_STACK)).map((level) => {
      const left = x - CHIP / 2 + (pile - (piles.length - 1) / 2) * CHIP * 0.5;
      const top = y - CHIP - (level - 1) * (STACK_RISE / Math.min(count, TALLEST_STACK));
      return [
        h("circle.chip-edge", { cx: left + CHIP / 2, cy: top + CHIP / 2 + 3, r: CHIP * 0.47 }),
        h("use", { href: `#${id}`, x: left, y: top, width: CHIP, height: CHIP }),
      ];
    }),
  );
}

/** @param {string} card @param {number} amount */
function total(card, amount) {
  const [x, y] = PLACES[card].total;
  const size = amount > 999 ? 32 : amount > 99 ? 40 : 46;
  const spot = `box-${card}`;
  return h("text", { x, y: y + 17, "font-size": size, "data-spot": spot }, amount);
}
