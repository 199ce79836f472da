/** A half-made turn as plain data, which outlives a reload, and the move that it spells. */

/**
 * @import {CentimBarter, CentimLaying} from "../../transport/operations.js"
 *
 * @typedef {"hand" | "score" | "discard"} Pile
 * @typedef {{from: Pile, index: number, value: number}} Pick
 *
 * @typedef {object} Draft
 * @property {"barter" | "add" | "lay" | "tidy"} step In `add` a card goes to the sum, in `lay` to a slot.
 * @property {CentimBarter | null} barter
 * @property {number | null} offered The place in the hand of the card offered in a barter.
 * @property {number[]} hand After any barter, and before anything is added.
 * @property {Pick[]} sum In the order in which they were touched.
 * @property {(Pick | null)[]} slots The tens card and the units card.
 * @property {number | null} aim What the two slots read.
 * @property {boolean} aimsFirst The slots were filled before the sum.
 * @property {number[]} borrow
 * @property {string | null} typed The total so far, while the keypad is open.
 * @property {number} misses
 * @property {CentimLaying | null} laying Once the score is laid. `bid` and `discards` are places in its hand.
 * @property {number | null} bid
 * @property {number[]} discards
 * @property {number | null} take
 */

/** @type {Part<"slots" | "aim" | "aimsFirst" | "borrow">} */
export const EMPTY_SLOTS = { slots: [null, null], aim: null, aimsFirst: false, borrow: [] };

/** @type {Part<"laying" | "bid" | "discards" | "take">} */
export const UNTIDIED = { laying: null, bid: null, discards: [], take: null };

/** @template {keyof Draft} Key @typedef {{[Name in Key]: Draft[Name]}} Part */

/** @param {number[]} hand @param {CentimBarter | null} [barter] @returns {Draft} */
export function freshDraft(hand, barter = null) {
  const begun = { barter, offered: null, hand, sum: [], typed: null, misses: 0 };
  return { step: "add", ...begun, ...EMPTY_SLOTS, ...UNTIDIED };
}

/** @param {(Pick | null)[]} picks @param {Pile} pile */
export function valuesFrom(picks, pile) {
  return picks.flatMap((pick) => (pick?.from === pile ? pick.value : []));
}

/** @param {(Pick | null)[]} picks @param {Pile} pile @param {number} index */
export function placeOf(picks, pile, index) {
  return picks.findIndex((pick) => pick?.from === pile && pick.index === index);
}

/** @param {Partial<Draft>} draft */
export function moveText({ barter, sum = [], borrow = [], laying, bid, discards = [], take }) {
  const left = laying?.hand ?? [];
  const clauses = {
    barter: barter ? [barter.seat, barter.card] : [],
    add: valuesFrom(sum, "hand"),
    tap: valuesFrom(sum, "score"),
    borrow,
    bid: typeof bid === "number" ? [left[bid]] : [],
    discard: discards.map((index) => left[index]),
    take: take ? [take] : [],
  };
  const written = Object.entries(clauses).filter(([, values]) => values.length);
  return written.map(([name, values]) => `${name} ${values.join(" ")}`).join(" ") || "pass";
}

/**
 * The very cards that write a score, given where the rules take them from. Those in `busy` are the
 * last resort.
 * @param {number[]} cards Tens, then units.
 * @param {{reused: number[], borrowed: number[]}} sources
 * @param {{hand: number[], score: number[]}} piles @param {Pick[]} busy
 * @returns {Pick[]}
 */
export function picksFor(cards, { reused, borrowed }, piles, busy) {
  /** @type {Pick[]} */
  const picks = [];
  for (const [slot, value] of cards.entries()) {
    /** @param {number[]} values @param {Pile} pile */
    const gives = (values, pile) => copies(values, value) > copies(valuesFrom(picks, pile), value);
    const from = gives(reused, "score") ? "score" : gives(borrowed, "discard") ? "discard" : "hand";
    const pile = from === "discard" ? [] : piles[from];
    const places = [...pile.keys()].filter(
      (index) => pile[index] === value && placeOf(picks, from, index) < 0,
    );
    const index = places.find((place) => placeOf(busy, from, place) < 0) ?? places[0] ?? slot;
    picks.push({ from, index, value });
  }
  return picks;
}

/** @param {number[]} values @param {number} value */
export function copies(values, value) {
  return values.filter((other) => other === value).length;
}
