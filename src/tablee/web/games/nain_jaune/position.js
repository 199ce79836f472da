/** A hand and the rank asked for, for the review. */

import { t } from "../../lib/words.js";
import { pile } from "../position.js";
import { cardName } from "./cards.js";

/** @type {import("../position.js").DrawPosition} */
export function position(view, { cards }) {
  const title = t(view.need ? "page_coach.review.need" : "page_coach.review.lead", view);
  return pile(title, view.hand, cards, (one) => [`card-${one}`, cardName(one)]);
}
