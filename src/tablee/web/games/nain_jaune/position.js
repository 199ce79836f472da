/** A hand and the rank asked for, for the review. */

import { t } from "../../lib/words.js";
import { pile } from "../position.js";
import { cardName } from "./cards.js";

/** @type {import("../position.js").DrawPosition} */
export function position(seen, { cards }) {
  const view = /** @type {import("../../transport/operations.js").NainJauneView} */ (seen);
  const title = t(view.need ? "page_coach.review.need" : "page_coach.review.lead", view);
  return pile(title, view.hand, cards, (one) => [`card-${one}`, cardName(one)]);
}
