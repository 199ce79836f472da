/** A turn being put together. It only records taps: the server says what they come to. */

import { announce } from "../../lib/announce.js";
import { redraw } from "../../lib/app.js";
import { MISSES_BEFORE_HELP, workOut } from "../../lib/coach/sum-help.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { isOffLesson, isOtherSum, lacksCards } from "./pointing.js";
import { helpWith } from "./written-sum.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {CentimBarter, CentimLaying, CentimPreview, CentimView, Reason} from "../../transport/operations.js"
 * @import {Colours} from "./cards.js"
 *
 * @typedef {"barter" | "add" | "lay" | "bid" | "discard" | "draw"} Step
 * @typedef {{from: "hand" | "score" | "discard", index: number, value: number}} Pick
 */

export class Turn {
  /** @type {Step} */
  step = "add";
  /** @type {CentimBarter | null} */
  barter = null;
  /** The place in the hand of the card offered in a barter. @type {number | null} */
  offered = null;
  /** Places in the hand. @type {Set<number>} */
  added = new Set();
  /** Places in the score. @type {Set<number>} */
  tapped = new Set();
  /** The tens card and the units card. @type {(Pick | null)[]} */
  slots = [null, null];
  /** @type {number[]} */
  borrow = [];
  /** @type {number | null} */
  claimed = null;
  /** Once the score is laid, `bid` and `discards` are places in its hand. @type {CentimLaying | null} */
  laying = null;
  /** @type {number | null} */
  bid = null;
  /** @type {Set<number>} */
  discards = new Set();
  /** @type {number | null} */
  take = null;
  /** @type {CentimPreview} */
  preview = { allowed: false, refusal: null };
  /** @type {{text: () => string, clause?: string | null} | null} */
  remark = null;
  misses = 0;
  #asked = 0;
  #refused = "";
  /** @type {Promise<unknown>} */
  #answered = Promise.resolve();

  /** @param {Session} session @param {Colours} colours @param {(laying: CentimLaying) => void} onLaid */
  constructor(session, colours, onLaid) {
    this.session = session;
    this.colours = colours;
    this.seat = session.seat ?? 0;
    this.version = session.state.version;
    this.onLaid = onLaid;
    const view = /** @type {CentimView} */ (session.view);
    this.options = view.options;
    /** The hand before anything is added. */
    this.opening = view.hand;
    this.score = view.scores[this.seat - 1];
    this.scoreCards = view.score_cards[this.seat - 1];
  }

  get adds() {
    return this.session.table.seats[this.seat - 1].adds;
  }

  get hand() {
    return this.laying?.hand ?? this.opening;
  }

  get hasSum() {
    return this.added.size + this.tapped.size > 0;
  }

  /** What this step asks for. */
  get instruction() {
    const { step, options } = this;
    if (step === "lay" && !this.adds) return t("page_centim.prompt.borrow");
    if (step === "discard" && options.discard_adds) return t("page_centim.prompt.discard_adds");
    return t(`page_centim.prompt.${step}`, { size: options.hand });
  }

  /** What the cards picked to discard will do to the score, if they count. */
  get rise() {
    const { rise } = this.preview;
    if (!rise) return "";
    const gain = rise.score - rise.before;
    return t(`page_centim.rise.${gain === rise.count ? "all" : gain ? "some" : "none"}`, rise);
  }

  get text() {
    const clauses = {
      barter: this.barter ? [this.barter.seat, this.barter.card] : [],
      add: at(this.added, this.opening),
      tap: at(this.tapped, this.scoreCards),
      borrow: this.borrow,
      bid: at(this.bid === null ? [] : [this.bid], this.hand),
      discard: at(this.discards, this.hand),
      take: this.take ? [this.take] : [],
    };
    const written = Object.entries(clauses).filter(([, values]) => values.length);
    return written.map(([name, values]) => `${name} ${values.join(" ")}`).join(" ") || "pass";
  }

