/** Centim's cards as pictures. Colour is decoration, and the rules never hear of it. */

/**
 * @import {Entry} from "../../transport/types.js"
 *
 * @typedef {object} CentimView
 * @property {number | null} seat
 * @property {number | null} to_move
 * @property {number[]} winners
 * @property {number[]} hand
 * @property {number | null} bid
 * @property {{barter: boolean, salvage: boolean, catch_up: boolean}} options
 * @property {number[]} scores
 * @property {number[][]} score_cards
 * @property {boolean[]} has_bid
 * @property {number} pile_size
 * @property {number} tens_on_top
 * @property {number[]} discard
 * @property {number} round
 * @property {number} first
 */

export const BACK = "back-centim";
const COLOURS = ["yellow", "blue", "red", "green"];

/**
 * A card's colour comes from its value and from the seat that drew it. So equal cards in a hand
 * are alike, and a colour says nothing about any hidden card. One that changes hands keeps it.
 */
export class Colours {
  /** The discard pile, top card last. @type {{value: number, colour: string}[]} */
  discards = [];
  /** Cards that a seat did not draw itself, by `seat value`. @type {Map<string, string>} */
  #foreign = new Map();

  /** @param {number} players @param {Entry[]} entries */
  constructor(players, entries) {
    this.players = players;
    for (const { events } of entries) for (const event of events) this.#follow(event);
  }

  /** @param {number} seat @param {number} value */
  of(seat, value) {
    return this.#foreign.get(`${seat} ${value}`) ?? COLOURS[(value + seat) % this.players];
  }

  /** @param {number} seat @param {number} value */
  held(seat, value) {
    return `centim-${this.of(seat, value)}-${value}`;
  }

  /** In a score, a 10 is drawn so that it reads 0. @param {number} seat @param {number} value */
  laid(seat, value) {
    return asDigit(this.held(seat, value));
  }

  /** @param {number} value */
  discarded(value) {
    const found = [...this.discards].reverse().find((card) => card.value === value);
    return `centim-${found?.colour ?? COLOURS[0]}-${value}`;
  }

  /** @param {import("../../transport/types.js").GameEvent} event */
  #follow(event) {
    const { kind, seat } = event;
    if (kind === "reshuffled") this.discards = [];
    if (kind === "bartered") {
      const [given, taken] = [this.#lose(seat, event.given), this.#lose(event.rival, event.taken)];
      this.#foreign
        .set(`${event.rival} ${event.given}`, given)
        .set(`${seat} ${event.taken}`, taken);
    }
    for (const value of kind === "salvaged" ? [event.card] : (event.borrowed ?? [])) {
      const at = this.discards.map((card) => card.value).lastIndexOf(value);
      if (at >= 0) this.#foreign.set(`${seat} ${value}`, this.discards.splice(at, 1)[0].colour);
    }
    for (const value of kind === "discarded" ? event.cards : (event.spent ?? [])) {
      this.discards.push({ value, colour: this.#lose(seat, value) });
    }
    for (const [index, value] of (event.bids ?? []).entries()) {
      if (value) this.discards.push({ value, colour: this.#lose(index + 1, value) });
    }
  }

  /** @param {number} seat @param {number} value */
  #lose(seat, value) {
    const colour = this.of(seat, value);
    this.#foreign.delete(`${seat} ${value}`);
    return colour;
  }
}

/** @param {string} picture */
export function asDigit(picture) {
  return picture.replace(/-10$/, "-zero");
}
