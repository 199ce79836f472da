/** One child over time: her share of right answers, day by day, for one skill or for all. */

import { openDialog } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { dayName } from "../../lib/time.js";
import { styled, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { namedMenu } from "./parts.js";

/**
 * @typedef {import("../../transport/operations.js").Curve} Curve
 * @typedef {{day: string, tried: number, right: number, helped: number}} Day
 */

const [WIDTH, HEIGHT] = [420, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [58, 390, 12, 162];
const EVERY_SKILL = "";

/** @param {import("./teaching.js").Teaching} teaching @param {import("./grid.js").Row} pupil */
export async function openCurve(teaching, { id, name, group, next }) {
  const { code, board, programme } = teaching;
  const { days, checks, undated } = await call("see_curve", { code, id });
  const grade = board.groups.find((one) => one.name === group)?.grade ?? teaching.grade;
  const expected = programme.check_expected[grade];
  const worked = programme.skills.filter((skill) => days.some((day) => day.skill === skill));
  /** @param {string} skill */
  const skillName = (skill) => t(skill ? `page_skills.skill.${skill}` : "page_class.curve.all");
  let shown = EVERY_SKILL;

  const overTime = () => {
    const points = byDay(days.filter(({ skill }) => !shown || skill === shown));
    return [
      namedMenu(
        t("page_class.activity.skill"),
        [EVERY_SKILL, ...worked].map((skill) => [skill, skillName(skill)]),
        shown,
        (skill) => {
          shown = skill;
        },
      ),
      chart(points),
      figures(newestFirst(points)),
    ];
  };
  openDialog({
    title: () => t("page_class.curve.title", { name }),
    wide: true,
    body: () => [
      next && h("p", null, t("page_class.curve.next", { skill: skillName(next) })),
      days.length > 0 ? overTime() : h("p.hint", null, t("page_class.curve.nothing")),
      checks.length > 0 && [
        h("h3", null, t("page_class.curve.checks")),
        figures(newestFirst(checks)),
        expected && h("p.hint", null, t("page_class.curve.expected", { count: expected, grade })),
      ],
      undated.some(({ tried }) => tried) && [
        h("h3", null, t("page_class.curve.undated")),
        figures(
          undated
            .filter(({ tried }) => tried)
            .map((old) => ({ ...old, label: t(`page_sums.kind.${old.kind}`) })),
        ),
      ],
    ],
  });
}

/** @param {Curve["days"]} rows Oldest first. @returns {Day[]} */
function byDay(rows) {
  /** @type {Map<string, Day>} */
  const days = new Map();
  for (const { day, tried, right, helped } of rows) {
    const sum = days.get(day) ?? { day, tried: 0, right: 0, helped: 0 };
    days.set(day, {
      day,
      tried: sum.tried + tried,
      right: sum.right + right,
      helped: sum.helped + helped,
    });
  }
  return [...days.values()].filter(({ tried }) => tried);
}

/** @param {readonly {day: string, tried: number, right: number}[]} days */
function newestFirst(days) {
  return days.map((one) => ({ ...one, label: dayName(one.day) })).reverse();
}

/** @param {{label: string, tried: number, right: number, helped?: number}[]} rows */
function figures(rows) {
  return h(
    "ul.day-figures",
    null,
    rows.map(({ label, right, tried, helped = 0 }) =>
      h(
        "li",
        null,
        h("small.hint", null, label),
        h("strong", null, t("page_progress.sum", { right, tried })),
        helped > 0 && h("small.hint", null, t("page_class.now.helped", { count: helped })),
      ),
    ),
  );
}

/** The days lie as far apart as they were. The same figures follow it as text. @param {Day[]} days */
function chart(days) {
  const times = days.map(({ day }) => Date.parse(day));
  const span = times[times.length - 1] - times[0];
  /** @param {number} index */
  const x = (index) => LEFT + (RIGHT - LEFT) * (span ? (times[index] - times[0]) / span : 0.5);
  /** @param {number} share */
  const y = (share) => BOTTOM - (BOTTOM - TOP) * share;
  const points = days.map(({ right, tried }, index) => [x(index), y(right / tried)]);
  return h(
    "svg.curve",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("page_class.curve.chart") },
    [0, 0.5, 1].map((share) => [
      h("line", { x1: LEFT - 10, x2: RIGHT + 10, y1: y(share), y2: y(share) }),
      h("text", { x: LEFT - 15, y: y(share) + 4, "text-anchor": "end" }, styled(share, ".0%")),
    ]),
    h("polyline", { points: points.join(" ") }),
    points.map(([cx, cy]) => h("circle", { cx, cy, r: days.length > 30 ? 3 : 5 })),
    [...new Set([0, days.length - 1])].map((index) =>
      h("text", { x: x(index), y: HEIGHT - 6, "text-anchor": "middle" }, dayName(days[index].day)),
    ),
  );
}
