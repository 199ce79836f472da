/** What winning takes, drawn as a sum: the cards in hand are ticked, the others are ghosts. */

import { isChosen } from "../../lib/coach/voice.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { equation, piece, terms } from "./written-sum.js";

/** @import {Turn} from "./turn.js" */

/** It stands in for the empty sum, or for one that reaches a goal that cannot be laid. @param {Turn} turn */
export function finishShown(turn) {
  const { draft, preview, seat, view } = turn;
  const { colours } = turn.driver;
  const { finish, goal_cards: goalCards = [] } = preview;
  const isWaiting = turn.shouldWait && !turn.hasSum && !draft.slots.some(Boolean);
  if (!finish || draft.step !== "add") return null;
  const isReached = turn.isDeadEnd && turn.reached === view.options.goal && turn.help !== "find";
  const isSameSum = `${preview.added} ${preview.tapped}` === `${finish.add} ${finish.tap}`;
  if (!isWaiting && !(isReached && isSameSum)) return null;
  const added = finish.add.map((value, at) => ({
    picture: colours.held(seat, value),
    worth: value,
    isTapped: false,
    has: !isChosen(finish.add, at, finish.to_add),
  }));
  const tapped = finish.tap.map((value) => ({
    picture: colours.laid(seat, value),
    worth: preview.tap_worth?.[turn.scoreCards.indexOf(value)] ?? 0,
    isTapped: true,
    has: true,
  }));
  const laid = goalCards.map((value, at) =>
    h(
      ".slot",
      { "data-has": isChosen(goalCards, at, finish.to_lay) ? "no" : "yes" },
      piece(colours.held(seat, value)),
    ),
  );
  const label = t("page_centim.lacking", { cards: [...finish.to_add, ...finish.to_lay] });
  return h(
    ".to-win",
    { role: "img", "aria-label": label },
    equation(terms(turn.score, [...added, ...tapped], false), laid, true, view.options.goal),
  );
}
