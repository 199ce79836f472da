/** A position drawn small for the review, with the cards of one move picked out. */

import { card } from "../lib/art.js";
import { isChosen } from "../lib/coach/voice.js";
import { h } from "../lib/dom.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {GameView, Moment} from "../transport/operations.js"
 * @typedef {(view: GameView, moment: Moment) => Child} DrawPosition
 */

/**
 * @template Card
 * @param {string} title @param {Card[]} cards @param {unknown[]} chosen
 * @param {(card: Card) => [picture: string, name: string]} look
 */
export function pile(title, cards, chosen, look) {
  return h(
    ".position-pile",
    null,
    h(
      ".position-cards",
      null,
      cards.map((one, index) =>
        h("span", { class: { hinted: isChosen(cards, index, chosen) } }, card(...look(one))),
      ),
    ),
    h("small", null, title),
  );
}
