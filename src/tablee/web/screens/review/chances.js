/** One player's chances from move to move, with a pin on each move that the review speaks of. */

import { h } from "../../lib/dom.js";
import { styled, t } from "../../lib/words.js";

/**
 * @typedef {{number: number, value: number}} Point
 * @typedef {{number: number, mark: string, isBest: boolean}} Pin
 */

const [WIDTH, HEIGHT] = [360, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, WIDTH - 16, 16, HEIGHT - 30];

/** Up is always good: a greater chance, or fewer turns. @param {string} measure @param {number[]} values */
function scale(measure, values) {
  if (measure === "chance") return { ticks: [0, 0.5, 1], style: ".0%" };
  const fewest = Math.floor(Math.min(...values));
  const half = Math.max(1, Math.ceil((Math.max(...values) - fewest) / 2));
  return { ticks: [fewest + 2 * half, fewest + half, fewest], style: undefined };
}

/** @param {string} measure @param {Point[]} points @param {Pin[]} pins */
export function chances(measure, points, pins) {
  const values = points.map(({ value }) => value);
  const { ticks, style } = scale(measure, values);
  const [first, last] = [points[0], points[points.length - 1]];
  /** @param {number} number */
  const x = (number) =>
    LEFT + ((number - first.number) * (RIGHT - LEFT)) / (last.number - first.number);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((value - ticks[0]) / (ticks[2] - ticks[0])) * (BOTTOM - TOP);
  const line = points.map(({ number, value }) => `${x(number)},${y(value)}`).join(" ");
  const figures = {
    first: first.value,
    last: last.value,
    lowest: Math.min(...values),
    highest: Math.max(...values),
  };
  return h(
    "svg.chances",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t(`page_coach.review.${measure}.told`, figures),
    },
    h("polygon", { points: `${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}` }),
    ticks.map((tick) => [
      h("path.grid", { d: `M${LEFT} ${y(tick)}H${RIGHT}` }),
      h("text.scale", { x: LEFT - 14, y: y(tick) + 4 }, styled(tick, style)),
    ]),
    h("polyline", { points: line }),
    h("text", { x: LEFT, y: HEIGHT - 4 }, t("page_coach.review.start")),
    h("text.scale", { x: RIGHT, y: HEIGHT - 4 }, t("page_coach.review.end")),
    pins.map(({ number, mark, isBest }) => {
      const point = points.find((other) => other.number >= number) ?? last;
      return h(
        "g.pin",
        { class: { best: isBest }, transform: `translate(${x(point.number)} ${y(point.value)})` },
        h("circle", { r: 11 }),
        h("text", { y: 5 }, mark),
      );
    }),
  );
}