  /**
   * Ask what the draft comes to. Only the latest answer counts.
   * @param {number[]} [laid] The two cards with which the player writes their total.
   */
  ask(laid) {
    const number = ++this.#asked;
    redraw();
    const claim = { adds: this.adds, total: this.claimed, laid };
    const asking = this.session.draft(this.text, claim).then((answer) => {
      const preview = /** @type {CentimPreview} */ (answer);
      if (number === this.#asked) this.preview = preview;
      return preview;
    });
    this.#answered = asking.catch(() => {});
    return asking;
  }

  /** @param {number} index */
  async touchHand(index) {
    if (isOffLesson(this, "hand", index)) return this.#recallLesson();
    this.remark = null;
    sound("card");
    if (this.step === "lay") return this.place({ from: "hand", index, value: this.hand[index] });
    if (this.step === "barter") this.offered = this.offered === index ? null : index;
    if (this.step === "add") flip(this.added, index);
    if (this.step === "bid") this.bid = this.bid === index ? null : index;
    if (this.step === "discard" && index !== this.bid) flip(this.discards, index);
    await this.ask();
    if (this.rise) announce(this.rise);
  }

  /** @param {number} index */
  async touchScore(index) {
    if (isOffLesson(this, "score", index)) return this.#recallLesson();
    this.remark = null;
    sound("card");
    if (this.step === "lay")
      return this.place({ from: "score", index, value: this.scoreCards[index] });
    flip(this.tapped, index);
    await this.ask();
  }

  /** @param {CentimBarter | null} barter */
  async swap(barter) {
    Object.assign(this, { barter, offered: null, step: "add", remark: null });
    this.added.clear();
    await this.ask();
    this.opening = this.preview.hand ?? this.opening;
  }

  /** @param {number} rival */
  async offerTo(rival) {
    if (this.offered === null) return;
    const barter = { seat: rival, card: this.opening[this.offered] };
    const { refusal } = await this.session.draft(`barter ${barter.seat} ${barter.card}`);
    if (refusal) this.#refuse(refusal);
    else await this.swap(barter);
  }

  /** Put a card in the first empty slot, or take it back. @param {Pick} pick */
  async place(pick) {
    if (
      (pick.from === "hand" && this.added.has(pick.index)) ||
      (pick.from === "score" && this.tapped.has(pick.index))
    ) {
      return this.#tell(() => t("page_centim.in_sum", { card: pick.value }), "C5");
    }
    const held = pick.from === "discard" ? -1 : this.slotOf(pick.from, pick.index);
    if (held >= 0) this.slots[held] = null;
    else if (this.slots.includes(null)) this.slots[this.slots.indexOf(null)] = pick;
    else return; // the two that are laid are being read
    const [tens, units] = this.slots;
    if (!tens || !units) return;
    this.borrow = [tens, units].filter(({ from }) => from === "discard").map(({ value }) => value);
    const { claimed } = await this.ask([tens.value, units.value]).catch((error) => {
      this.slots[1] = null; // so that laying it again asks again
      throw error;
    });
    if (this.slots[0] !== tens || this.slots[1] !== units) return; // taken back meanwhile
    if (claimed) return this.#judge(claimed);
    Object.assign(this, { slots: [null, null], borrow: [] });
    this.#tell(() => t("page_centim.hundred"), "C3");
  }

  /** @param {Pick["from"]} from @param {number} index */
  slotOf(from, index) {
    return this.slots.findIndex((pick) => pick?.from === from && pick.index === index);
  }

  /** The player says what their sum makes. @param {number} total */
  async claim(total) {
    this.claimed = total;
    await this.ask();
    await this.#judge(total);
  }

  /** @param {number} total What was claimed in the draft that has just been answered. */
  async #judge(total) {
    if (this.step !== "lay") return;
    this.claimed = total;
    if (this.preview.verdict === "right") return this.lay();
    Object.assign(this, { slots: [null, null], borrow: [], claimed: null });
    const slip = this.preview.slip?.phrase;
    this.#tell(() => t("page_coach.sum.not_quite", { total, slip }), "C4");
    if (++this.misses < MISSES_BEFORE_HELP) return;
    const cards = {
      score: this.score,
      add: at(this.added, this.opening),
      tap: at(this.tapped, this.scoreCards),
    };
    const found = await workOut(helpWith(cards, this.colours, this.seat));
    this.remark = null;
    if (found !== null && !this.session.closed) await this.claim(found);
  }

