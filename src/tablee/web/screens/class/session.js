/** The tab from which a lesson is run: what the class does now, and on which devices. */

import { go } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { say, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { openClassPrinting, savePlan } from "../shared/class-printing.js";
import { activityName, give, openActivityForm } from "./activity.js";
import { devices } from "./devices.js";
import { classTables, whoHasDone } from "./overview.js";
import { panel } from "./parts.js";
import { RosterForm } from "./roster.js";

/**
 * @import {Activity, Teaching} from "./teaching.js"
 * @typedef {Awaited<import("../../transport/index.js").Outcome<"list_sequences">>["lessons"][number]} Lesson
 */

/** @param {Teaching} teaching */
export async function openSessionTab(teaching) {
  const { lessons } = await call("list_sequences", {});
  const roster = new RosterForm(teaching);
  /** @type {string} */
  let grade = teaching.grade;

  const grades = () =>
    h(
      ".pills",
      { role: "group", "aria-label": t("page_class.options.grade") },
      teaching.gradeOptions.map(([value, label]) =>
        button(
          label,
          () => {
            grade = value;
          },
          { kind: "pill", "aria-pressed": value === grade },
        ),
      ),
    );
  return () => {
    const { board } = teaching;
    return [
      board.pupils.length === 0 && panel("roster", roster.render()),
      h(
        ".class-columns.with-side",
        null,
        h(
          ".class-column",
          null,
          now(teaching, lessons),
          classTables(board),
          panel(
            "lessons",
            grades(),
            h(
              "ol.lesson-list",
              null,
              lessons.filter((one) => one.grade === grade).map((one) => tile(teaching, one)),
            ),
          ),
        ),
        h(".class-column", null, devices(teaching), besides(teaching)),
      ),
    ];
  };
}

/** @param {Teaching} teaching @param {readonly Lesson[]} lessons */
function now(teaching, lessons) {
  const { activity, lesson: id } = teaching.board;
  if (!activity) return null;
  const lesson = lessons.find((one) => one.id === id);
  return panel(
    "now",
    lesson && h("h3", null, say(lesson.title)),
    h("p", null, activityName(activity)),
    whoHasDone(teaching.board),
    h(
      ".pills",
      null,
      lesson &&
        button(t("page_class.lessons.project"), () => project(teaching, lesson), {
          icon: "screen",
        }),
      button(t("page_class.activity.stop"), () => give(teaching, null)),
    ),
  );
}

/** @param {Teaching} teaching @param {Lesson} lesson */
function project({ code }, { id }) {
  go(`/projector/lesson/${id}/${code}`);
}

/** @param {Teaching} teaching @param {Lesson} lesson */
function tile(teaching, lesson) {
  const { id, number, title, aim } = lesson;
  const activity = /** @type {Activity} */ (lesson.activity);
  const isOn = teaching.board.lesson === id && teaching.board.activity !== null;
  /** @param {string} deed @param {() => unknown} action @param {object} options */
  const act = (deed, action, options) =>
    button(t(`page_class.lessons.${deed}`), action, {
      "aria-label": t(`page_class.lessons.${deed}_one`, { number }),
      ...options,
    });
  return h(
    "li.lesson-tile",
    { key: id, "aria-current": isOn || null },
    h("span.lesson-number", null, number),
    h("h3", null, say(title)),
    h("p.hint", null, say(aim)),
    h(
      ".pills",
      null,
      act("start", () => give(teaching, activity, id), { kind: "primary", icon: "play" }),
      act("project", () => project(teaching, lesson), { kind: "quiet" }),
      act("plan", () => savePlan(id), { kind: "quiet" }),
    ),
  );
}

/** @param {Teaching} teaching */
function besides(teaching) {
  const { code, grade } = teaching;
  return panel(
    "besides",
    h(
      ".menu",
      null,
      button(t("page_class.activity.other"), () => openActivityForm(teaching), { icon: "star" }),
      button(t("page_class.no_class.project"), () => go("/projector"), { icon: "screen" }),
      button(t("page_class.besides.print"), () => openClassPrinting({ code, grade }), {
        icon: "print",
      }),
    ),
  );
}
