/** A position of each game, drawn small, with the cards of one move picked out. */

import { Colours } from "../games/centim/cards.js";
import { cardName } from "../games/nain_jaune/cards.js";
import { card } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isChosen } from "./voice.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {Moment} from "./review.js"
 */

/**
 * @template Card
 * @param {string} title @param {Card[]} cards @param {Card[]} chosen
 * @param {(card: Card) => [picture: string, name: string]} look
 */
function pile(title, cards, chosen, look) {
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

/** @type {Record<string, (view: any, moment: Moment) => Child>} */
export const POSITIONS = {
  centim(view, { cards, tapped }) {
    const { seat } = view;
    const colours = new Colours(view.scores.length, []);
    const score = view.score_cards[seat - 1];
    return [
      score.length > 0 &&
        pile(t("page_coach.review.score"), score, tapped, (one) => [
          colours.laid(seat, one),
          `${one}`,
        ]),
      pile(t("page.table.hand"), view.hand, cards, (one) => [colours.held(seat, one), `${one}`]),
    ];
  },
  "nain-jaune"(view, { cards }) {
    const title = t(view.need ? "page_coach.review.need" : "page_coach.review.lead", view);
    return pile(title, view.hand, cards, (one) => [`card-${one}`, cardName(one)]);
  },
};
