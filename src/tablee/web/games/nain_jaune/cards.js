/** Nain Jaune's cards and chips, as pictures and as words. */

import { picture } from "../../lib/art.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/**
 * @typedef {object} NainJauneView
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {{announce: string, hold_back: boolean, chips: number, max_deals: number}} options
 * @property {number[]} chips
 * @property {Record<string, number>} board
 * @property {number} deal
 * @property {number[]} hand_sizes
 * @property {string | null} need
 * @property {string[]} laid
 * @property {number[]} laid_by
 * @property {string[]} run
 */

export const BACK = "back-nain-jaune";
const TALLEST_STACK = 6;

/** @param {string} card */
export function cardName(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  return t("page_nain_jaune.card", { rank, suit: t(`page_nain_jaune.suit.${suit}`) });
}

/** As a hand is shown: by rank, then by suit. @param {string[]} cards */
export function inOrder(cards) {
  /** @param {string} card */
  const place = (card) => "A234567891JQK".indexOf(card[0]) * 4 + "CDHS".indexOf(card.slice(-1));
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** @param {number} amount @returns {[picture: string, count: number][]} */
function change(amount) {
  return [
    ["chip-10", Math.floor(amount / 10)],
    ["chip-5", Math.floor((amount % 10) / 5)],
    ["chip-1", amount % 5],
  ];
}

/** The chips to show travelling. @param {number} amount @returns {string[]} */
export function chipPictures(amount) {
  return change(amount).flatMap(([id, count]) => Array(Math.min(count, 3)).fill(id));
}

/** Stacks of 10, 5 and 1. The total that goes beside them is the exact figure. @param {number} amount */
export function stacks(amount) {
  return h(
    "span.stacks",
    null,
    change(amount).map(
      ([id, count]) =>
        count > 0 &&
        h(
          "span.chip-stack",
          { key: id },
          upTo(Math.min(count, TALLEST_STACK)).map((level) =>
            picture(id, "", { style: { "--level": level - 1 } }),
          ),
        ),
    ),
  );
}

/**
 * What the coach needs to help with counting a hand.
 * @param {{cards: string[], boxes?: Record<string, number>, leftovers?: string}} cards
 * @returns {import("../../lib/coach/sum-help.js").Sum}
 */
export function helpWith(cards) {
  return {
    ask: async () => (await call("help_with_a_hand", { ...cards, worked: true })).working,
    pictureOf: ({ card }) => `card-${card}`,
  };
}
