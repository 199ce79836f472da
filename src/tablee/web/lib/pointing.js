/** The hand that shows where to tap. It floats above each `data-point`, so that nothing can clip it. */

import { h, patch } from "./dom.js";

const SIZE_PX = 52;
const FOLLOW_MS = 120; // its target may be sliding into place
// The fingertip is at (19, 3).
const GLOVE =
  "M14.5 8a4.5 4.5 0 0 1 9 0v11.5c1.5-3.2 7-2.6 7.4 1.6 2-2.6 6.6-1.4 6.8 2.4 2.6-1.8 6.3-.3 6.3 3.5v5c0 4.5-1.5 7.5-4 10.5H19.5C15 39 10.5 35 6 29.5c-2.8-3.6 1.6-7.4 5-4.4l3.5 3.4z";
const KNUCKLES = "M23.5 19.5v6M30.9 21v5.5M37.7 23.5v4.5";

/** @type {import("./dom.js").VNode[]} */
let hands = [];
let timer = 0;

/** Goes in the topmost layer: the last dialog, if there is one. */
export function pointingLayer() {
  return h(".pointing", { "aria-hidden": true }, hands);
}

/** @param {ParentNode} scope */
export function point(scope) {
  clearTimeout(timer);
  const targets = [...scope.querySelectorAll("[data-point]")];
  hands = targets.flatMap((target) => handAt(target.getBoundingClientRect()) ?? []);
  for (const layer of document.querySelectorAll(".pointing")) {
    patch(layer, scope.contains(layer) ? hands : []);
  }
  if (targets.length) timer = setTimeout(() => point(scope), FOLLOW_MS);
}

/** It touches the target's edge, and leaves its words or its number in sight. @param {DOMRect} box */
function handAt(box) {
  if (!box.width) return null;
  const inset = Math.min(box.height * 0.25, 18);
  const isAbove = box.bottom - inset + SIZE_PX > innerHeight;
  const x = Math.min(box.left + box.width * (isAbove ? 0.62 : 0.55), innerWidth - SIZE_PX * 0.6);
  const y = isAbove ? box.top + inset : box.bottom - inset;
  return h(
    ".pointer",
    { class: { above: isAbove }, style: { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` } },
    h(
      "svg",
      { viewBox: "0 0 52 52" },
      h("path.glove", { d: GLOVE }),
      h("path", { d: KNUCKLES }),
      h("rect.cuff", { x: 17.5, y: 42, width: 24.5, height: 7.5, rx: 3 }),
    ),
  );
}
