/** The middle of the table: the guided turn, another player's sum, or the bids. */

import { card } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { avatar, curtainButton, story } from "../../table/players.js";
import { asDigit } from "./cards.js";
import { openDiscards } from "./discards.js";
import { lacksCards } from "./pointing.js";
import { askTotal, cardsOfSum, sum, unbegun, written } from "./written-sum.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {CentimDriver} from "./driver.js"
 * @import {Turn} from "./turn.js"
 */

const STEPS = ["add", "lay", "bid", "discard", "draw"];

/** @param {CentimDriver} driver */
export function stage(driver) {
  const { session, turn } = driver;
  const body = driver.bids
    ? bidsShown(driver)
    : turn && session.myTurn
      ? guided(driver, turn)
      : watching(driver);
  return h(
    "section.stage",
    {
      "data-spot": "stage",
      "data-step": session.myTurn && !session.sending && turn?.step,
      class: { mine: session.myTurn },
    },
    body,
  );
}

/** @param {CentimDriver} driver @param {string} current */
function steps({ session }, current) {
  const shown = STEPS.filter((step) => step !== "bid" || session.table.seats.length > 1);
  return h(
    "ol.steps",
    { "aria-label": t("page_centim.steps"), "data-spot": "steps" },
    shown.map((step, index) =>
      h(
        "li",
        {
          "aria-current": step === current ? "step" : null,
          class: { done: index < shown.indexOf(current) },
        },
        t(`page_centim.step.${step}`),
      ),
    ),
  );
}

/** @param {CentimDriver} driver */
function watching(driver) {
  const { session, shown } = driver;
  const seat = session.actor ?? (session.past ? session.entries.at(-1)?.seat : session.toMove);
  const advance = session.past ? ofKind(session.told, "advanced").at(0) : shown.advance;
  return [
    steps(driver, shown.step),
    seat &&
      !session.past &&
      h("p.prompt", null, t("page.table.turn_of", { name: session.name(seat) })),
    advance
      ? sum(
          advance.terms,
          h("strong.total", null, advance.score),
          cardsOfSum(driver.colours, advance.seat, advance.added, advance.tapped),
        )
      : written(),
    story(session, session.past ? 5 : 2),
    h(".actions", null, curtainButton(session)),
  ];
}

/** @param {CentimDriver} driver */
function bidsShown({ session, bids, colours }) {
  return [
    story(session, 1),
    h(
      ".bids",
      null,
      bids?.bids.map(
        (value, index) =>
          value &&
          h(
            ".shown-bid",
            { class: { winner: bids.first === index + 1 } },
            avatar(session.table.seats[index], index + 1),
            card(colours.held(index + 1, value)),
          ),
      ),
    ),
    h(
      ".actions",
      null,
      session.release &&
        button(t("page.continue"), session.release, {
          kind: "primary",
          key: "next",
          "data-focus": true,
        }),
    ),
  ];
}

/** @param {CentimDriver} driver @param {Turn} turn */
function guided(driver, turn) {
  return [
    steps(driver, turn.step === "barter" ? "add" : turn.step),
    turn.remark
      ? h("p.prompt.remark", null, turn.remark.text())
      : driver.session.guide?.prompt(turn.step) || h("p.prompt", null, prompt(turn)),
    figures(driver, turn),
    h(
      ".actions",
      null,
      turn.step !== "add" &&
        button(null, () => turn.back(), {
          icon: "back",
          key: "back",
          "aria-label": t("page.back"),
          title: t("page.back"),
        }),
      ACTIONS[turn.step](turn, driver),
    ),
  ];
}

/** @param {Turn} turn */
function prompt(turn) {
  const { step, preview } = turn;
  if (step === "add" && preview.can_advance === false) return t("page_centim.prompt.stuck");
  if (step === "add" && !turn.scoreCards.length) return t("page_centim.prompt.first_add");
  if (step === "add" && preview.nears_goal) {
    const [tens, units] = preview.goal_cards ?? [];
    return t(`page_centim.prompt.${tens === units ? "late_add" : "late_add_nearer"}`, {
      goal: turn.options.goal,
      tens,
    });
  }
  if (step === "draw" && preview.takes?.length)
    return [t("page_centim.prompt.salvage"), turn.rise].join(" ").trim();
  return (step === "discard" && turn.rise) || turn.instruction;
}

/** @param {CentimDriver} driver @param {Turn} turn */
function figures(driver, turn) {
  const { terms = [], total, added = [], tapped = [] } = turn.preview;
  const cards = cardsOfSum(driver.colours, turn.seat, added, tapped);
  if (!turn.hasSum) {
    const score = driver.view.scores[turn.seat - 1];
    return turn.step === "add" ? unbegun(score) : written(score);
  }
  if (turn.step === "lay" && turn.adds) {
    return h(
      ".laying",
      null,
      sum(terms, " ", cards),
      h(
        ".slots",
        null,
        [0, 1].map((at) => slot(driver, turn, at)),
      ),
    );
  }
  const isKnown = total !== undefined && (!turn.adds || turn.laying);
  return sum(
    terms,
    isKnown
      ? h("strong.total", { class: { right: Boolean(turn.preview.laying) } }, total)
      : h("span.blank", null, "?"),
    cards,
  );
}

