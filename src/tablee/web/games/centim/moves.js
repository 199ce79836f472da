/** The buttons of a turn, and the small pictures of its steps. */

import { card } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { avatar, curtainButton } from "../../table/players.js";
import { moveOn, typeTotal } from "./claiming.js";
import { control } from "./controls.js";
import { borrow, startOver, swap } from "./moving.js";
import { pointedAt } from "./pointing.js";
import { discardRest, finish, untidy } from "./tidying.js";

/**
 * @import {IconName} from "../../lib/icons.js"
 * @import {CentimDriver} from "./driver.js"
 * @import {Turn} from "./turn.js"
 */

/** The rules' steps, in their order, by moment. @type {Record<string, Record<string, IconName>>} */
const MOMENTS = {
  move: { add: "plus", lay: "slots" },
  tidy: { bid: "calculator", discard: "bin", draw: "draw" },
};

/** @param {CentimDriver} driver */
export function steps({ session, myTurn: turn, shown }) {
  const step = turn?.draft.step ?? shown.step;
  const isSolo = session.table.seats.length === 1;
  return h(
    "ol.turn-steps",
    { "aria-label": t("page_centim.steps"), "data-part": true },
    Object.entries(MOMENTS).map(([moment, pictures]) =>
      h(
        "li",
        { "aria-current": step === moment || step in pictures ? "step" : null },
        Object.entries(pictures).map(
          ([name, picture]) =>
            !(isSolo && name === "bid") &&
            h(
              "span",
              { title: t(`page_centim.step.${name}`) },
              icon(picture),
              h("small", null, t(`page_centim.step.${name}`)),
            ),
        ),
      ),
    ),
  );
}

/** @param {CentimDriver} driver */
export function moves({ session, myTurn: turn, bids }) {
  const onward = () => session.release?.();
  const isBeginner = session.guide || session.table.seats[(session.seat ?? 0) - 1]?.help === "show";
  return h(
    ".moves",
    null,
    turn && BUTTONS[turn.draft.step](turn),
    bids &&
      session.release &&
      button(t("page.continue"), onward, {
        kind: "primary",
        icon: "next",
        key: "next",
        "data-focus": true,
        "data-point": Boolean(isBeginner) && !session.isProjected,
      }),
    curtainButton(session),
  );
}

/** @param {Turn} turn @param {string} label @param {IconName} icon @param {() => unknown} action */
function main(turn, label, icon, action, { isQuiet = false, off = false } = {}) {
  const kind = isQuiet ? "felted" : "primary";
  return control(turn, "next", label, action, { kind, icon, off, key: "next", "data-focus": true });
}

/** @param {string} key @param {string} label @param {IconName | undefined} icon @param {() => unknown} action */
function aside(key, label, icon, action) {
  return button(label, action, { kind: "felted", icon, key });
}

/** @param {Turn} turn @param {() => unknown} action */
function back(turn, action) {
  const label = t("page_centim.take_back");
  return button(null, action, {
    kind: "felted.round",
    icon: "undo",
    key: "back",
    "data-point": pointedAt(turn) === "back",
    "aria-label": label,
    title: label,
  });
}

/** @param {Turn} turn */
function moving(turn) {
  const { draft, preview, session } = turn;
  const isBegun = turn.hasSum || draft.step === "lay" || draft.slots.some(Boolean);
  if (isBegun) return [back(turn, () => startOver(turn)), whileAdding(turn), afterAdding(turn)];
  if (session.guide) return null;
  const label = t(turn.shouldWait ? "page_centim.change_cards" : "page_centim.add_nothing");
  return [
    draft.barter
      ? aside("barter", t("page_centim.unbarter"), "undo", () => swap(turn, null))
      : Boolean(preview.barters?.length) &&
        aside("barter", t("centim.rule.barter.name"), "swap", () =>
          turn.change({ step: "barter" }),
        ),
    main(turn, label, turn.shouldWait ? "bin" : "next", () => moveOn(turn), {
      isQuiet: !turn.shouldWait,
    }),
  ];
}

/** @param {Turn} turn */
function whileAdding(turn) {
  const { draft, preview, session } = turn;
  if (turn.isStuck) return null;
  if (turn.help !== "add") {
    const isWriting = turn.hasSum && draft.step === "lay" && draft.aim === null && !session.guide;
    return (
      isWriting && aside("type", t("page_centim.missing_card"), undefined, () => typeTotal(turn))
    );
  }
  const ways = (turn.isAnswered && preview.borrows) || [];
  if (ways.length < 2) return null;
  const cards = ways[(ways.findIndex((way) => `${way}` === `${draft.borrow}`) + 1) % ways.length];
  const label = t(cards.length ? "page_centim.borrow_cards" : "page_centim.borrow_nothing", {
    cards,
  });
  return aside("borrow", label, undefined, () => borrow(turn, cards));
}

/** Under *I find it*, how it looks never depends on whether the sum is right. @param {Turn} turn */
function afterAdding(turn) {
  const { draft, help, hasSum } = turn;
  if (turn.isDeadEnd || turn.isStuck)
    return main(turn, t("page_centim.choose_again"), "undo", () => startOver(turn));
  const isWritten = help === "add" || !draft.slots.includes(null);
  if (!isWritten && hasSum && draft.step === "add")
    return main(turn, t("page_centim.lay"), "equals", () => turn.change({ step: "lay" }), {
      isQuiet: help === "show" && !turn.session.guide,
    });
  const isShort = help === "show" ? turn.reached !== draft.aim : help === "add" && !turn.slots[0];
  return main(turn, t("page_centim.move_on"), "check", () => moveOn(turn), {
    isQuiet: isShort,
    off: !isWritten || !hasSum,
  });
}

/** @type {Record<import("./draft.js").Draft["step"], (turn: Turn) => import("../../lib/dom.js").Child>} */
const BUTTONS = {
  add: moving,
  lay: moving,
  barter: (turn) => {
    const { session, draft, driver, preview, view } = turn;
    const rivals = [...new Set(preview.barters?.map(({ seat }) => seat))];
    return [
      back(turn, () => startOver(turn)),
      rivals.map((seat) =>
        button(
          [
            avatar(session.table.seats[seat - 1], seat),
            card(driver.colours.laid(seat, view.score_cards[seat - 1][1])),
          ],
          () => swap(turn, { seat, card: draft.hand[draft.offered ?? 0] }),
          {
            kind: "primary.partner",
            key: seat,
            off: draft.offered === null,
            "aria-label": t("page_centim.barter_with", { name: session.name(seat) }),
          },
        ),
      ),
    ];
  },
  tidy: (turn) => {
    const { draft, session, preview } = turn;
    const isAll = ![...turn.hand.keys()].some((at) => turn.isKept(at));
    const rest = t(isAll ? "page_centim.discard_all" : "page_centim.discard_rest");
    const isRestNext = pointedAt(turn) === "rest";
    const ends = draft.laying?.wins || preview.draws === 0;
    return [
      back(turn, () => untidy(turn)),
      turn.rest.length > 1 &&
        !session.guide &&
        !draft.laying?.wins &&
        control(turn, "rest", rest, () => discardRest(turn), {
          kind: isRestNext ? "primary" : "felted",
          icon: "bin",
          key: "all",
        }),
      main(
        turn,
        t(ends ? "page_centim.end_turn" : "page_centim.step.draw"),
        ends ? "check" : "draw",
        () => finish(turn),
        { isQuiet: isRestNext },
      ),
    ];
  },
};
