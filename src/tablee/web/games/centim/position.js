/** The race, a score and a hand, for the review. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { pile } from "../position.js";
import { Colours } from "./cards.js";
import { race } from "./race.js";

/** @type {import("../position.js").DrawPosition} */
export function position(seen, { cards, tapped }) {
  const view = /** @type {import("../../transport/operations.js").CentimView} */ (seen);
  const seat = view.seat ?? 0;
  const colours = new Colours(view.scores.length, []);
  const score = view.score_cards[seat - 1];
  const pawns = view.scores.map((points, index) => ({
    seat: index + 1,
    score: points,
    face: index + 1 === seat ? h("span.avatar", null, icon("star")) : h("span.avatar"),
    isMoving: index + 1 === seat,
  }));
  return [
    race({ name: "position", goal: view.options.goal, pawns }),
    score.length > 0 &&
      pile(t("page_coach.review.score"), score, tapped, (one) => [
        colours.laid(seat, one),
        `${one}`,
      ]),
    pile(t("page.table.hand"), view.hand, cards, (one) => [colours.held(seat, one), `${one}`]),
  ];
}