  /** Lay the sum, borrowing if that is the only way, or say why it cannot be laid. */
  async lay() {
    if (this.preview.refusal && this.preview.borrows?.length)
      await this.borrowCards(this.preview.borrows[0]);
    const { laying, refusal } = this.preview;
    if (!laying) {
      this.#unlay("add");
      this.#refused = this.text;
      return refusal && this.#refuse(refusal);
    }
    if (isOtherSum(this)) {
      await this.chooseAgain();
      return this.#recallLesson("other_total");
    }
    if (this.hasSum) {
      sound("right");
      announce(t("page_centim.laid", { total: laying.score }));
      this.onLaid(laying);
    }
    Object.assign(this, { laying, remark: null, step: "lay" });
    await (laying.wins ? this.#confirm() : this.#leave("lay"));
  }

  /** This very sum has just been found impossible to lay. */
  get isDeadEnd() {
    return this.hasSum && this.#refused === this.text;
  }

  async chooseAgain() {
    this.#unlay("add");
    this.remark = null;
    this.added.clear();
    this.tapped.clear();
    await this.ask();
  }

  /** @param {number[]} cards */
  async borrowCards(cards) {
    this.borrow = cards;
    await this.ask();
  }

  /** @param {number} card */
  async salvage(card) {
    this.take = this.take === card ? null : card;
    await this.ask();
  }

  async discardAll() {
    this.discards = new Set([...this.hand.keys()].filter((index) => index !== this.bid));
    await this.ask();
    if (this.rise) announce(this.rise);
  }

  /** The main button: on to the next step. */
  async next() {
    const { step } = this;
    await this.#answered;
    if (this.step !== step) return; // a double tap
    if (lacksCards(this)) return this.#recallLesson();
    if (step === "add" && !this.hasSum && this.session.guide) return;
    this.remark = null;
    if (step === "add" || step === "lay") await this.ask();
    const mustChoose = this.adds || (this.preview.borrows?.length ?? 0) > 1;
    if (step === "add" && this.hasSum && mustChoose) this.#enter("lay");
    else if (step === "add" || step === "lay") await this.lay();
    else await this.#leave(step);
  }

  async back() {
    const { step } = this;
    this.remark = null;
    if (step === "draw") Object.assign(this, { take: null, step: "discard" });
    else if (step === "discard" && this.#mayBid()) this.step = "bid";
    else this.#unlay("add");
    if (step === "discard") this.discards.clear();
    await this.ask();
  }

  /** @param {Step} step */
  async #leave(step) {
    const canDiscard = this.hand.length > (this.bid === null ? 0 : 1);
    if (step === "lay" && this.#mayBid()) this.#enter("bid");
    else if ((step === "lay" || step === "bid") && canDiscard) this.#enter("discard");
    else if (step === "discard" && !this.preview.takes?.length) await this.#confirm();
    else if (step === "draw") await this.#confirm();
    else this.#enter("draw");
  }

  #mayBid() {
    return Boolean(this.laying?.may_bid);
  }

  /** @param {Step} step */
  #enter(step) {
    this.step = step;
    if (this.session.guide) return;
    announce(this.instruction);
  }

  /** @param {string} [wording] */
  #recallLesson(wording = lacksCards(this) ? "starred" : "enough") {
    this.#tell(() => t(`page_lessons.${wording}`), null);
    const { remark } = this;
    this.session.guide?.soon(() => {
      if (this.remark === remark) this.remark = null;
    });
  }

  async #confirm() {
    await this.session.play(this.text);
  }

  /** @param {Step} step */
  #unlay(step) {
    Object.assign(this, { step, laying: null, slots: [null, null], borrow: [], claimed: null });
    Object.assign(this, { bid: null, take: null, offered: null, misses: 0 });
    this.discards.clear();
  }

  /** @param {Reason} refusal */
  #refuse({ message, clause }) {
    this.#tell(() => message, clause);
  }

  /** @param {() => string} text @param {string | null} clause */
  #tell(text, clause) {
    this.remark = { text, clause };
    sound("nudge");
    announce(text());
    redraw();
  }
}

/** @param {Iterable<number>} places @param {number[]} cards */
function at(places, cards) {
  return [...places].map((index) => cards[index]);
}

/** @param {Set<number>} places @param {number} index */
function flip(places, index) {
  if (!places.delete(index)) places.add(index);
}
