/** The board of the race: its meadow, its path with a stone at every ten, and the hops of a sum. */

import { clamp, h, upTo } from "../../lib/dom.js";

/**
 * @import {Path} from "./path.js"
 * @typedef {{x: number, y: number}} Spot
 */

const COUNTABLE_STEP = 4.5; // pixels
const PLANTS = [tree, flowers, bush, pine, flowers, tree, bush, flowers, pine];

/** @param {Path} path @param {[from: number, to: number] | null} gap The stretch that is aimed over. */
export function meadow(path, gap) {
  const { goal, scale, outline: d } = path;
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
      x: path.cup.x - cup / 2,
      y: path.cup.y - cup / 2,
      width: cup,
      height: cup,
    }),
  ];
}

/** @param {Path} path */
export function stones(path) {
  return [0, ...upTo(path.goal / 10)].map((ten) => stone(path, 10 * ten));
}

/** @param {Path} path @param {number} score */
function stone(path, score) {
  const { x, y } = path.at(score);
  const isGoal = score === path.goal;
  const size = Math.max(0.9, Math.min(1.15 * path.scale, path.step / 7));
  return h(
    "g.milestone",
    { class: { finish: isGoal }, transform: `translate(${x} ${y}) scale(${size})` },
    h("circle", { r: isGoal ? 14 : 11 }),
    h("text", { y: 4.5 }, score),
  );
}

/** @param {Path} path @param {number} ten */
function plant(path, ten) {
  const { x, y, level } = path.at(10 * ten + ((ten * 5) % 7) - 3);
  if (y !== level || path.pitch < 56) return null;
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

/**
 * One arc for each card added. Its label goes above or below it, wherever it covers nothing.
 * @param {Path} path @param {number[]} stops Where each one lands, after the start.
 * @param {Spot[]} figures The middle of each pawn.
 */
export function hops(path, stops, figures) {
  const taken = [...figures, path.at(path.goal)];
  /** @param {Spot} spot */
  const isClear = ({ x, y }) =>
    taken.every((other) => Math.hypot(other.x - x, other.y - y) > 21 * path.scale);
  return stops.slice(1).map((end, index) => {
    const start = stops[index];
    if (start >= path.goal || end === start) return null;
    const [from, to] = [path.at(start), path.at(end)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const off = awayFrom(path, from, to);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    // Down a bend, a high arc would cross its neighbours.
    const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    const rise = isSteep ? 7 : Math.min(32, 20 + length / 6);
    const [leaves, pull, lands] = [off(from, 7), off(middle, 2 * rise - 7), off(to, 7)];
    const label = [off(middle, rise), off(middle, -17)]
      .map(({ x, y }) => ({
        x: clamp(x, 14, path.width - 14),
        y: clamp(y, 9, path.height - 7),
      }))
      .find(isClear);
    if (label) taken.push(label);
    return h(
      "g.leap",
      { key: `${start} ${end}` },
      h("path", {
        d: `M${leaves.x} ${leaves.y}Q${pull.x} ${pull.y} ${lands.x} ${lands.y}`,
        pathLength: 1,
        "stroke-width": 3 * path.scale,
      }),
      end % 10 > 0 && h("circle", { cx: to.x, cy: to.y, r: 4.5 * path.scale }),
      label &&
        h(
          "text",
          {
            x: label.x,
            y: label.y + 4,
            "font-size": Math.max(13, 15 * path.scale),
          },
          `+${end - start}`,
        ),
    );
  });
}

/** The number on which a sum has landed. @param {Path} path @param {number} score */
export function landing(path, score) {
  const { x, y } = path.at(score);
  return h(
    "g.landing",
    { transform: `translate(${x} ${y}) scale(${Math.max(0.9, path.scale)})` },
    h("circle", { r: 12 }),
    h("text", { y: 4.5 }, score),
  );
}

/**
 * Moves a point square to a hop: upwards, or into the board where the hop goes down a bend.
 * @param {Path} path @param {Spot} from @param {Spot} to
 * @returns {(spot: Spot, distance: number) => Spot}
 */
function awayFrom(path, from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const way = Math.abs(down) > 0.75 ? -down : across * (path.width / 2 - from.x);
  const reach = Math.sign(way) * path.scale;
  return ({ x, y }, distance) => ({
    x: x + across * reach * distance,
    y: y + down * reach * distance,
  });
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
