/** Centim's cards as pictures. Colour is decoration, and the rules never hear of it. */

/** @import {GameEvent, LogEntry} from "../../transport/operations.js" */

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

  /** @param {number} players @param {LogEntry[]} entries */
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

  /** @param {number} value @param {number} [seat] Whose it is, if it is not in the pile yet. */
  discarded(value, seat) {
    const found = [...this.discards].reverse().find((card) => card.value === value);
    return `centim-${found?.colour ?? (seat ? this.of(seat, value) : COLOURS[0])}-${value}`;
  }

  /** @param {GameEvent} event */
  #follow(event) {
    switch (event.kind) {
      case "reshuffled":
        this.discards = [];
        break;
      case "bartered": {
        const { seat, rival, given, taken } = event;
        const colours = [this.#lose(seat, given), this.#lose(rival, taken)];
        this.#foreign.set(`${rival} ${given}`, colours[0]).set(`${seat} ${taken}`, colours[1]);
        break;
      }
      case "salvaged":
        this.#take(event.seat, [event.card]);
        break;
      case "advanced":
        this.#take(event.seat, event.borrowed);
        this.#discard(event.seat, event.spent);
        break;
      case "discards_added":
        this.#take(event.seat, event.from_pile);
        this.#discard(event.seat, event.spent);
        break;
      case "discarded":
        this.#discard(event.seat, event.cards);
        break;
      case "bids_shown":
        for (const [index, bid] of event.bids.entries()) this.#discard(index + 1, bid ? [bid] : []);
    }
  }

  /** @param {number} seat @param {number[]} values */
  #take(seat, values) {
    for (const value of values) {
      const at = this.discards.map((card) => card.value).lastIndexOf(value);
      if (at >= 0) this.#foreign.set(`${seat} ${value}`, this.discards.splice(at, 1)[0].colour);
    }
  }

  /** @param {number} seat @param {number[]} values */
  #discard(seat, values) {
    for (const value of values) this.discards.push({ value, colour: this.#lose(seat, value) });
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
