/** Purses and boxes in the middle of a settling, which no view holds: they are read off the events. */

/** @import {GameEvent} from "../../transport/operations.js" */

export class Ledger {
  deal = 1;
  /** @type {number[]} */
  chips = [];
  /** @type {Record<string, number>} */
  board = {};

  /** @param {GameEvent} event */
  enter(event) {
    if (event.kind === "deal_began") {
      Object.assign(this, { deal: event.deal, chips: [...event.chips], board: { ...event.board } });
    } else if (event.kind === "box_taken") {
      this.chips[event.seat - 1] += event.amount;
      this.board[event.card] -= event.amount;
    } else if (event.kind === "box_paid") {
      this.chips[event.seat - 1] -= event.paid;
      this.board[event.card] += event.paid;
    } else if (event.kind === "winner_paid") {
      this.chips[event.seat - 1] -= event.paid;
      this.chips[event.winner - 1] += event.paid;
    } else if (event.kind === "grand_opera") {
      this.chips[event.seat - 1] += event.amount;
      for (const box of Object.keys(this.board)) this.board[box] = 0;
    }
  }
}
