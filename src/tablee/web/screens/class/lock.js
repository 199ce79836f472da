/** A few digits keep pupils out of their teacher's screens. The application holds the lock. */

import { openDialog, reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { deadEnd } from "../../lib/frame.js";
import { momentName } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { Entry } from "./parts.js";

const DIGITS = { inputmode: "numeric", pattern: "[0-9]{4,8}", maxlength: 8, autofocus: true };

/** The first time, she chooses the digits. @param {import("./teaching.js").Teaching} teaching */
export async function lock({ code, board }) {
  /** @param {string} [pin] */
  async function shut(pin) {
    await call("lock_class", { code, action: "lock", pin });
    reopen();
  }
  if (board.has_pin) return shut();
  const entry = new Entry();
  openDialog({
    title: () => t("page_class.lock.title"),
    body: () => [
      h("p", null, t("page_class.lock.about")),
      entry.render(t("page_class.lock.choose"), t("page_class.lock.lock"), shut, DIGITS),
    ],
  });
}

/** @param {string} code @returns {import("../../lib/app.js").Screen} */
export function lockedOut(code) {
  const entry = new Entry();
  /** @type {number | null} */
  let liftsAt = null;

  /** @param {string} pin */
  async function unlock(pin) {
    entry.text = "";
    await call("lock_class", { code, action: "unlock", pin });
    reopen();
  }
  async function forget() {
    liftsAt = (await call("lock_class", { code, action: "forget" })).lifts_at;
  }
  /** @param {number} seconds */
  const moment = (seconds) =>
    momentName(seconds, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return {
    render: () =>
      deadEnd(t("page_class.lock.locked"), null, [
        entry.render(t("page_class.lock.pin"), t("page_class.lock.unlock"), unlock, {
          ...DIGITS,
          type: "password",
        }),
        liftsAt
          ? h("p", { role: "status" }, t("page_class.lock.lifts", { when: moment(liftsAt) }))
          : button(t("page_class.lock.forgotten"), forget, { kind: "quiet" }),
      ]),
  };
}
