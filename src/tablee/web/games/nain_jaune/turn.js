/**
 * Laying cards. A card is held back until the player's next action or the end of a grace, so that
 * « qui prend ! » may come just after it. Every card waits alike, so the wait is no hint.
 */

import { announce } from "../../lib/announce.js";
import { attempt, redraw } from "../../lib/app.js";
import { fly } from "../../lib/motion.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @import {NainJauneMove, NainJaunePreview, NainJauneView, Reason} from "../../transport/operations.js" */

/** @type {Record<string, number | undefined>} */
const GRACE_MS = { short: 2000, normal: 8000, long: 20_000, endless: undefined };

export class Turn {
  /** @type {{card: string, need: string | null, run: string[]} | null} */
  held = null;
  /** « Qui prend ! » was said before the card. */
  armed = false;
  /** @type {Reason | null} */
  refusal = null;
  /** Taps that are still being dealt with. */
  pending = 0;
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

  /** @param {string} card */
  lay(card) {
    return this.#inOrder(async (isStill) => {
      if (this.#strays(card)) return;
      await this.#send(false);
      if (!isStill()) return;
      const {
        refusal,
        need = null,
        run = [],
      } = /** @type {NainJaunePreview} */ (await this.session.draft(card));
      if (refusal) return this.#refuse(refusal);
      sound("card");
      fly([`card-${card}`], `card-${card}`, "need");
      this.held = { card, need, run };
      this.refusal = null;
      redraw();
      const cue = this.lessonMove;
      const grace = cue ? undefined : GRACE_MS[settings.grace];
      const mayWait = cue ? cue.announced : this.view.options.announce === "required";
      if (this.armed || !mayWait) await this.#send(this.armed);
      else if (grace)
        this.#grace = setTimeout(
          attempt(() => this.release()),
          grace,
        );
    });
  }

  sayQuiPrend() {
    return this.#inOrder(async () => {
      if (this.lessonMove?.announced === false) this.#recallLesson();
      else if (this.held) await this.#send(true);
      else {
        this.armed = !this.armed;
        this.refusal = null;
      }
    });
  }

  saySans() {
    return this.#inOrder(async (isStill) => {
      if (this.#strays(null)) return;
      await this.#send(false);
      if (!isStill()) return;
      const { refusal } = await this.session.draft("pass");
      if (refusal) return this.#refuse(refusal);
      this.armed = false;
      await this.session.play("pass");
    });
  }

  /** Let the held card go, unannounced. */
  release() {
    return this.#inOrder(() => this.#send(false));
  }

  drop() {
    clearTimeout(this.#grace);
    this.held = null;
  }

  /** In a lesson, whether laying `card`, or saying « sans », is not the next thing to do. @param {string | null} card */
  #strays(card) {
    const { guide } = this.session;
    const strays = guide && (this.held || guide.note || this.lessonMove?.card !== card);
    const isTwin = !this.held && card && card.slice(0, -1) === this.lessonMove?.card?.slice(0, -1);
    if (strays && !guide.note) this.#recallLesson(isTwin ? "same_rank" : "starred");
    return strays;
  }

  #recallLesson(wording = "starred") {
    this.#refuse({
      code: "off_script",
      move: null,
      clause: null,
      message: t(`page_lessons.${wording}`),
    });
    this.session.guide?.soon(() => {
      this.refusal = null;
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

  /** @param {boolean} announced */
  async #send(announced) {
    const { session, held } = this;
    this.refusal = null;
    if (!held) return;
    clearTimeout(this.#grace);
    this.armed = false;
    const refusal = announced ? (await session.draft(`${held.card}!`)).refusal : null;
    try {
      await session.play(announced && !refusal ? `${held.card}!` : held.card);
    } finally {
      this.held = null;
    }
    if (refusal) this.#refuse(refusal);
    await session.atRest();
  }

  /** @param {Reason} refusal */
  #refuse(refusal) {
    this.refusal = refusal;
    sound("nudge");
    announce(refusal.message);
    redraw();
  }
}
