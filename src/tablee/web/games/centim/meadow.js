/** The board of the race: its meadow, its path with a stone at every ten, and the hops of a sum. */

import { h, upTo } from "../../lib/dom.js";

/** @import {Path} from "./path.js" */

const COUNTABLE_STEP = 4.5; // pixels
const PLANTS = [tree, flowers, bush, pine, flowers, tree, bush, flowers, pine];

/** @param {Path} path @param {[from: number, to: number] | null} gap The stretch that is aimed over. */
export function meadow(path, gap) {
  const { goal, scale, outline: d } = path;
  const end = path.at(goal);
  const cup = 34 * scale;
  return [
    upTo(goal / 10 - 1).map((ten) => plant(path, ten)),
    h("path.verge", { d, "stroke-width": 25 * scale }),
    h("path.lane", { d, "stroke-width": 20 * scale }),
    gap &&
      h("path.stretch", {
        d,
        pathLength: goal,
        "stroke-width": 20 * scale,
        "stroke-dasharray": `0 ${gap[0]} ${gap[1] - gap[0]} ${goal}`,
      }),
    path.step >= COUNTABLE_STEP &&
      upTo(goal).map((score) => {
        const { x, y } = path.at(score);
        const size = Math.min(path.step / 4, 2.4 * scale);
        return h("circle.step", { cx: x, cy: y, r: score % 5 ? size : 1.6 * size });
      }),
    h("use", {
      href: "#trophy",
      x: end.x - cup / 2,
      y: end.y - cup - 8 * scale,
      width: cup,
      height: cup,
    }),
    [0, ...upTo(goal / 10)].map((ten) => stone(path, 10 * ten)),
  ];
}

/** @param {Path} path @param {number} score */
function stone(path, score) {
  const { x, y } = path.at(score);
  const isGoal = score === path.goal;
  const size = Math.max(0.9, Math.min(path.scale, path.step / 8));
  return h(
    "g.milestone",
    { class: { finish: isGoal }, transform: `translate(${x} ${y}) scale(${size})` },
    h("circle", { r: isGoal ? 14 : 11 }),
    h("text", { y: 4.5 }, score),
  );
}

/** @param {Path} path @param {number} ten */
function plant(path, ten) {
  const { x, y, side } = path.at(10 * ten + ((ten * 5) % 7) - 3);
  if (side[0] || path.pitch < 56) return null;
  const transform = `translate(${x} ${y - 17 * path.scale}) scale(${path.scale})`;
  return h("g.plant", { transform }, PLANTS[ten - 1]());
}

function tree() {
  return [
    h("path.trunk", { d: "M-1.5 0h3v-10h-3z" }),
    h("path.leaves", { d: "M-6-7a6 6 0 0 1-2-11 8 8 0 0 1 16 0 6 6 0 0 1-2 11z" }),
    h("path.fruit", { d: "M-4-13h.1M3-19h.1M5-11h.1" }),
  ];
}

function pine() {
  return [
    h("path.trunk", { d: "M-1.5 0h3v-6h-3z" }),
    h("path.needles", { d: "M-9-4-4-12h-3l7-14 7 14H4l5 8z" }),
  ];
}

function bush() {
  return h("path.leaves", { d: "M-11-1a5 5 0 0 1 3-8 7 7 0 0 1 13-1 5 5 0 0 1 6 9z" });
}

function flowers() {
  return [
    h("path.stems", { d: "M-7-1v-6M0-3v-8M7-1v-5" }),
    h("path.petals", { d: "M-7-8h.1M0-12h.1M7-7h.1" }),
    h("path.hearts", { d: "M-7-8h.1M0-12h.1M7-7h.1" }),
  ];
}

/** One arc for each card added. @param {Path} path @param {number[]} stops Where each one lands, after the start. */
export function hops(path, stops) {
  return stops.slice(1).map((end, index) => {
    const start = stops[index];
    if (start >= path.goal || end === start) return null;
    const [from, to] = [start, end].map((score) => beside(path, score, 8));
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const top = beside(path, (start + end) / 2, Math.min(32, 21 + length / 6));
    // Above a short hop stands the pawn.
    const label = length < 34 * path.scale ? beside(path, (start + end) / 2, -17) : top;
    const landing = path.at(end);
    const pull = `${2 * top.x - (from.x + to.x) / 2} ${2 * top.y - (from.y + to.y) / 2}`;
    return h(
      "g.leap",
      { key: `${start} ${end}` },
      h("path", {
        d: `M${from.x} ${from.y}Q${pull} ${to.x} ${to.y}`,
        pathLength: 1,
        "stroke-width": 3 * path.scale,
      }),
      end % 10 > 0 && h("circle", { cx: landing.x, cy: landing.y, r: 4.5 * path.scale }),
      length > 8 &&
        h(
          "text",
          {
            x: label.x,
            y: Math.min(label.y + 4, path.height - 3),
            "font-size": Math.max(13, 15 * path.scale),
          },
          `+${end - start}`,
        ),
    );
  });
}

/** @param {Path} path @param {number} score @param {number} distance From the middle of the path. */
function beside(path, score, distance) {
  const { x, y, side } = path.at(score);
  return { x: x + side[0] * distance * path.scale, y: y + side[1] * distance * path.scale };
}

/** @param {number} start @param {number[]} sizes @returns {number[]} The start, and each landing. */
export function stopsOf(start, sizes) {
  const stops = [start];
  for (const size of sizes) stops.push(stops[stops.length - 1] + size);
  return stops;
}

/** @param {{before: number, terms: number[]}} advance Its terms begin with any old score. */
export function stopsOfAdvance({ before, terms }) {
  return stopsOf(before, terms.slice(before ? 1 : 0));
}
