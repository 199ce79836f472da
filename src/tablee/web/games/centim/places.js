/** What lies around the race: each player's score, bid and token, and the two piles. */

import { notify } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { place } from "../../table/players.js";
import { openCalculator } from "./calculator.js";
import { openDiscards } from "./discards.js";
import { scoreCards } from "./hand.js";
import { helpButton } from "./help.js";
import { fillSlot } from "./moving.js";
import { salvage } from "./tidying.js";

/** @import {CentimDriver} from "./driver.js" */

const COUNTERS_SHOWN = 8;

/** @param {CentimDriver} driver @param {number} seat */
export function rival(driver, seat) {
  const { cards } = driver.score(seat);
  return place(
    driver.session,
    seat,
    score(
      driver,
      seat,
      "img",
      cards.map((one) => card(driver.colours.laid(seat, one))),
    ),
    h(".belongings", null, bid(driver, seat), driver.holder === seat && token(seat)),
  );
}

/** @param {CentimDriver} driver @param {number} seat */
export function own(driver, seat) {
  const { session } = driver;
  const label = t("page_centim.calculator");
  const calculate = () =>
    session.myTurn ? openCalculator() : notify(t("page_centim.calculator_later"));
  const calculator = session.table.calculator
    ? button(token(seat), calculate, { kind: "held", "aria-label": label, title: label })
    : token(seat);
  return h(
    ".own",
    null,
    place(
      session,
      seat,
      score(driver, seat, "group", scoreCards(driver, seat, driver.score(seat).cards)),
      h(".belongings", null, driver.holder === seat && calculator, bid(driver, seat)),
      helpButton(session, seat),
    ),
  );
}

/** @param {CentimDriver} driver @param {number} seat @param {string} role @param {import("../../lib/dom.js").Children} cards */
function score(driver, seat, role, cards) {
  const { value, wins } = driver.score(seat);
  return h(
    ".score",
    { role, "aria-label": t("page_centim.score", { score: value }), "data-spot": `score-${seat}` },
    cards.length ? cards : [0, 0].map((zero) => h("span.outline", { "aria-hidden": true }, zero)),
    // Written out, since two cards cannot show all the digits of 100.
    wins && h("span.hundred", { "aria-hidden": true }, value),
  );
}

/** Face down for everyone: whoever is at the screen may not be who placed it. @param {CentimDriver} driver @param {number} seat */
function bid({ view, shown, back }, seat) {
  const hasBid = view.has_bid[seat - 1] || shown.bidder === seat;
  return h(".bid", { "data-spot": `bid-${seat}` }, hasBid && card(back, t("page_centim.has_bid")));
}

/** @param {number} seat */
function token(seat) {
  return picture("token", ".token", {
    role: "img",
    "aria-hidden": null,
    "aria-label": t("page_centim.token"),
    "data-spot": `token-${seat}`,
  });
}

/** The cards that count the turns, and the score to beat. @param {CentimDriver} driver */
export function solo({ session, view, best }) {
  // Best scores are those of the usual race, and say nothing of another.
  const isUsual = Object.keys(session.table.rules).length === 0;
  const count = isUsual ? (best?.this_deal ?? best?.any_deal) : null;
  const record = best?.this_deal ? "page_centim.best_on_deal" : "page_centim.best";
  return h(
    ".solo",
    null,
    h(
      ".counters",
      { role: "img", "aria-label": t("page_centim.turn", { round: view.round }) },
      upTo(view.round)
        .slice(-COUNTERS_SHOWN)
        .map((turn) => card(`centim-blue-${((turn - 1) % 10) + 1}`)),
    ),
    h(
      "p",
      null,
      session.table.deal && h("span", null, t("page_centim.deal", { deal: session.table.deal })),
      count && h("span", null, t(record, { count })),
    ),
  );
}

/** @param {CentimDriver} driver */
export function piles(driver) {
  const { view, colours, thrown } = driver;
  const tens = view.tens_on_top;
  const pileLabel = t(tens ? "page_centim.pile_with_tens" : "page_centim.pile", {
    size: view.pile_size,
    count: tens,
  });
  const offer = offerOfPile(driver);
  const earlier = offer?.card ?? colours.discards.at(-1)?.value;
  const top = (!offer && thrown.at(-1)) || (earlier && colours.discarded(earlier));
  return h(
    ".piles",
    null,
    h(
      ".stack",
      { "data-spot": "pile", role: "img", "aria-label": pileLabel, title: pileLabel },
      view.pile_size ? card(driver.back) : h("span.outline"),
      tens > 0 && h("span.next-ten", null, card("centim-yellow-10")),
      h("span.count", { "data-count": view.pile_size }),
      h("small", null, t("page_centim.draw_pile")),
    ),
    button(
      [
        top ? card(top) : h("span.outline"),
        h("span.count", { "data-count": view.discard.length + thrown.length }),
        h("small", null, offer?.caption ?? t("page_centim.discard_pile")),
      ],
      offer?.action ?? (() => openDiscards(driver)),
      {
        kind: "held.stack",
        class: { offering: Boolean(offer) },
        "data-spot": "discard",
        "aria-label": offer?.label ?? t("page_centim.see_discards", { count: view.discard.length }),
      },
    ),
  );
}

/**
 * What a house rule lets the mover take from the discard pile just now.
 * @param {CentimDriver} driver
 * @returns {{caption: string, label: string, action: () => unknown, card?: number} | null}
 */
function offerOfPile(driver) {
  const { myTurn: turn, view } = driver;
  if (!turn || !view.discard.length) return null;
  const { step, take, slots } = turn.draft;
  if (take) {
    const label = t("page_centim.untake", { card: take });
    return {
      caption: t("page_centim.taken"),
      label,
      card: take,
      action: () => salvage(turn, null),
    };
  }
  if (step === "tidy" && turn.preview.takes?.length) {
    const label = t("centim.rule.salvage.name");
    const action = () => openDiscards(driver, (value) => salvage(turn, value), turn.preview.takes);
    return { caption: label, label, action };
  }
  const index = slots.indexOf(null);
  if (step !== "lay" || !view.options.catch_up || index < 0) return null;
  const label = t("page_centim.borrow");
  const action = () =>
    openDiscards(driver, (value) => fillSlot(turn, { from: "discard", index, value }));
  return { caption: label, label, action };
}
