/** Everything around the stage: the race, the other players, the piles, the score and the hand. */

import { notify } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { avatar, place, rivals } from "../../table/players.js";
import { openCalculator } from "./calculator.js";
import { BACK } from "./cards.js";
import { openDiscards } from "./discards.js";
import { isPointed } from "./pointing.js";
import { stage } from "./stage.js";

/** @import {CentimDriver} from "./driver.js" */

const COUNTERS_SHOWN = 12;

/** @param {CentimDriver} driver */
export function layout(driver) {
  const { session } = driver;
  const isSolo = session.table.seats.length === 1;
  return h(
    ".centim",
    null,
    h(
      ".rivals",
      null,
      rivals(session).map((seat) => rival(driver, seat)),
      isSolo && solo(driver),
    ),
    track(driver),
    piles(driver),
    stage(driver),
    session.seat && [own(driver, session.seat), hand(driver, session.seat)],
  );
}

/** @param {CentimDriver} driver */
function track(driver) {
  const { seats } = driver.session.table;
  const { goal } = driver.view.options;
  return h(
    ".track",
    {
      "aria-hidden": true,
      "data-spot": "track",
      style: { "--lanes": seats.length, "--goal": goal },
    },
    h(
      ".ruler",
      null,
      [0, ...upTo(goal / 10)].map((tick) => h("span", { style: { "--at": tick * 10 } }, tick * 10)),
    ),
    seats.map((seat, index) =>
      h(
        `.lane.seat-${index + 1}`,
        {
          class: { mine: index + 1 === driver.session.seat },
          style: { "--at": driver.score(index + 1).value, "--lane": index },
        },
        avatar(seat, index + 1),
      ),
    ),
  );
}

/** @param {CentimDriver} driver */
function solo({ session, view, best }) {
  // Best scores are those of the usual race, and say nothing of another.
  const record = Object.keys(session.table.rules).length
    ? null
    : (best?.this_deal ?? best?.any_deal);
  return h(
    ".solo",
    null,
    h(
      ".counters",
      { role: "img", "aria-label": t("page_centim.turn", { round: view.round }) },
      upTo(Math.min(view.round, COUNTERS_SHOWN)).map((turn) =>
        card(`centim-blue-${((turn - 1) % 10) + 1}`),
      ),
    ),
    h(
      "p",
      null,
      session.table.deal && h("span", null, t("page_centim.deal", { deal: session.table.deal })),
      record &&
        h(
          "span",
          null,
          t(best?.this_deal ? "page_centim.best_on_deal" : "page_centim.best", { count: record }),
        ),
    ),
  );
}

/** @param {CentimDriver} driver @param {number} seat */
function rival(driver, seat) {
  const { value, cards, wins } = driver.score(seat);
  return place(
    driver.session,
    seat,
    h(
      ".score",
      {
        role: "img",
        "aria-label": t("page_centim.score", { score: value }),
        "data-spot": `score-${seat}`,
      },
      cards.length ? cards.map((one) => card(driver.colours.laid(seat, one))) : noScore(),
      wins && goal(value),
    ),
    h(".belongings", null, bid(driver, seat), driver.view.first === seat && token(seat)),
  );
}

/** Written out, since two cards cannot show all the digits of 100. @param {number} score */
function goal(score) {
  return h("span.mark.hundred", { "aria-hidden": true }, score);
}

function noScore() {
  return [0, 0].map((digit) => h("span.outline", { "aria-hidden": true }, digit));
}

