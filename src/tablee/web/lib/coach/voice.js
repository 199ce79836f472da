/** The coach, who has the face of the wisest bot. */

import { picture } from "../art.js";
import { h } from "../dom.js";

export function coachFace(character = "Minerve") {
  return h("span.avatar.coach-face", { "aria-hidden": true }, picture(`face-${character}`));
}

/** @param {import("../dom.js").Child[]} words */
export function coachSays(...words) {
  return h(".coach-says", null, coachFace(), h(".coach-words", null, words));
}

/**
 * Whether the card at `index` is one of `chosen`. Of two equal cards, one chosen is the first.
 * @param {unknown[]} cards @param {number} index @param {unknown[]} chosen
 */
export function isChosen(cards, index, chosen) {
  /** @param {unknown[]} some */
  const copies = (some) => some.filter((card) => card === cards[index]).length;
  return copies(cards.slice(0, index)) < copies(chosen);
}
