/** A card that changes place on this screen is seen to slide there. */

import { isStill } from "../../lib/motion.js";

const SLIDE = { duration: 240, easing: "cubic-bezier(.3, .1, .2, 1)" };

/** Each card that can move carries `data-piece`, with the same name wherever it lies. */
function pieces() {
  const all = [...document.querySelectorAll("[data-piece]")];
  return new Map(all.map((piece) => [piece.getAttribute("data-piece"), piece]));
}

/** @param {() => void} change It redraws the screen. */
export function sliding(change) {
  if (isStill()) return change();
  const before = new Map([...pieces()].map(([name, one]) => [name, one.getBoundingClientRect()]));
  change();
  for (const [name, piece] of pieces()) {
    const [from, to] = [before.get(name), piece.getBoundingClientRect()];
    if (!from?.width || !to.width) continue;
    const across = from.x + from.width / 2 - to.x - to.width / 2;
    const down = from.y + from.height / 2 - to.y - to.height / 2;
    const transform = `translate(${across}px, ${down}px) scale(${from.width / to.width})`;
    if (across || down) piece.animate([{ transform }, { transform: "none" }], SLIDE);
  }
}
