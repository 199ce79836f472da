/** Where the race's flags fly: each near its score, hiding as little as the room allows. */

/**
 * @import {Path, Point} from "./path.js"
 * @typedef {{x: number, y: number}} Spot
 * @typedef {Spot & {width: number, height: number}} Box Its middle, and its size.
 * @typedef {Spot & {foot: Point, width: number, heading: number, cost: number}} Planted
 */

const TARGET = 44; // pixels
const CLOTH = 0.7; // of a flag's height
// Costs, in flag widths of distance from the natural place.
const HIDING = 12;
const CROSSING = 1.5;
const KEPT = 40; // partial layouts

/** @param {Path} path @param {number[]} scores @param {Box[]} precious @returns {Planted[]} */
export function plant(path, scores, precious) {
  /** @type {{flags: Planted[], cost: number}[]} */
  let layouts = [{ flags: [], cost: 0 }];
  for (const score of scores) {
    const spots = spotsFor(path, score, precious);
    const longer = layouts.flatMap(({ flags, cost }) =>
      spots.map((spot) => ({ flags: [...flags, spot], cost: cost + costAmong(spot, flags) })),
    );
    layouts = longer.sort((one, other) => one.cost - other.cost).slice(0, KEPT);
  }
  return layouts[0].flags;
}

/** @param {Path} path @param {number} score @param {Box[]} precious @returns {Planted[]} */
function spotsFor(path, score, precious) {
  const width = Math.max(TARGET, 38 * path.scale);
  const foot = path.at(score);
  // On a bend, it leans in from the path.
  const lean = width / 2 + (foot.y < foot.level ? 14 * path.scale : 0);
  const natural = { x: foot.x + foot.heading * lean, y: foot.level - 34 * path.scale };
  /** @param {number} middle @param {number[]} steps @param {number} room */
  const around = (middle, steps, room) =>
    new Set(steps.map((step) => clamp(middle + step * width, width / 2, room - width / 2)));
  const across = Array.from({ length: 29 }, (_, place) => (place - 14) / 4);
  return [...around(natural.y, [0, -0.35, -0.7, -1.05], path.height)].flatMap((y) =>
    [...around(natural.x, across, path.width)].map((x) => {
      const cloth = { x, y, width, height: CLOTH * width };
      const hidden = precious.reduce((sum, thing) => sum + shareUnder(thing, cloth), 0);
      const cost = Math.hypot(x - natural.x, y - natural.y) / width + HIDING * hidden;
      return { x, y, foot, width, heading: x < foot.x ? -1 : 1, cost };
    }),
  );
}

/** Flags are buttons, so no two may overlap. @param {Planted} flag @param {Planted[]} others */
function costAmong(flag, others) {
  let cost = flag.cost;
  for (const { x, y, foot } of others) {
    if (Math.max(Math.abs(x - flag.x), Math.abs(y - flag.y)) < flag.width - 0.01) cost += 1000;
    if (foot.level === flag.foot.level && (x - flag.x) * (foot.x - flag.foot.x) < 0)
      cost += CROSSING;
  }
  return cost;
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

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
