/** Asks a child one question: its cards, a keypad, a nudge after a miss, the working after two. */

import { announce } from "../../lib/announce.js";
import { focusNext, redraw } from "../../lib/app.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button, keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { say, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { questionCards, questionText } from "../shared/question.js";
import { workedAnswer } from "../shared/worked-answer.js";

/**
 * @import {Question, Slip, WorkedAnswer} from "../../transport/operations.js"
 * @typedef {object} Asker
 * @property {(answer: number | null) => Promise<{right: boolean | null, slip: Slip | null}>} mark
 *   `null` is a child who asks to be shown.
 * @property {() => unknown} next
 * @property {boolean} [brisk] One try, and straight on: for a timed check.
 */

const TRIES = 2;

export class Asking {
  #digits = "";
  #misses = 0;
  #isBusy = false;
  #isRight = false;
  /** @type {Slip | null} */
  #slip = null;
  /** @type {WorkedAnswer | null} */
  #solution = null;

  /** @param {Question} question @param {Asker} asker */
  constructor(question, asker) {
    this.question = question;
    this.asker = asker;
  }

  render() {
    const isDone = this.#isRight || this.#solution !== null;
    const written = String(this.#solution?.answer ?? this.#digits);
    return h(
      ".asking",
      { class: { explained: this.#solution !== null } },
      this.#words(),
      h(".asking-cards", null, questionCards(this.question, { written, isAnswer: isDone })),
      this.#solution && workedAnswer(this.#solution),
      h(".asking-controls", null, isDone ? this.#onward() : this.#keys()),
    );
  }

  #words() {
    if (this.#solution) {
      const method = say(this.#solution.method);
      const steps = this.#solution.steps.join(". ");
      return prompt(method, { spoken: `${method} ${steps}` });
    }
    if (this.#isRight) return prompt(t("page_skills.right"), { tone: "cheer" });
    if (this.#slip) return prompt(say(this.#slip.phrase), { tone: "nudge" });
    const asked = t(this.question.total.value ? "page_skills.ask_gap" : "page_skills.ask_total");
    return prompt(asked, { spoken: this.asker.brisk ? "" : questionText(this.question) });
  }

  #keys() {
    /** @param {string} digits */
    const change = (digits) => {
      if (!this.#isBusy) this.#digits = digits;
    };
    const label = `${t("page_skills.your_answer")} ${questionText(this.question)}`;
    return [
      keypad(label, this.#digits, change, (answer) => this.#once(() => this.#try(answer))),
      !this.asker.brisk &&
        button(t("page_skills.show_me"), () => this.#once(() => this.#show()), { icon: "bulb" }),
    ];
  }

  #onward() {
    return button(t("page_skills.next"), () => this.#once(this.asker.next), {
      kind: "primary.big",
      icon: "next",
      key: "next",
      "data-focus": true,
      "data-point": true,
    });
  }

  /** A slow network must not let one answer count twice. @param {() => unknown} action */
  async #once(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await action();
    } finally {
      this.#isBusy = false;
    }
    redraw();
    focusNext();
  }

  /** @param {number} answer */
  async #try(answer) {
    const { right, slip } = await this.asker.mark(answer);
    if (this.asker.brisk) return this.asker.next();
    sound(right ? "right" : "nudge");
    this.#isRight = Boolean(right);
    if (right) return announce(t("page_skills.right"));
    this.#digits = "";
    this.#slip = slip;
    if (++this.#misses >= TRIES) return this.#show();
    if (slip) announce(say(slip.phrase));
  }

  async #show() {
    const { skill, grade, seed } = this.question;
    await this.asker.mark(null);
    const { solution } = await call("mark_question", { skill, grade, seed, worked: true });
    this.#solution = solution;
    if (solution) announce(`${say(solution.method)} ${solution.steps.join(". ")}`);
  }
}
