/** The hand that shows where to tap. It floats above each `data-point`, so that nothing can clip it. */

import { h, patch } from "./dom.js";

const FOLLOW_MS = 120; // its target may be sliding into place
const FOLLOWS = 8; // looks at a target that has not moved, before they grow rare
const RESTING_MS = 1500;
const PALM = { across: 6, down: 28, radius: 22 }; // pixels, from the fingertip
/** A turn in degrees, and where the finger touches, across and down its target. The best first. */
const POSES = [
  [-18, 0.55, 1],
  [-40, 1, 1],
  [-80, 1, 0.6],
  [40, 0, 1],
  [80, 0, 0.6],
  [-155, 0.7, 0],
  [155, 0.3, 0],
];
// The fingertip is at (19, 3).
const GLOVE =
  "M14.5 8a4.5 4.5 0 0 1 9 0v11.5c1.5-3.2 7-2.6 7.4 1.6 2-2.6 6.6-1.4 6.8 2.4 2.6-1.8 6.3-.3 6.3 3.5v5c0 4.5-1.5 7.5-4 10.5H19.5C15 39 10.5 35 6 29.5c-2.8-3.6 1.6-7.4 5-4.4l3.5 3.4z";
const KNUCKLES = "M23.5 19.5v6M30.9 21v5.5M37.7 23.5v4.5";

/** @type {import("./dom.js").VNode[]} */
let hands = [];
let timer = 0;
let again = () => {};

addEventListener("scroll", () => again(), { capture: true, passive: true });

/** Goes in the topmost layer: the last dialog, if there is one. */
export function pointingLayer() {
  return h(".pointing", { "aria-hidden": true }, hands);
}

/** A `data-point="alone"` sends the other hands away. @param {ParentNode} scope */
export function point(scope) {
  const alone = scope.querySelector("[data-point=alone]");
  const targets = alone ? [alone] : [...scope.querySelectorAll("[data-point]")];
  /** @param {string | null} before @param {number} looks */
  const follow = (before, looks) => {
    clearTimeout(timer);
    const now = JSON.stringify(targets.map((target) => target.getBoundingClientRect()));
    if (now !== before || looks === FOLLOWS) {
      hands = targets.flatMap((target, index) => handAt(target, index, scope) ?? []);
      for (const layer of document.querySelectorAll(".pointing"))
        patch(layer, scope.contains(layer) ? hands : []);
    }
    const still = now === before ? looks + 1 : 0;
    if (targets.length)
      timer = setTimeout(() => follow(now, still), still > FOLLOWS ? RESTING_MS : FOLLOW_MS);
  };
  again = () => follow(null, 0);
  again();
}

/** It comes from the side where it hides least. @param {Element} target @param {number} index @param {ParentNode} scope */
function handAt(target, index, scope) {
  const box = partInSight(target);
  if (!box) return null;
  const others = [...scope.querySelectorAll("button, .prompt, .place")]
    .filter((other) => !other.contains(target) && !target.contains(other))
    .map((other) => other.getBoundingClientRect());
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const [insetX, insetY] = [box.width, box.height].map((side) => Math.min(side * 0.28, 18));
  const poses = POSES.map(([turn, across, down], rank) => {
    const x = Math.round(box.left + insetX + across * (box.width - 2 * insetX));
    const y = Math.round(box.top + insetY + down * (box.height - 2 * insetY));
    const palm = palmAt(x, y, turn);
    const hidden = others.reduce((sum, other) => sum + share(palm, other), 0);
    const astray = 20 * (1 - share(palm, screen)) + (isAt(target, x, y) ? 0 : 50);
    return { x, y, turn, cost: astray + hidden + rank * 0.05 };
  });
  const { x, y, turn } = poses.reduce((best, pose) => (pose.cost < best.cost ? pose : best));
  return h(
    ".pointer",
    // A hand that has moved is a new one, and taps a few times again.
    { key: `${index} ${x} ${y}`, style: { left: `${x}px`, top: `${y}px`, "--turn": `${turn}deg` } },
    h(
      "svg",
      { viewBox: "0 0 52 52" },
      h("path.glove", { d: GLOVE }),
      h("path", { d: KNUCKLES }),
      h("rect.cuff", { x: 17.5, y: 42, width: 24.5, height: 7.5, rx: 3 }),
    ),
  );
}

/** The next row of cards may lie over a card's foot. @param {Element} target */
function partInSight(target) {
  const box = target.getBoundingClientRect();
  if (!box.width) return null;
  for (let height = box.height; height > 8; height -= 6) {
    if (isAt(target, box.left + box.width / 2, box.top + height - 2))
      return new DOMRect(box.left, box.top, box.width, height);
  }
  return box;
}

/** @param {Element} target @param {number} x @param {number} y */
function isAt(target, x, y) {
  return (target.closest("button") ?? target).contains(document.elementFromPoint(x, y));
}

/** @param {number} x @param {number} y @param {number} turn */
function palmAt(x, y, turn) {
  const { across, down, radius } = PALM;
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((turn * Math.PI) / 180));
  const [left, top] = [x + across * cos - down * sin, y + across * sin + down * cos];
  return new DOMRect(left - radius, top - radius, 2 * radius, 2 * radius);
}

/** How much of `palm` is over `box`, from 0 to 1. @param {DOMRect} palm @param {DOMRect} box */
function share(palm, box) {
  const width = Math.min(palm.right, box.right) - Math.max(palm.left, box.left);
  const height = Math.min(palm.bottom, box.bottom) - Math.max(palm.top, box.top);
  return (Math.max(width, 0) * Math.max(height, 0)) / (palm.width * palm.height);
}
