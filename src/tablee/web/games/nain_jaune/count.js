/**
 * A player counts the cards that they must pay for. "I find it" types the total. "Show me where"
 * taps the cards one by one as the total grows, and finds only the last step, among three numbers.
 */

import { announce } from "../../lib/announce.js";
import { focusNext, redraw } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { MISSES_BEFORE_HELP, workOut } from "../../lib/coach/sum-help.js";
import { button, keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { linger } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { sayAloud } from "../../lib/speech.js";
import { t } from "../../lib/words.js";
import { keep, kept } from "../../table/keeping.js";
import { avatar, naming } from "../../table/players.js";
import { cardName, helpWith } from "./cards.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {NainJauneView, NainJauneWinnerPaid} from "../../transport/operations.js"
 * @typedef {{sum: string, digits: string, tapped: number[], misses: number[], isDone: boolean}} Work
 */

const CHOICES = 3;

export class Count {
  /** All that a reload must not lose. @type {Work} */
  #work;
  /** @type {(() => string) | null} */
  #remark = null;
  #isRight = false;
  #isJudging = false;
  #end = () => {};

  /** @param {Session} session @param {number} move @param {NainJauneWinnerPaid} debt */
  constructor(session, move, debt) {
    this.session = session;
    this.move = move;
    this.debt = debt;
    this.leftovers = /** @type {NainJauneView} */ (session.view).options.leftovers;
    // With the cards, since after an undo the same move may end another deal.
    const sum = `${move} ${debt.cards}`;
    const begun = kept(session, `count ${debt.seat}`);
    const fresh = { sum, digits: "", tapped: [], misses: [], isDone: false };
    this.#work = begun?.sum === sum ? begun : fresh;
    /** @type {Promise<void>} */
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
      if (this.#work.isDone) resolve();
    });
  }

  render() {
    const { seat } = this.debt;
    const player = this.session.table.seats[seat - 1];
    const isShown = player.help === "show" || this.session.guide !== null;
    return h(
      "section.counting",
      { key: seat, class: { shown: isShown }, style: { "--cards": this.debt.cards.length } },
      this.#reason(),
      h(
        ".counter",
        null,
        this.#prompt(isShown),
        this.session.present.you.seats.length > 1 && avatar(player, seat),
      ),
      h(".spread", null, isShown ? this.#cardsToTap() : this.#cardsToRead()),
      h(
        ".answer",
        null,
        this.#isRight ? h("p.tally.right", null, this.debt.owed) : this.#answer(isShown),
        !this.#isRight &&
          button(t("page_nain_jaune.count.for_me"), () => this.#finish(), { kind: "for-me" }),
      ),
    );
  }

  #reason() {
    const { session } = this;
    const { winner } = this.debt;
    const text = t("page_nain_jaune.count.why", { name: session.name(winner) });
    return h(
      ".count-reason",
      null,
      avatar(session.table.seats[winner - 1], winner, "glad"),
      picture("trophy"),
      h("p", null, naming(session, text)),
    );
  }

  /** @param {boolean} isShown */
  #prompt(isShown) {
    if (this.#isRight)
      return prompt(t("page_nain_jaune.count.right", { total: this.debt.owed }), { tone: "cheer" });
    if (this.#remark) return prompt(this.#remark(), { tone: "nudge" });
    const name = this.session.name(this.debt.seat);
    if (isShown && this.#lastStep) return prompt(t("page_nain_jaune.count.last", this.#lastStep));
    if (isShown) return prompt(t("page_nain_jaune.count.tap", { name }), { names: [name] });
    const values = t(`page_nain_jaune.count.${this.leftovers}`);
    return prompt(t("page_nain_jaune.count.question", { name }), {
      names: [name],
      more: h("small", null, values),
    });
  }

  /** @param {boolean} isShown */
  #answer(isShown) {
    const { digits, misses, tapped } = this.#work;
    const step = this.#lastStep;
    if (!isShown) {
      const label = t("page_nain_jaune.count.question", {
        name: this.session.name(this.debt.seat),
      });
      const type = (/** @type {string} */ typed) => this.#note({ digits: typed });
      return keypad(label, digits, type, (total) => this.#judge(total));
    }
    if (!step) return h("p.tally", { key: tapped.length }, this.#soFar);
    const { owed } = this.debt;
    const lowest = owed - (owed % CHOICES);
    return [
      h("p.tally", { tabindex: -1, "data-focus": true }, `${step.start} + ${step.added} = ?`),
      h(
        ".choices",
        null,
        Array.from({ length: CHOICES }, (_, index) => lowest + index).map((total) =>
          button(total, () => this.#choose(total), {
            off: misses.includes(total),
            "aria-label": String(total),

            "data-point": misses.length > 0 && total === owed,
          }),
        ),
      ),
    ];
  }

  #cardsToRead() {
    return this.debt.cards.map((one) => card(`card-${one}`, cardName(one)));
  }

  /** The largest first, so that the last step is a short one. */
  #cardsToTap() {
    const { cards, terms } = this.debt;
    const { tapped } = this.#work;
    const places = cards.map((_, place) => place).reverse();
    const next = places.find((place) => !tapped.includes(place));
    return places.map((place) => {
      const face = [card(`card-${cards[place]}`), h("span.worth-badge", null, terms[place])];
      const isNext = place === next && !this.#lastStep;
      return button(face, () => this.#tap(place), {
        kind: "held",
        key: place,
        off: tapped.includes(place) || this.#lastStep !== null,
        class: { counted: tapped.includes(place), lit: place === next },
        "aria-label": t("page_nain_jaune.count.worth", {
          card: cardName(cards[place]),
          worth: terms[place],
        }),
        "data-point": isNext,
        "data-focus": isNext,
      });
    });
  }

  get #soFar() {
    return this.#work.tapped.reduce((sum, place) => sum + this.debt.terms[place], 0);
  }

  /** Once a single card is left to add. */
  get #lastStep() {
    const isLast = this.#work.tapped.length === this.debt.cards.length - 1;
    return isLast ? { start: this.#soFar, added: this.debt.owed - this.#soFar } : null;
  }

  /** @param {number} place */
  #tap(place) {
    this.#note({ tapped: [...this.#work.tapped, place] });
    const step = this.#lastStep;
    sound("card");
    if (!step) sayAloud(String(this.#soFar));
    announce(step ? t("page_nain_jaune.count.last", step) : String(this.#soFar));
    redraw();
    focusNext();
  }

  /** @param {number} total */
  async #choose(total) {
    const verdict = await this.#submit(total);
    if (!verdict) return;
    if (verdict.right) return this.#cheer();
    this.#miss(total, () => t("page_nain_jaune.count.count_on", this.#lastStep ?? {}));
  }

  /** The first total goes into the player's results. @param {number} total */
  async #submit(total) {
    const { session, move } = this;
    if (this.#isJudging) return null;
    this.#isJudging = true;
    return session
      .persist(() => session.ask("count_cards", { seat: this.debt.seat, move, total }))
      .finally(() => {
        this.#isJudging = false;
      });
  }

  /** @param {number} total */
  async #judge(total) {
    const verdict = await this.#submit(total);
    if (!verdict) return;
    if (verdict.right) return this.#cheer();
    this.#miss(total, () => t("page_coach.sum.not_quite", { total, slip: verdict.slip?.phrase }));
    if (this.#work.misses.length < MISSES_BEFORE_HELP) return;
    await workOut(helpWith({ cards: this.debt.cards, leftovers: this.leftovers }));
    this.#finish();
  }

  /** @param {number} total @param {() => string} remark */
  #miss(total, remark) {
    this.#note({ digits: "", misses: [...this.#work.misses, total] });
    this.#remark = remark;
    sound("nudge");
    announce(remark());
  }

  async #cheer() {
    this.#note({ isDone: true });
    this.#isRight = true;
    sound("right");
    announce(t("page_nain_jaune.count.right", { total: this.debt.owed }));
    redraw();
    await linger(1700);
    this.#end();
  }

  #finish() {
    this.#note({ isDone: true });
    this.#end();
  }

  /** @param {Partial<Work>} changes */
  #note(changes) {
    Object.assign(this.#work, changes);
    keep(this.session, `count ${this.debt.seat}`, this.#work, { lasting: true });
  }
}