/** @param {CentimDriver} driver @param {Turn} turn @param {number} at */
function slot({ colours }, turn, at) {
  const pick = turn.slots[at];
  const name = t(`page_centim.slot.${at ? "units" : "tens"}`);
  if (!pick)
    return h(
      ".slot",
      { class: { wanted: turn.slots.indexOf(null) === at } },
      h("span.outline", null, "?"),
      h("small", null, name),
    );
  const id =
    pick.from === "discard" ? colours.discarded(pick.value) : colours.held(turn.seat, pick.value);
  const takeBack = () => {
    turn.slots[at] = null;
  };
  return h(
    ".slot",
    null,
    button(card(asDigit(id)), takeBack, {
      kind: "held",
      "aria-label": t("page_centim.slot.take_back", { card: pick.value }),
    }),
    h("small", null, name),
  );
}

/** @param {Turn} turn @param {string} label @param {string} [kind] */
function onward(turn, label, kind = "primary") {
  const isEarly = lacksCards(turn) || (turn.session.guide && turn.step === "add" && !turn.hasSum);
  return button(label, () => turn.next(), {
    kind: isEarly ? "quiet" : kind,
    key: "next",
    "data-focus": true,
  });
}

/** @param {Turn} turn */
function afterAdding(turn) {
  if (turn.isDeadEnd) {
    return button(t("page_centim.choose_again"), () => turn.chooseAgain(), {
      kind: "primary",
      key: "next",
      "data-focus": true,
    });
  }
  if (turn.hasSum || turn.session.guide) return onward(turn, t("page_centim.lay"));
  const isStuck = turn.preview.can_advance === false;
  return onward(turn, t("page_centim.add_nothing"), isStuck ? "primary" : "quiet");
}

/** @type {Record<Turn["step"], (turn: Turn, driver: CentimDriver) => Child>} */
const ACTIONS = {
  barter: (turn, { session }) =>
    [...new Set(turn.preview.barters?.map(({ seat }) => seat))].map((seat) =>
      button(h("bdi.clipped", null, session.name(seat)), () => turn.offerTo(seat), {
        kind: "primary.shrinks",
        off: turn.offered === null,
        "aria-label": t("page_centim.barter_with", { name: session.name(seat) }),
      }),
    ),
  add: (turn) => [
    turn.barter
      ? button(t("page_centim.unbarter"), () => turn.swap(null), { key: "barter" })
      : Boolean(turn.preview.barters?.length) &&
        button(
          t("centim.rule.barter.name"),
          () => {
            turn.step = "barter";
            turn.added.clear();
            turn.tapped.clear();
          },
          { icon: "swap", key: "barter" },
        ),
    afterAdding(turn),
  ],
  lay: (turn, driver) =>
    turn.adds
      ? [
          button(
            t("page_centim.missing_card"),
            () => askTotal(turn.preview.terms ?? [], (total) => turn.claim(total)),
            { kind: "quiet.shrinks" },
          ),
          driver.view.options.catch_up &&
            driver.view.discard.length > 0 &&
            button(
              t("page_centim.borrow"),
              () =>
                openDiscards(driver, (value) => turn.place({ from: "discard", index: 0, value })),
              { kind: "quiet.shrinks" },
            ),
        ]
      : turn.preview.borrows?.map((cards) =>
          button(
            t(cards.length ? "page_centim.borrow_cards" : "page_centim.borrow_nothing", { cards }),
            async () => {
              await turn.borrowCards(cards);
              await turn.lay();
            },
            { kind: "shrinks" },
          ),
        ),
  bid: (turn) =>
    onward(
      turn,
      turn.bid === null
        ? t("page_centim.bid_nothing")
        : t("page_centim.bid_card", { card: turn.hand[turn.bid] }),
    ),
  discard: (turn, { session }) => [
    !session.guide &&
      button(t("page_centim.discard_all"), () => turn.discardAll(), { kind: "quiet.shrinks" }),
    onward(
      turn,
      turn.discards.size
        ? t("page_centim.discard_cards", { count: turn.discards.size })
        : t("page_centim.discard_nothing"),
    ),
  ],
  draw: (turn, driver) => [
    Boolean(turn.preview.takes?.length) &&
      button(
        turn.take ? t("page_centim.taking", { card: turn.take }) : t("centim.rule.salvage.name"),
        () =>
          turn.take
            ? turn.salvage(turn.take)
            : openDiscards(driver, (value) => turn.salvage(value), turn.preview.takes),
        { kind: "shrinks", "aria-pressed": turn.take !== null },
      ),
    onward(
      turn,
      turn.preview.draws
        ? t("page_centim.draw_cards", { count: turn.preview.draws })
        : t("page_centim.end_turn"),
    ),
  ],
};
