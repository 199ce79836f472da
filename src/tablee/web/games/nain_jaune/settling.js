/** The end of a deal. People count their own cards first, and until all have, nothing is paid. */

import { announce } from "../../lib/announce.js";
import { attempt, focusNext, redraw } from "../../lib/app.js";
import { confetti, fly, linger } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { sayAloud } from "../../lib/speech.js";
import { t } from "../../lib/words.js";
import { ofKind, sentences } from "../../table/events.js";
import { chipPictures } from "./cards.js";
import { Count } from "./count.js";
import { Ledger } from "./ledger.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {LogEntry, NainJauneWinnerPaid} from "../../transport/operations.js"
 * @typedef {Settling["lines"][number]} Line
 */

export class Settling {
  /** The cards that are being counted on this screen. @type {Count | null} */
  count = null;
  /** The payments made so far. @type {Line[]} */
  shown = [];
  ledger = new Ledger();
  /** Before anything is counted, everyone sees who went out. */
  isOpening = true;
  isPaying = false;
  #isSkipping = false;

  /** @param {Session} session @param {LogEntry} entry The move that ended the deal. */
  constructor(session, { move, events }) {
    this.session = session;
    this.move = move;
    this.wentOut = ofKind(events, "went_out")[0];
    this.lastCard = ofKind(events, "laid")[0].card;
    this.debts = ofKind(events, "winner_paid");
    this.lines = ofKind(events, "box_paid", "winner_paid", "grand_opera");
    this.forgotten = ofKind(events, "box_forgotten");
    const earlier = session.log.slice(0, move).flatMap((entry) => entry.events);
    for (const event of [...earlier, ...ofKind(events, "box_taken")]) this.ledger.enter(event);
  }

  get deal() {
    return this.ledger.deal;
  }

  /** The seats whose totals are still their own to find. */
  get counting() {
    return this.isPaying ? [] : this.session.counting;
  }

  async run() {
    const { session } = this;
    // Everyone gathers round a shared screen now, so the next hand must start hidden.
    Object.assign(session, { revealed: null, withheld: this.move });
    announce(sentences([this.wentOut]).join(" "));
    if (session.present.you.seats.includes(this.wentOut.seat)) {
      sound("right");
      confetti();
    }
    redraw();
    await linger(3000);
    this.isOpening = false;
    for (const debt of this.debts) await this.#letCount(debt);
    await this.#awaitTheOthers();
    session.withheld = null;
    this.isPaying = true;
    redraw();
    focusNext();
    await linger(1000);
    for (const line of this.lines) await this.#pay(line);
    if (session.seat) showRow(session.seat);
    await session.pause();
  }

  showAll() {
    this.#isSkipping = true;
  }

  /** @param {NainJauneWinnerPaid} debt */
  async #letCount(debt) {
    const { session } = this;
    const { seat } = debt;
    const isWanted = () => session.counting.includes(seat);
    if (!session.present.you.seats.includes(seat) || !isWanted()) return;
    this.count = new Count(session, this.move, debt);
    redraw();
    focusNext();
    await Promise.race([this.count.ended, session.until(() => !isWanted())]);
    this.count = null;
    const tell = () => session.ask("say_ready", { seat, counted: true });
    attempt(() => session.persist(tell, isWanted))();
  }

  async #awaitTheOthers() {
    const { session } = this;
    while (session.counting.length && !session.closed) {
      const { latest } = session;
      redraw();
      await session.until(() => session.latest !== latest);
    }
  }

  /** @param {Line} line */
  async #pay(line) {
    const { session } = this;
    const { board } = this.ledger;
    const boxes = Object.entries(board);
    this.shown.push(line);
    this.ledger.enter(line);
    announce(sentences([line]).join(" "));
    redraw();
    showRow(line.seat);
    if (session.closed) return;
    if (line.kind === "grand_opera") {
      confetti();
      sound("win");
      for (const [box, amount] of boxes)
        fly(chipPictures(amount), `box-${box}`, `purse-${line.seat}`);
      return linger(this.#isSkipping ? 0 : 2200);
    }
    if (this.#isSkipping) return;
    const name = session.name(line.seat);
    sound("chips");
    sayAloud(t(`page_nain_jaune.call.${line.kind}`, { name, paid: line.paid }));
    const to = line.kind === "box_paid" ? `box-${line.card}` : `purse-${line.winner}`;
    fly(chipPictures(line.paid), `purse-${line.seat}`, to);
    await linger(1900);
  }
}

/** @param {number} seat */
function showRow(seat) {
  document.querySelector(`.payments [data-key="${seat}"]`)?.scrollIntoView({ block: "nearest" });
}
