/** Nain Jaune's cards and chips, as pictures and as words. */

import { backOf, picture } from "../../lib/art.js";
import { h, upTo } from "../../lib/dom.js";
import { currentPlayer } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

/** The picture on the back of the cards. */
export function back() {
  return backOf("nain-jaune", currentPlayer()?.back);
}

/** @param {string} card */
export function cardName(card) {
  const suit = t(`page_nain_jaune.suit.${card.slice(-1)}`);
  return t("page_nain_jaune.card", { rank: rankOf(card), suit });
}

/** @param {string} card */
export function rankOf(card) {
  return card.slice(0, -1);
}

/** As a hand is shown. @param {string[]} cards */
export function inOrder(cards) {
  const { ranks = [], suits = [] } = edition.games.find(({ name }) => name === "nain-jaune") ?? {};
  const deck = ranks.flatMap((rank) => suits.map((suit) => rank + suit));
  return deck.filter((card) => cards.includes(card));
}

/** Chips of 10, 5 and 1. @param {number} amount @returns {[picture: string, count: number][]} */
export function change(amount) {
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

/** A purse's total, to which chips can travel. @param {number} seat @param {number} chips */
export function purse(seat, chips) {
  const label = t("page_nain_jaune.chips", { count: chips });
  return h(
    "span.purse",
    { role: "img", "aria-label": label, "data-spot": `purse-${seat}` },
    picture("chip-plain"),
    chips,
  );
}

/** The sign of « qui prend ! ». */
export function winnings() {
  return h(
    "span.winnings",
    null,
    ["chip-1", "chip-5", "chip-10"].map((id) => picture(id)),
  );
}

/** The cards of a run, each on the one before. @param {string[]} cards */
export function runCards(cards) {
  return h(
    ".run-cards",
    { role: "img", "aria-label": t("page_nain_jaune.run", { cards: cards.map(cardName) }) },
    cards.map((one) => h("span", { key: one }, picture(`card-${one}`, ".card"))),
  );
}

/** A rank with no suit, as a card: its index, then its figure or as many dots. @param {string} rank */
export function rankPicture(rank) {
  const dots = rank === "A" ? 1 : Number(rank) || 0;
  /** In rows of five. @param {number} dot */
  const draw = (dot) =>
    h("circle", {
      cx: 100 + (((dot - 1) % 5) - (Math.min(dots, 5) - 1) / 2) * 34,
      cy: dots > 5 ? 178 + Math.ceil(dot / 5) * 36 - 12 : 218,
      r: 14,
    });
  const index = t(`common.index.${rank}`);
  return h(
    "svg.rank",
    { viewBox: "0 0 200 280", "aria-hidden": true, translate: "no" },
    h("text", { x: 100, y: dots ? 156 : 118, "font-size": dots ? 168 : 132 }, index),
    dots
      ? upTo(dots).map(draw)
      : h("use.figure", { href: `#court-${rank}C`, transform: "translate(100 197) scale(1.08)" }),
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
