/**
 * Laying cards. A card is held back until the player's next action or the end of a grace, so that
 * « qui prend ! » may come just after it. Every card waits alike, so the wait is no hint.
 */

import { announce } from "../../lib/announce.js";
import { attempt, redraw } from "../../lib/app.js";
import { fly } from "../../lib/motion.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { sayAloud } from "../../lib/speech.js";
import { styled, t } from "../../lib/words.js";
import { keep, kept } from "../../table/keeping.js";
import { rankOf } from "./cards.js";
import { remarkOn } from "./words.js";

/**
 * @import {NainJauneMove, NainJaunePreview, NainJauneView, Reason} from "../../transport/operations.js"
 * @typedef {{card: string, need: string | null, run: string[], next: string[]}} Held
 */

const USUAL_GRACE_MS = 5000;
/** @type {Record<string, number | undefined>} */
const GRACE_MS = { short: 2000, normal: USUAL_GRACE_MS, long: 20_000, endless: undefined };

export class Turn {
  /** @type {Held | null} */
  held = null;
  /** « Qui prend ! » was said, of the card that is held or else of the next. */
  announced = false;
  /** Why the last tap did nothing. @type {{text: () => string, clause: string | null} | null} */
  remark = null;
  /** Taps that are still being dealt with. */
  pending = 0;
  /** The player's own move is on its way. */
  isSending = false;
  /** The card that an endless grace has held for longer than the usual one. @type {string | null} */
  #overdue = null;
  /** @type {{version: number, moves: string[]} | null} */
  #legal = null;
  #grace = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {import("../../table/session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  get view() {
    return /** @type {NainJauneView} */ (this.session.view);
  }

  /** The move that a lesson is waiting for. */
  get lessonMove() {
    return /** @type {NainJauneMove | undefined} */ (this.session.guide?.cue?.move);
  }

  /** The next tap would end the time for « qui prend ! », so nothing may invite it. */
  get isInGrace() {
    return this.held !== null && this.held.card !== this.#overdue;
  }

  /** The moves to show a player who has asked to be shown; none for any other. */
  get shown() {
    if (!this.#isShown || this.pending || this.isInGrace) return [];
    const isKnown = this.#legal?.version === this.session.present.version;
    return this.held?.next ?? (isKnown ? this.#legal?.moves : null) ?? [];
  }

  get #isShown() {
    const { seat, table, guide, myTurn } = this.session;
    return myTurn && !guide && table.seats[(seat ?? 0) - 1].help === "show";
  }

  /** The position or the seat has changed: takes up what the player had begun in it. */
  restart() {
    const { session } = this;
    const isOn = session.myTurn && !session.closed;
    const begun = isOn && kept(session, "turn");
    clearTimeout(this.#grace);
    this.held = begun?.held ?? null;
    this.announced = begun?.announced ?? false;
    if (!isOn) this.remark = null;
    if (this.held && this.#mayWait()) this.#startGrace(this.held);
    else if (this.held) attempt(() => this.release())();
    if (isOn && this.#isShown) attempt(() => this.#findLegal())();
  }

  /** @param {string} card */
  lay(card) {
    return this.#inOrder(async (isStill) => {
      if (this.#strays(card)) return;
      await this.#send();
      const preview = isStill() && (await this.#draft(card));
      if (!preview || !isStill()) return;
      const { refusal, need = null, run = [], next = [] } = preview;
      if (refusal) return this.#refuse(refusal);
      sound("card");
      sayAloud(styled(rankOf(card), "rank"));
      fly([`card-${card}`], `card-${card}`, "need");
      this.held = { card, need, run, next };
      this.#keep();
      if (this.#mayWait()) this.#startGrace(this.held);
      else await this.#send();
    });
  }

  sayQuiPrend() {
    return this.#inOrder(async () => {
      if (this.lessonMove?.announced === false) return this.#recallLesson();
      this.announced = this.held ? true : !this.announced;
      if (this.announced) sayAloud(t("page_nain_jaune.qui_prend"));
      this.#keep();
      await this.#send();
    });
  }

  saySans() {
    return this.#inOrder(async (isStill) => {
      if (this.#strays(null)) return;
      await this.#send();
      const preview = isStill() && (await this.#draft("pass"));
      if (!preview || !isStill()) return;
      if (preview.refusal) this.#refuse(preview.refusal);
      else await this.#play("pass");
    });
  }

  /** Lets the card that is held go. */
  release(card = this.held?.card) {
    return this.#inOrder(async () => this.held?.card === card && this.#send());
  }

  /** The move has been played. */
  drop() {
    clearTimeout(this.#grace);
    this.held = null;
    this.#overdue = null;
    this.announced = false;
  }

  #keep() {
    this.remark = null;
    keep(this.session, "turn", { held: this.held, announced: this.announced });
    redraw();
  }

  #mayWait() {
    const isAwaited = this.lessonMove?.announced ?? this.view.options.announce === "required";
    return isAwaited && !this.announced;
  }

  /** @param {Held} held */
  #startGrace({ card }) {
    if (this.lessonMove) return;
    const grace = GRACE_MS[settings.grace];
    const end = () => {
      if (grace) return this.release(card);
      this.#overdue = card;
    };
    this.#grace = setTimeout(attempt(end), grace ?? USUAL_GRACE_MS);
  }

  async #findLegal() {
    const { session } = this;
    const [{ version }, seat] = [session.present, session.seat ?? 0];
    const answer = await session.persistHere(() => session.ask("list_legal_moves", { seat }));
    if (answer && version === session.present.version)
      this.#legal = { version, moves: answer.legal };
  }

  /** In a lesson, whether laying `card`, or saying « sans », is not the next thing to do. @param {string | null} card */
  #strays(card) {
    const { guide } = this.session;
    const wanted = this.lessonMove?.card;
    const strays = guide && (this.held || guide.note || wanted !== card);
    const isTwin = !this.held && card && wanted && rankOf(card) === rankOf(wanted);
    if (strays && !guide.note) this.#recallLesson(isTwin ? "same_rank" : "follow_hand");
    return strays;
  }

  #recallLesson(wording = "follow_hand") {
    this.#nudge(() => t(`page_nain_jaune.remark.${wording}`), null);
    this.session.guide?.soon(() => {
      this.remark = null;
    });
  }

  /** Taps may come faster than answers: each waits for the one before. @param {(isStill: () => boolean) => Promise<unknown>} action */
  #inOrder(action) {
    const { seat } = this.session;
    const { deal } = this.view;
    const isStill = () =>
      this.session.myTurn && this.session.seat === seat && this.view.deal === deal;
    const done = this.#last.then(async () => {
      await this.session.atRest();
      if (isStill()) await action(isStill);
    });
    this.#last = done.catch(() => {});
    this.pending++;
    redraw();
    return done.finally(() => this.pending--);
  }

  /** Sends the card that is held, if there is one. */
  async #send() {
    const { held, announced } = this;
    this.remark = null;
    if (!held) return;
    clearTimeout(this.#grace);
    const preview = announced ? await this.#draft(`${held.card}!`) : undefined;
    if (preview === null) return;
    const refusal = preview?.refusal;
    await this.#play(announced && !refusal ? `${held.card}!` : held.card);
    if (refusal && this.session.myTurn) this.#refuse(refusal, held.card);
  }

  /** @param {string} move */
  async #play(move) {
    const { session } = this;
    const seat = session.seat ?? 0;
    this.isSending = true;
    try {
      await session.until(() => !session.sending);
      await session.persistHere(() => session.play(move, seat));
    } finally {
      this.isSending = false;
    }
    await session.atRest();
  }

  /** `null` if the position has changed meanwhile. @param {string} move */
  async #draft(move) {
    const { version } = this.session.present;
    const preview = /** @type {NainJaunePreview} */ (await this.session.draft(move));
    return this.session.present.version === version ? preview : null;
  }

  /** @param {Reason} refusal @param {string} [announced] The card, if it was said to take a box. */
  #refuse(refusal, announced) {
    const { need, board } = this.view;
    const box = Object.keys(board).find((one) => announced && rankOf(one) === rankOf(announced));
    this.#nudge(() => remarkOn(refusal, need, box), refusal.clause);
  }

  /** @param {() => string} text @param {string | null} clause */
  #nudge(text, clause) {
    this.remark = { text, clause };
    sound("nudge");
    announce(text());
    redraw();
  }
}
