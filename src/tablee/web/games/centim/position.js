/** A score and a hand, for the review. */

import { t } from "../../lib/words.js";
import { pile } from "../position.js";
import { Colours } from "./cards.js";

/** @type {import("../position.js").DrawPosition} */
export function position(seen, { cards, tapped }) {
  const view = /** @type {import("../../transport/operations.js").CentimView} */ (seen);
  const seat = view.seat ?? 0;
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
}
