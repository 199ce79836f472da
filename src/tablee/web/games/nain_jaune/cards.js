/** Nain Jaune's cards and chips, as pictures and as words. */

import { picture } from "../../lib/art.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

export const BACK = "back-nain-jaune";
const TALLEST_STACK = 6;

/** @param {string} card */
export function cardName(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  return t("page_nain_jaune.card", { rank, suit: t(`page_nain_jaune.suit.${suit}`) });
}

/** As a hand is shown. @param {string[]} cards */
export function inOrder(cards) {
  const { ranks = [], suits = [] } = edition.games.find(({ name }) => name === "nain-jaune") ?? {};
  const deck = ranks.flatMap((rank) => suits.map((suit) => rank + suit));
  return deck.filter((card) => cards.includes(card));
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
 * @param {import("../../transport/index.js").Input<"help_with_a_hand">} cards
 * @returns {import("../../lib/coach/sum-help.js").Sum}
 */
export function helpWith(cards) {
  return {
    ask: () => call("help_with_a_hand", { ...cards, worked: true }),
    pictureOf: ({ card }) => `card-${card}`,
  };
}
