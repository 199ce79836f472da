/** The middle of the felt: the sum and the two slots, another player's sum, or the bids. */

import { attempt } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { avatar } from "../../table/players.js";
import { asDigit } from "./cards.js";
import { control, guarded } from "./controls.js";
import { finishShown } from "./finish.js";
import { emptySlot, touch } from "./moving.js";
import { pointedAt } from "./pointing.js";
import { toggleBid } from "./tidying.js";
import { cardTerms, equation, piece, sum, terms } from "./written-sum.js";

/**
 * @import {Pick} from "./draft.js"
 * @import {CentimDriver} from "./driver.js"
 * @import {Turn} from "./turn.js"
 */

/** @param {CentimDriver} driver */
export function bench(driver) {
  const { myTurn: turn } = driver;
  const body = driver.bids ? bidsShown(driver) : turn ? worked(turn) : watched(driver);
  return h(".bench", { "data-spot": "sum" }, body);
}

/** @param {Turn} turn */
function worked(turn) {
  const { draft } = turn;
  if (draft.step === "barter") return null;
  // A lesson shows the places for a bid only when it explains them.
  const mayBid = draft.laying?.may_bid && turn.driver.lessonMove?.bid !== null;
  if (draft.step === "tidy" && mayBid) return [proven(turn), bidding(turn)];
  if (draft.step === "tidy" && !turn.hasSum) return null;
  const reads = turn.help === "add" && turn.slots[0] ? turn.reached : draft.aim;
  return (
    finishShown(turn) ??
    equation(
      sumPlace(turn),
      [0, 1].map((place) => slot(turn, place)),
      draft.step === "tidy",
      reads,
    )
  );
}

/** @param {Turn} turn @param {Pick} pick */
function pictureOf({ driver: { colours }, seat }, { from, value }) {
  if (from === "discard") return colours.discarded(value);
  return from === "score" ? colours.laid(seat, value) : colours.held(seat, value);
}

/** @param {Turn} turn */
function sumPlace(turn) {
  const { draft } = turn;
  const isOpen = draft.step === "add";
  const isClosed =
    draft.aim !== null && (turn.help === "show" ? turn.reached >= draft.aim : !draft.aimsFirst);
  const cards = draft.sum.map((pick) => ({
    picture: pictureOf(turn, pick),
    worth: turn.worth(pick),
    isTapped: pick.from === "score",
    name: draft.laying ? undefined : `${pick.from} ${pick.index}`,
  }));
  const hasGap = !draft.laying && (!turn.hasSum || (isOpen && !isClosed));
  const written = terms(turn.score, cards, hasGap);
  if (draft.laying) return written;
  /** A card of the open sum is taken back by touching it. @param {MouseEvent} event */
  const onclick = ({ target }) => {
    const name = /** @type {Element} */ (target)
      .closest("[data-piece]")
      ?.getAttribute("data-piece");
    const pick = isOpen && draft.sum.find(({ from, index }) => name === `${from} ${index}`);
    return pick ? touch(turn, pick) : turn.change({ step: "add" });
  };
  return h(
    "button.button.held.sum-place",
    {
      type: "button",
      class: { lit: isOpen },
      "aria-pressed": isOpen,
      "aria-label": t("page_centim.sum_place", {
        terms: turn.terms.length ? turn.terms : [0],
      }),
      onclick: attempt(onclick),
    },
    written,
  );
}

/** @param {Turn} turn @param {number} place */
function slot(turn, place) {
  const { draft, preview, slots } = turn;
  const pick = slots[place];
  const name = t(`page_centim.slot.${place ? "units" : "tens"}`);
  const face = pick && asDigit(pictureOf(turn, pick));
  const isAutomatic = draft.laying || turn.help === "add";
  const held = pick && face && piece(face, isAutomatic ? undefined : `${pick.from} ${pick.index}`);
  const caption = h("small", { "aria-hidden": true }, name);
  if (isAutomatic) {
    const total = turn.hasSum && preview.total !== undefined ? String(turn.reached) : "";
    const digit = total && (place ? total.slice(-1) : total.slice(0, -1) || "0");
    const label = { role: "img", "aria-label": `${name} ${digit || "?"}` };
    return h(".slot", label, held || h("span.outline", null, digit || "?"), caption);
  }
  const action = () => (pick ? emptySlot(turn, place) : turn.change({ step: "lay" }));
  return button([held || h("span.outline", null, "?"), caption], guarded(turn, "slot", action), {
    kind: "held.slot",
    key: place,
    class: { wanted: draft.step === "lay" && slots.indexOf(null) === place },
    "aria-label": pick
      ? t("page_centim.slot.take_back", { slot: name, card: pick.value })
      : t("page_centim.slot.fill", { slot: name }),
  });
}

/** @param {Turn} turn */
function proven(turn) {
  return turn.hasSum && h(".proven", null, sum(turn.terms, turn.reached), icon("check"));
}

/** Above each card left over, the button that bids it. @param {Turn} turn */
function bidding(turn) {
  return h(
    ".bidding",
    { role: "group", "aria-label": t("page_centim.step.bid") },
    turn.hand.map((value, index) =>
      control(
        turn,
        `bid ${index}`,
        h("span.chip", null, picture("token"), h("small", null, t("page_centim.step.bid"))),
        () => toggleBid(turn, index),
        {
          kind: "held",
          key: index,
          "data-bid": value,
          "data-point": pointedAt(turn) === `bid ${index}`,
          "aria-pressed": turn.draft.bid === index,
          "aria-label": t("page_centim.bid_card", { card: value }),
        },
      ),
    ),
  );
}

/** @param {CentimDriver} driver */
function watched({ session, shown, colours }) {
  const advance = session.past ? ofKind(session.told, "advanced").at(0) : shown.advance;
  if (!advance) return null;
  const { seat, before, laid, score } = advance;
  const label = { role: "img", "aria-label": String(score) };
  return equation(
    terms(before, cardTerms(colours, seat, advance), false),
    h(
      ".slots",
      label,
      laid.map((value) => h(".slot", null, piece(colours.laid(seat, value)))),
    ),
    false,
    score,
  );
}

/** @param {CentimDriver} driver */
function bidsShown({ session, bids, colours }) {
  return h(
    ".bids",
    null,
    bids?.bids.map(
      (value, index) =>
        value &&
        h(
          ".shown-bid",
          { class: { winner: bids.first === index + 1 } },
          card(colours.held(index + 1, value)),
          avatar(session.table.seats[index], index + 1),
          bids.first === index + 1 && picture("token", ".token"),
        ),
    ),
  );
}
