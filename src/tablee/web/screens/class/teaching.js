/** One class, as all of its teacher's screens share it. */

import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { Polling } from "./polling.js";

/**
 * @import {Input, Refused} from "../../transport/index.js"
 * @import {Board, Programme} from "../../transport/operations.js"
 * @typedef {Input<"give_activity">["activity"]} Activity
 * @typedef {Board["grade"]} Grade
 */

export class Teaching {
  /** What else the tab on show needs, each time that the class is read. */
  alsoRead = async () => {};

  /** @param {Board} board @param {Programme} programme @param {(refusal: Refused) => unknown} shutOut */
  constructor(board, programme, shutOut) {
    this.board = board;
    this.code = board.code;
    this.programme = programme;
    this.polling = new Polling(async () => {
      this.board = await call("see_class", { code: this.code, sums_only: true });
      await this.alsoRead();
    }, shutOut);
  }

  get grade() {
    return this.board.grade;
  }

  /** @returns {[string, string][]} */
  get gradeOptions() {
    return gradeOptions(this.programme);
  }

  /** @template Answer @param {Promise<Answer>} change @returns {Promise<Answer>} */
  async after(change) {
    const answer = await change;
    await this.polling.now();
    return answer;
  }

  /** @param {Omit<Input<"change_class">, "code">} changes */
  change(changes) {
    return this.after(call("change_class", { code: this.code, ...changes }));
  }

  /** @param {string} id @param {Omit<Input<"change_pupil">, "code" | "id">} changes */
  changePupil(id, changes) {
    return this.after(call("change_pupil", { code: this.code, id, ...changes }));
  }
}

/** One of `gradeOptions`, which a control gives back as plain text. @param {string} value */
export function asGrade(value) {
  return /** @type {Grade} */ (value);
}

/** @param {Programme} programme @returns {[string, string][]} */
export function gradeOptions({ grades }) {
  return grades.map((grade) => [grade, t(`page_skills.grade.${grade}`)]);
}
