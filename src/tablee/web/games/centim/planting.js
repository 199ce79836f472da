/** Where the race's flags fly: each near its score, hiding as little as the room allows. */

import { clamp } from "../../lib/dom.js";

/**
 * @import {Path, Point} from "./path.js"
 * @typedef {{x: number, y: number}} Spot
 * @typedef {Spot & {width: number, height: number}} Box Its middle, and its size.
 * @typedef {Box & {mover?: Point}} Thing The trophy or a pawn. The mover's has the point on which it stands.
 * @typedef {Spot & {foot: Point, width: number, heading: number, cost: number}} Planted
 */

const TARGET = 44; // pixels
const CLOTH = 0.7; // of a flag's height
// A flag that is `n` widths from its natural place costs `n` squared, to be weighed against these.
const HIDING = { mover: 40, other: 9 };
const OUT_OF_ORDER = 8;

/** @param {Path} path @param {number[]} scores @param {Thing[]} things @returns {Planted[]} */
export function plantFlags(path, scores, things) {
  const choices = scores.map((score) =>
    spotsFor(path, score, things).sort((one, other) => one.cost - other.cost),
  );
  let best = { flags: /** @type {Planted[]} */ ([]), cost: Infinity };
  /** @param {Planted[]} flags @param {number} cost */
  const complete = (flags, cost) => {
    const [spots, ...later] = choices.slice(flags.length);
    if (!spots) best = { flags, cost };
    const atLeast = later.reduce((sum, [cheapest]) => sum + cheapest.cost, 0);
    for (const spot of spots ?? []) {
      if (cost + spot.cost + atLeast >= best.cost) return;
      const total = cost + costAmong(spot, flags);
      if (total + atLeast < best.cost) complete([...flags, spot], total);
    }
  };
  complete([], 0);
  return best.flags;
}

/** @param {Path} path @param {number} score @param {Thing[]} things @returns {Planted[]} */
function spotsFor(path, score, things) {
  const width = Math.max(TARGET, 38 * path.scale);
  const foot = path.at(score);
  // On a bend, it leans in from the path.
  const lean = width / 2 + (foot.y < foot.level ? 14 * path.scale : 0);
  const natural = { x: foot.x + foot.heading * lean, y: foot.level - 34 * path.scale };
  /** @param {number} middle @param {number[]} steps @param {number} room */
  const around = (middle, steps, room) =>
    new Set(steps.map((step) => clamp(middle + step * width, width / 2, room - width / 2)));
  const across = Array.from({ length: 41 }, (_, place) => (place - 20) / 4);
  return [...around(natural.y, [0, -0.35, -0.7, -1.05], path.height)].flatMap((y) =>
    [...around(natural.x, across, path.width)].map((x) => {
      const cloth = { x, y, width, height: CLOTH * width };
      let cost = (Math.hypot(x - natural.x, y - natural.y) / width) ** 2;
      for (const { mover, ...thing } of things) {
        cost += shareUnder(thing, cloth) * (mover ? HIDING.mover : HIDING.other);
        if (mover && isOutOfOrder({ x, foot }, { x: thing.x, foot: mover })) cost += OUT_OF_ORDER;
      }
      return { x, y, foot, width, heading: x < foot.x ? -1 : 1, cost };
    }),
  );
}

/** Flags are buttons, so no two may overlap. @param {Planted} flag @param {Planted[]} others */
function costAmong(flag, others) {
  let cost = flag.cost;
  for (const other of others) {
    const apart = Math.max(Math.abs(other.x - flag.x), Math.abs(other.y - flag.y));
    if (apart < flag.width - 0.01) cost += 1000;
    if (isOutOfOrder(flag, other)) cost += OUT_OF_ORDER;
  }
  return cost;
}

/** A row is a number line. @param {{x: number, foot: Point}} one @param {typeof one} other */
function isOutOfOrder(one, other) {
  return one.foot.level === other.foot.level && (one.x - other.x) * (one.foot.x - other.foot.x) < 0;
}

/** @param {Box} thing @param {Box} cover */
function shareUnder(thing, cover) {
  /** @param {"x" | "y"} axis @param {"width" | "height"} size */
  const share = (axis, size) => {
    const reach = (thing[size] + cover[size]) / 2 - Math.abs(thing[axis] - cover[axis]);
    return clamp(reach, 0, Math.min(thing[size], cover[size])) / thing[size];
  };
  return share("x", "width") * share("y", "height");
}
