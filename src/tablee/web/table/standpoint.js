/** The position that a screen shows, and from whose seat. On a shared screen, that seat changes. */

import { settings } from "../lib/settings.js";

/** @import {LogEntry, StateMessage} from "../transport/operations.js" */

export class Standpoint {
  /** Every public event so far, by move. @type {LogEntry[]} */
  log = [];
  /** The first move that `entries` keeps back, while it would give a sum away. @type {number | null} */
  withheld = null;
  /** On a shared screen, the seat whose curtain is open. @type {number | null} */
  revealed = null;
  /** The turn often comes straight back, so a curtain stays open until someone else needs the screen. */
  staysRevealed = false;
  /** While a finished game is stepped through, the position on show. @type {StateMessage | null} */
  past = null;
  /** Why the table cannot catch up with the game, until `retry`. */
  stalled = "";
  acting = false;
  /** The whole class plays at this screen, so nothing is hidden. */
  isProjected = false;
  /** The seat that had the screen before this position. @type {number | null} */
  #lastSeat = null;

  /** @param {StateMessage} state */
  constructor(state) {
    this.present = state;
  }

  get state() {
    return this.past ?? this.present;
  }

  get table() {
    return this.state.table;
  }

  /** The log, up to the position on show. */
  get entries() {
    return this.log.slice(0, this.withheld ?? this.table.moves + 1);
  }

  get toMove() {
    return this.state.views[0].to_move;
  }

  /** The seat drawn at the foot of the table; `null` for a spectator. @returns {number | null} */
  get seat() {
    if (this.past) return this.toMove ?? this.past.views[0].winners[0] ?? 1;
    const { seats } = this.state.you;
    if (this.toMove && seats.includes(this.toMove) && !this.forced) return this.toMove;
    if (this.#lastSeat && seats.includes(this.#lastSeat)) return this.#lastSeat;
    const movers = this.entries.map((entry) => entry.seat ?? 0);
    return movers.reverse().find((seat) => seats.includes(seat)) ?? seats[0] ?? null;
  }

  /** The view of `seat`. */
  get view() {
    return this.state.views.find((view) => view.seat === this.seat) ?? this.state.views[0];
  }

  /**
   * The move that this screen plays for its player, who has no say in it: when they have asked for
   * that, and when the screen would have to change hands for it.
   */
  get forced() {
    const { you, table } = this.state;
    if (!you.forced || this.past || this.stalled || table.lesson) return null;
    const changesHands = you.seats.length > 1 && this.log[table.moves]?.seat !== this.toMove;
    return changesHands || settings.auto_sans ? you.forced : null;
  }

  get hasCurtain() {
    const isShared = this.state.you.seats.length > 1 && this.table.status === "playing";
    return isShared && !this.past && !this.isProjected && settings.curtain;
  }

  get curtained() {
    return this.hasCurtain && this.revealed !== this.seat;
  }

  /** The curtain is open, and could be drawn again. */
  get mayConceal() {
    return this.hasCurtain && !this.curtained;
  }

  /** This screen's player is to move, and the table has stopped to wait for them. */
  get myTurn() {
    const isMine = this.seat !== null && this.seat === this.toMove && !this.forced;
    const isStill = !this.past && !this.acting && !this.stalled;
    return isMine && isStill && !this.curtained && this.table.status === "playing";
  }

  /** @param {number} seat */
  name(seat) {
    return this.table.seats[seat - 1].name ?? "";
  }

  /** Who is there, and who hosts, stay up to date through a long pause. @param {StateMessage} state */
  seeCompany({ table: { seats, host_present }, you: { host } }) {
    const { table, you } = this.present;
    if (seats.length !== table.seats.length) return;
    this.present = {
      ...this.present,
      table: { ...table, seats, host_present },
      you: { ...you, host },
    };
  }

  /** @param {StateMessage} state */
  moveTo(state) {
    if (state.version !== this.present.version) this.#lastSeat = this.seat;
    this.present = state;
    if (this.revealed !== (this.staysRevealed ? this.seat : this.toMove)) this.revealed = null;
  }
}
