/** The questions that a teacher has set: a practice at the pupil's own pace, or the one minute. */

import { redraw } from "../../lib/app.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { call, isRefused } from "../../transport/index.js";
import { Asking } from "./asking.js";

/** @typedef {NonNullable<import("../../transport/operations.js").Desk["practice"]>} Practice */

const MINUTE = 60;

export class Series {
  /** The question on show, which stays until the pupil has finished with it. @type {Asking | null} */
  #asking = null;
  #place = 0;
  /** When the minute ends, by `performance.now`. @type {number | null} */
  #deadline = null;
  #ticking = 0;

  /**
   * @param {Practice} practice @param {string} token
   * @param {(wish?: {start: boolean}) => Promise<void>} attend
   */
  constructor(practice, token, attend) {
    this.practice = practice;
    this.token = token;
    this.attend = attend;
    this.hear(practice);
  }

  get isOver() {
    return this.practice.finished && !this.#asking;
  }

  get #isCheck() {
    return this.practice.kind === "check";
  }

  get #secondsLeft() {
    return Math.max(0, Math.ceil(((this.#deadline ?? 0) - performance.now()) / 1000));
  }

  /** @param {Practice} practice */
  hear(practice) {
    this.practice = practice;
    if (practice.finished && this.#isCheck) return this.close();
    if (practice.seconds !== null && this.#deadline === null) {
      this.#deadline = performance.now() + practice.seconds * 1000;
      this.#ticking = setInterval(() => (this.#secondsLeft ? redraw() : this.attend()), 1000);
    }
    if (!this.#asking) this.#ask(practice.marks.indexOf(null));
  }

  close() {
    clearInterval(this.#ticking);
    this.#asking = null;
  }

  /** @param {number} place */
  #ask(place) {
    const question = this.practice.finished ? null : this.practice.questions[place];
    this.#place = place;
    this.#asking = question
      ? new Asking(question, {
          mark: (answer) => this.#mark(place, answer),
          next: () => this.#next(place),
          brisk: this.#isCheck,
        })
      : null;
  }

  /** @param {number} place @param {number | null} answer */
  async #mark(place, answer) {
    try {
      return await call("answer_question", { number: place + 1, answer }, this.token);
    } catch (error) {
      // An answer that comes as the minute ends is no fault of hers.
      if (!this.#isCheck || !isRefused(error, "refused")) throw error;
      await this.attend();
      return { right: false, slip: null };
    }
  }

  /** In the minute, no second is spent on asking what comes next. @param {number} place */
  async #next(place) {
    const isLast = place + 1 === this.practice.questions.length;
    if (isLast || !this.#isCheck) await this.attend();
    if (place === this.#place) this.#ask(place + 1);
    redraw();
  }

  render() {
    const { questions, marks } = this.practice;
    if (!this.#asking) return this.#start();
    const figures = { number: this.#place + 1, count: questions.length };
    return [
      h("h1.unseen", null, t("page_class.pupil.question", figures)),
      this.#isCheck
        ? h(
            ".minute",
            { role: "timer", style: { "--share": this.#secondsLeft / MINUTE } },
            icon("clock"),
            h(".gauge"),
            t("page_class.pupil.seconds", { count: this.#secondsLeft }),
          )
        : beads(marks, this.#place),
      this.#asking.render(),
    ];
  }

  #start() {
    return h(
      ".desk-card",
      null,
      h("h1", null, icon("clock"), t("page_class.pupil.minute")),
      prompt(t("page_class.pupil.minute_about")),
      button(t("page_class.pupil.start"), () => this.attend({ start: true }), {
        kind: "primary.big",
        icon: "play",
        "data-point": true,
        "data-focus": true,
      }),
    );
  }
}

/** How far she is, and never how well: a neighbour can see it. @param {readonly unknown[]} marks @param {number} place */
export function beads(marks, place) {
  return h(
    ".beads",
    { "aria-hidden": true },
    marks.map((mark, index) => h("i", { class: { past: mark !== null, now: index === place } })),
  );
}
