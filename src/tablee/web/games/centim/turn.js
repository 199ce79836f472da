/** A turn being put together. It only records taps: the server says what they come to. */

import { announce } from "../../lib/announce.js";
import { redraw } from "../../lib/app.js";
import { isChosen } from "../../lib/coach/voice.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { keep, kept } from "../../table/keeping.js";
import { EMPTY_SLOTS, freshDraft, moveText, picksFor, placeOf, valuesFrom } from "./draft.js";
import { stopsOf } from "./meadow.js";
import { patience } from "./pointing.js";

/**
 * @import {CentimPreview, Flag, Flags} from "../../transport/operations.js"
 * @import {Draft, Pick} from "./draft.js"
 * @import {CentimDriver} from "./driver.js"
 */

export class Turn {
  /** What the draft last came to. @type {CentimPreview} */
  preview = { allowed: false, refusal: null };
  /** For a seat that is shown where, once they are known. @type {Flags | null} */
  planted = null;
  /** Said in place of the prompt, until the next tap. @type {{text: () => string, clause?: string | null} | null} */
  remark = null;
  /** The sum was rightly claimed, and cannot be laid. */
  isDeadEnd = false;
  /** Nothing has been touched for a while. */
  isPuzzled = false;
  /** The server has answered for the hand on show. */
  isReady = false;
  #asked = 0;
  #announced = "";
  #puzzledTimer = 0;

  /** @param {CentimDriver} driver */
  constructor(driver) {
    const { session, view } = driver;
    this.driver = driver;
    this.session = session;
    this.view = view;
    this.seat = session.seat ?? 0;
    this.version = session.state.version;
    this.score = view.scores[this.seat - 1];
    this.scoreCards = view.score_cards[this.seat - 1];
    /** @type {Draft} */
    this.draft = kept(session, "turn") ?? freshDraft(view.hand);
  }

  get isCurrent() {
    return this.driver.turn === this;
  }

  get help() {
    return this.session.guide ? "show" : this.session.table.seats[this.seat - 1].help;
  }

  get hand() {
    return this.draft.laying?.hand ?? this.draft.hand;
  }

  get hasSum() {
    return this.draft.sum.length > 0;
  }

  /** @returns {Flag[]} */
  get flags() {
    return (this.help === "show" && this.planted?.flags) || [];
  }

  /** The flag that the slots read. */
  get flag() {
    return this.flags.find(({ score }) => score === this.draft.aim);
  }

  /** The table says that no score can be laid. It never does to a player who finds alone. */
  get isStuck() {
    return this.help !== "find" && this.preview.can_advance === false;
  }

  /** New cards are all that the table can advise. */
  get shouldWait() {
    return this.isStuck || this.advised === this.score;
  }

  /** Where a beginner is sent: a challenge's aim, or the coach's choice. */
  get advised() {
    const { flags, session, planted } = this;
    if (!flags.length) return undefined;
    const { aim } = session;
    if (aim && aim < this.view.options.goal)
      return (flags.find(({ score }) => score >= aim) ?? flags[flags.length - 1]).score;
    return planted?.advised;
  }

  /** The cards left over that are worth keeping, and those that the hand would discard. */
  get sorting() {
    const { laying } = this.draft;
    const isHelped = laying && this.help !== "find" && !this.session.guide;
    return isHelped ? laying : { keep: [], spare: [] };
  }

  /** Of two equal cards, the one that stays is kept. @param {number} index */
  isKept(index) {
    const staying = [...this.hand.keys()].filter((at) => !this.whereIs("hand", at));
    const cards = staying.map((at) => this.hand[at]);
    return staying.includes(index) && isChosen(cards, staying.indexOf(index), this.sorting.keep);
  }

  /** The places of the cards that are neither bid, discarded nor worth keeping. */
  get rest() {
    return [...this.hand.keys()].filter((at) => !this.whereIs("hand", at) && !this.isKept(at));
  }

  /** The score, then where each card of the sum lands. */
  get stops() {
    return stopsOf(
      this.score,
      this.draft.sum.map((pick) => this.worth(pick)),
    );
  }

  /** Any score, then what each card of the sum is worth. */
  get terms() {
    return [...(this.score ? [this.score] : []), ...this.draft.sum.map((pick) => this.worth(pick))];
  }

  get reached() {
    return this.stops[this.draft.sum.length];
  }

  /** @param {Pick} pick */
  worth({ from, index, value }) {
    return from === "score" ? (this.preview.tap_worth?.[index] ?? 0) : value;
  }

  /** Every change goes through here. @param {Partial<Draft>} changes */
  change(changes) {
    this.draft = { ...this.draft, ...changes };
    Object.assign(this, { remark: null, isDeadEnd: false });
    if (this.isCurrent) keep(this.session, "turn", this.draft);
    this.#watchForPuzzlement();
    redraw();
  }

