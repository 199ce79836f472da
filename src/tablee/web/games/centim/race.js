/** The race: a path from 0 to the goal, with the players' pawns on it, and flags to aim for. */

import { redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { hops, landing, meadow, stones } from "./meadow.js";
import { Path, spread } from "./path.js";
import { plantFlags } from "./planting.js";

/**
 * @import {Child, Props} from "../../lib/dom.js"
 * @import {Planted} from "./planting.js"
 *
 * @typedef {{seat: number, face: Child, score: number, isMoving?: boolean, pose?: "hopping" | "cheering"}} Pawn
 * @typedef {{score: number, isAim?: boolean, isReached?: boolean, choose?: () => unknown, props?: Props}} Flag
 *
 * @typedef {object} Race
 * @property {string} name Races of one name have one size.
 * @property {number} goal
 * @property {Pawn[]} pawns
 * @property {number[]} [stops] Of a sum's hops.
 * @property {boolean} [namesLanding] The last stop shows its number.
 * @property {Flag[]} [flags]
 */

/** @type {Map<string, {width: number, height: number}>} */
const sizes = new Map();
/** @type {Set<Element>} */
const watched = new Set();
const watcher = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes)
    if (target.isConnected) sizes.set(target.getAttribute("data-race") ?? "", contentRect);
  redraw();
});

/** The path winds to fill whatever room the style sheet gives it. */
function measure() {
  for (const box of watched) {
    if (box.isConnected) continue;
    watcher.unobserve(box);
    watched.delete(box);
  }
  for (const box of document.querySelectorAll("[data-race]")) {
    if (!watched.has(box)) watcher.observe(box);
    watched.add(box);
  }
}

/** @param {Race} race */
export function race({ name, goal, pawns, stops = [], namesLanding, flags = [] }) {
  queueMicrotask(measure);
  const size = sizes.get(name);
  const props = { "data-race": name, "data-spot": "track", class: { flagged: flags.length > 0 } };
  if (!size?.width) return h(".race", props);
  const path = Path.fitting(size.width, size.height, goal);
  const mover = pawns.find(({ isMoving }) => isMoving);
  const aim = flags.find(({ isAim }) => isAim);
  const standing = stand(path, pawns);
  const [width, height] = [30 * path.scale, 42 * path.scale];
  const figures = standing.map(({ x, y, pawn }) => ({
    x,
    y: y - 28 * path.scale,
    width,
    height,
    mover: pawn.isMoving ? path.at(pawn.score) : undefined,
  }));
  const scores = flags.map(({ score }) => score);
  const planted = plantFlags(path, scores, [...figures, { ...path.cup, width, height: width }]);
  const last = stops[stops.length - 1];
  return h(
    ".race",
    { ...props, style: { "--scale": path.scale } },
    h(
      "svg.meadow",
      { "aria-hidden": true },
      meadow(path, aim && mover && aim.score > mover.score ? [mover.score, aim.score] : null),
      planted.map(pole),
      stones(path),
    ),
    h(
      "svg.leaps",
      { "aria-hidden": true },
      hops(path, stops, figures),
      namesLanding && stops.length > 1 && last < goal && landing(path, last),
    ),
    // A new size is a new element, so that no pawn slides to its place.
    h(".pawns", { key: `${size.width} ${size.height}`, "aria-hidden": true }, standing.map(figure)),
    flags.map((flag, place) => banner(flag, planted[place], aim !== undefined)),
  );
}

/** @param {Path} path @param {Pawn[]} pawns */
function stand(path, pawns) {
  const wanted = pawns.map((pawn) => ({ ...path.at(pawn.score), pawn }));
  const apart = { across: 22 * path.scale, down: 24 * path.scale };
  return spread(wanted, apart, path.width);
}

/** @param {ReturnType<typeof stand>[number]} placed */
function figure({ x, y, pawn }) {
  return h(
    `.pawn.seat-${pawn.seat}`,
    {
      key: pawn.seat,
      class: { moving: pawn.isMoving },
      "data-spot": `pawn-${pawn.seat}`,
      "data-pose": pawn.pose,
      style: { transform: `translate(${x}px, ${y}px)` },
    },
    pawn.pose === "cheering" && sparks(),
    h(".figure", { key: `${pawn.score} ${pawn.pose}` }, pawn.face, h("span.bib", null, pawn.score)),
  );
}

function sparks() {
  const spark = (/** @type {number} */ number) =>
    h("i", { style: { "--angle": `${number * 36}deg` } });
  return h(".sparks", null, upTo(10).map(spark));
}

/** @param {Planted} planted */
function pole({ foot, x, y, heading, width }) {
  const d = `M${foot.x} ${foot.y}L${x - (heading * width) / 2} ${y + width / 4}v${-0.62 * width}`;
  return h("path.pole", { d });
}

/** @param {Flag} flag @param {Planted} planted @param {boolean} hasAim */
function banner(flag, { x, y, width, heading }, hasAim) {
  const cloth = h("span.cloth", { translate: "no" }, flag.score);
  const props = {
    key: `flag ${flag.score}`,
    class: {
      aim: flag.isAim,
      "passed-over": hasAim && !flag.isAim,
      reached: flag.isReached,
      leftward: heading < 0,
    },
    "data-flag": flag.score,
    style: { left: `${x - width / 2}px`, top: `${y - width / 2}px`, "--size": `${width}px` },
  };
  return flag.choose
    ? button(cloth, flag.choose, { ...props, ...flag.props, kind: "held.flag" })
    : h(".flag", { ...props, "aria-hidden": true }, cloth);
}
