/** A line for each player, told apart by dashes and by its label as well as by colour. */

import { h, upTo } from "../../lib/dom.js";

const WIDTH = 420;
const HEIGHT = 200;
const MARGIN = { left: 36, right: 96, top: 12, bottom: 12 };
const LABEL_HEIGHT = 15;
const LABEL_LETTERS = 11; // narrow ones; any other may be twice as wide
const NARROW = /[a-ln-vx-zà-ÿ\d '()-]/;
const DASHES = ["", "9 5", "2 6", "12 5 2 5"];

/** @param {number[][]} history Each step's value for each seat. @param {string[]} names @param {string} caption */
export function chart(history, names, caption) {
  const highest = history.reduce((most, values) => Math.max(most, ...values), 1);
  const step =
    [5, 10, 25, 50, 100, 250, 500, 1000, 2500].find((size) => size * 4 >= highest) ?? highest;
  const lines = Math.ceil(highest / step);
  const right = WIDTH - MARGIN.right;
  /** @param {number} index */
  const x = (index) =>
    MARGIN.left + (index * (right - MARGIN.left)) / Math.max(1, history.length - 1);
  /** @param {number} value */
  const y = (value) =>
    HEIGHT - MARGIN.bottom - (value / (lines * step)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const ends = (history.at(-1) ?? []).map(y);
  const labels = spread(ends);
  return h(
    "figure.chart",
    null,
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption },
      [0, ...upTo(lines)].map((line) => [
        h("path.grid", { d: `M${MARGIN.left} ${y(line * step)}H${right}` }),
        h("text.scale", { x: MARGIN.left - 6, y: y(line * step) + 4 }, line * step),
      ]),
      names.map((name, seat) =>
        h(
          `g.seat-${seat + 1}`,
          null,
          h("polyline", {
            points: history.map((values, index) => `${x(index)},${y(values[seat])}`).join(" "),
            "stroke-dasharray": DASHES[seat % DASHES.length] || null,
          }),
          h("path.leader", { d: `M${right} ${ends[seat]}L${right + 12} ${labels[seat]}` }),
          h("circle", { cx: right, cy: ends[seat], r: 4.5 }),
          h("text", { x: right + 15, y: labels[seat] + 4 }, shorten(name)),
        ),
      ),
    ),
    h("figcaption", { "aria-hidden": true }, caption),
  );
}

/** Moves labels apart, as little as it takes. @param {number[]} heights */
function spread(heights) {
  const placed = [...heights];
  const order = heights.map((_, index) => index).sort((a, b) => heights[a] - heights[b]);
  order.forEach((index, rank) => {
    const lowest = HEIGHT - MARGIN.bottom - (order.length - 1 - rank) * LABEL_HEIGHT;
    const highest = rank ? placed[order[rank - 1]] + LABEL_HEIGHT : 0;
    placed[index] = Math.min(lowest, Math.max(highest, heights[index]));
  });
  return placed;
}

/** @param {string} name */
function shorten(name) {
  let room = LABEL_LETTERS;
  const fitting = [...name].filter((letter) => {
    room -= NARROW.test(letter) ? 1 : 2;
    return room >= 0;
  });
  return room < 0 ? `${fitting.slice(0, -1).join("")}…` : name;
}
