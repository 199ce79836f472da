/** What all the controls of a turn share: the pointing hand, and keeping to a lesson. */

import { button } from "../../lib/controls.js";
import { t } from "../../lib/words.js";
import { isOffLesson, pointedAt } from "./pointing.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Target} from "./pointing.js"
 * @import {Turn} from "./turn.js"
 */

/** @param {Turn} turn @param {Target} target @param {() => unknown} action */
export function guarded(turn, target, action) {
  return () => {
    if (turn.session.sending) return;
    if (!isOffLesson(turn, target)) return action();
    turn.tell(() => t("page_lessons.follow"));
    const { remark } = turn;
    turn.session.guide?.soon(() => {
      if (turn.remark === remark) turn.remark = null;
    });
  };
}

/**
 * @param {Turn} turn @param {Target} target @param {Child} label @param {() => unknown} action
 * @param {Parameters<typeof button>[2]} props
 */
export function control(turn, target, label, action, props) {
  return button(label, guarded(turn, target, action), {
    "data-point": pointedAt(turn) === target,
    ...props,
  });
}