/** @param {CentimDriver} driver @param {number} seat */
function bid({ view, shown }, seat) {
  const hasBid = view.has_bid[seat - 1] || shown.bidder === seat;
  const label =
    seat === view.seat && view.bid
      ? t("centim.event.own_bid", { card: view.bid })
      : t("page_centim.has_bid");
  return h(
    ".bid",
    { "data-spot": `bid-${seat}`, title: hasBid ? label : null },
    hasBid && card(BACK, label),
  );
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

/** @param {CentimDriver} driver */
function piles(driver) {
  const { view, colours } = driver;
  const top = colours.discards.at(-1);
  const tens = view.tens_on_top;
  const pileLabel = t(tens ? "page_centim.pile_with_tens" : "page_centim.pile", {
    size: view.pile_size,
    count: tens,
  });
  return h(
    ".piles",
    null,
    h(
      ".pile",
      null,
      h(
        ".stack",
        { "data-spot": "pile", role: "img", "aria-label": pileLabel, title: pileLabel },
        view.pile_size ? card(tens ? "centim-yellow-10" : BACK) : h("span.outline"),
        h("span.count", null, view.pile_size),
      ),
      h("small", { "aria-hidden": true }, t("page_centim.draw_pile")),
    ),
    h(
      ".pile",
      null,
      button(
        [
          top ? card(colours.discarded(top.value)) : h("span.outline"),
          h("span.count", null, view.discard.length),
        ],
        () => openDiscards(driver),
        {
          kind: "held.stack",
          "data-spot": "discard",
          "aria-label": t("page_centim.see_discards", { count: view.discard.length }),
        },
      ),
      h("small", { "aria-hidden": true }, t("page_centim.discard_pile")),
    ),
  );
}

/** @param {CentimDriver} driver @param {number} seat */
function own(driver, seat) {
  const { session, view } = driver;
  const turn = session.myTurn ? driver.turn : null;
  const { value, cards, wins } = driver.score(seat);
  const isLive = turn?.step === "add" || (turn?.step === "lay" && turn.adds);
  const calculate = () =>
    session.myTurn ? openCalculator() : notify(t("page_centim.calculator_later"));
  const scoreCards = cards.map((one, index) => {
    const tapped = Boolean(isLive && turn.tapped.has(index));
    return button(card(driver.colours.laid(seat, one)), () => turn?.touchScore(index), {
      kind: "held",
      key: index,
      off: !isLive,
      class: {
        tapped,
        lent: isLive && turn.slotOf("score", index) >= 0,
        hinted: isLive && !tapped && isPointed(turn, "score", index),
      },
      "aria-pressed": tapped,
      "aria-label": t(`page_centim.score_card.${index ? "units" : "tens"}`, { card: one }),
    });
  });
  return h(
    ".own",
    null,
    place(
      session,
      seat,
      h(
        ".score",
        {
          role: "group",
          "aria-label": t("page_centim.score", { score: value }),
          "data-spot": `score-${seat}`,
        },
        cards.length ? scoreCards : noScore(),
        wins && goal(value),
      ),
      h(
        ".belongings",
        null,
        bid(driver, seat),
        view.first === seat &&
          button(token(seat), calculate, {
            kind: "held",
            "aria-label": t("page_centim.calculator"),
            title: t("page_centim.calculator"),
          }),
      ),
    ),
  );
}

/** @param {CentimDriver} driver @param {number} seat */
function hand(driver, seat) {
  const { session, turn } = driver;
  const { hand: size } = driver.view.options;
  const props = {
    role: "group",
    "aria-label": t("page.table.hand"),
    "data-spot": `hand-${seat}`,
    style: { "--cards": size, "--columns": Math.ceil(size / 2) },
  };
  if (session.curtained)
    return h(
      ".hand",
      props,
      upTo(driver.view.hand_sizes[seat - 1]).map(() => card(BACK)),
    );
  const cards = driver.shown.hand ?? turn?.hand ?? driver.view.hand;
  return h(
    ".hand",
    props,
    cards.map((value, index) => handCard(driver, seat, value, index)),
  );
}

/** @param {CentimDriver} driver @param {number} seat @param {number} value @param {number} index */
function handCard({ session, turn: draft, colours }, seat, value, index) {
  const turn = session.myTurn ? draft : null;
  const mark = turn && markOf(turn, index);
  const off = !turn || turn.step === "draw" || (turn.step === "lay" && !turn.adds);
  return button(
    [card(colours.held(seat, value)), mark && h("span.mark", null, t(`page_centim.mark.${mark}`))],
    () => turn?.touchHand(index),
    {
      kind: "held",
      key: index,
      off,
      class: {
        raised: Boolean(mark),
        hinted: turn && !mark && isPointed(turn, "hand", index),
        used: mark === "add" && turn?.step === "lay",
        lent: turn?.step === "lay" && turn.slotOf("hand", index) >= 0,
      },
      "data-card": value,
      "aria-pressed": Boolean(mark),
      "aria-label": mark ? t(`page_centim.marked.${mark}`, { card: value }) : String(value),
    },
  );
}

/** @param {import("./turn.js").Turn} turn @param {number} index */
function markOf(turn, index) {
  if (!turn.laying) return turn.added.has(index) ? "add" : turn.offered === index ? "barter" : null;
  return turn.bid === index ? "bid" : turn.discards.has(index) ? "discard" : null;
}