  #watchForPuzzlement() {
    this.isPuzzled = false;
    clearTimeout(this.#puzzledTimer);
    this.#puzzledTimer = setTimeout(() => {
      this.isPuzzled = true;
      if (this.isCurrent) redraw();
    }, patience(this));
  }

  /** Asks what the hand on show allows. */
  async prepare() {
    const { barter } = this.draft;
    const [, planted] = await Promise.all([
      this.ask(),
      this.help === "show" ? (this.planted ?? this.#plantFlags()) : null,
    ]);
    if (barter !== this.draft.barter) return;
    Object.assign(this, { planted, isReady: true });
    this.#watchForPuzzlement();
  }

  /** A lesson's one flag is on the score that it leads to. @returns {Promise<Flags | null>} */
  async #plantFlags() {
    const { session, seat, version } = this;
    const barter = this.draft.barter ?? undefined;
    const plant = () => session.ask("plant_flags", { seat, version, barter });
    if (!session.guide) return session.persist(plant, () => this.isCurrent);
    const move = this.driver.lessonMove;
    const picks = /** @type {const} */ (["hand", "score"]).flatMap((from) =>
      (move?.[from === "hand" ? "add" : "tap"] ?? []).map((value) => ({ from, index: 0, value })),
    );
    const text = moveText({ sum: picks });
    const { laying } = /** @type {CentimPreview} */ (await session.draft(text, { adds: false }));
    const gap = (laying?.score ?? 0) - this.score;
    return {
      flags: laying ? [{ ...laying, cards: laying.laid, gap, move: text }] : [],
      advised: laying?.score ?? this.score,
      barter: null,
    };
  }

  /**
   * Asks what the draft comes to. Only the latest answer is kept.
   * @param {number} [total] What the player says that the sum makes.
   * @param {boolean} [isTold] The table gives the total away.
   */
  async ask(total, isTold = this.help === "add") {
    const number = ++this.#asked;
    const adds = !isTold && !this.draft.laying;
    const answer = await this.session.draft(moveText(this.draft), { adds, total });
    const preview = /** @type {CentimPreview} */ (answer);
    if (number === this.#asked) this.preview = preview;
    return preview;
  }

  /** Whether the last answer is about the sum on show. */
  get isAnswered() {
    const { added = [], tapped = [] } = this.preview;
    /** @param {"hand" | "score"} pile */
    const picked = (pile) => valuesFrom(this.draft.sum, pile).sort((a, b) => a - b);
    return `${added} ${tapped}` === `${picked("hand")} ${picked("score")}`;
  }

  /** The cards that write `cards` take the slots. @param {number[]} cards @param {{reused: number[], borrowed: number[]}} sources */
  slotsFor(cards, sources) {
    const piles = { hand: this.draft.hand, score: this.scoreCards };
    return picksFor(cards, sources, piles, this.draft.sum);
  }

  /** What is in the slots. The table fills them for a player for whom it adds. */
  get slots() {
    const laying =
      this.draft.laying ?? (this.help === "add" && this.isAnswered && this.preview.laying);
    if (laying && this.hasSum) return this.slotsFor(laying.laid, laying);
    return this.help === "add" ? EMPTY_SLOTS.slots : this.draft.slots;
  }

  /** Where a card of the hand or of the score now is. @param {"hand" | "score"} pile @param {number} index */
  whereIs(pile, index) {
    const { step, sum, slots, offered, bid, discards } = this.draft;
    if (step === "tidy") {
      if (pile === "score") return null;
      return bid === index ? "bid" : discards.includes(index) ? "discard" : null;
    }
    if (step === "barter") return pile === "hand" && offered === index ? "barter" : null;
    if (placeOf(sum, pile, index) >= 0) return "add";
    return placeOf(slots, pile, index) >= 0 ? "slot" : null;
  }

  /** What the cards picked to discard will do to the score, if they count. */
  get rise() {
    const { rise } = this.preview;
    if (!rise) return "";
    const gain = rise.score - rise.before;
    return t(`page_centim.rise.${gain === rise.count ? "all" : gain ? "some" : "none"}`, rise);
  }

  /** For a screen reader, each time that it changes. @param {string} sentence */
  announce(sentence) {
    if (sentence !== this.#announced) announce(sentence);
    this.#announced = sentence;
  }

  /** @param {() => string} text @param {string | null} [clause] */
  tell(text, clause) {
    this.#announced = ""; // the same remark twice is heard twice
    this.remark = { text, clause };
    sound("nudge");
    redraw();
  }
}
