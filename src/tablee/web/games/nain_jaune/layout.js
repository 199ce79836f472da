/** The players, the board, the run, the hand and its two buttons. */

import { card, picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { isHinted } from "../../table/hints.js";
import { curtainButton, place, rivals, story } from "../../table/players.js";
import { BACK, cardName, inOrder, stacks } from "./cards.js";

/** @import {NainJauneDriver} from "./driver.js" */

const NARROWEST_CARD = 44; // pixels: the smallest thing that a finger should have to hit
const HAND_MARGIN = 8;

/** @param {NainJauneDriver} driver */
export function layout(driver) {
  const { session } = driver;
  const others = rivals(session);
  return h(
    ".nain-jaune",
    {
      inert: Boolean(driver.settling),
      "data-turn": session.myTurn && !driver.turn.pending,
      class: { crowded: others.length > 4 },
    },
    h(
      ".rivals",
      null,
      others.map((seat) => player(driver, seat)),
    ),
    board(driver),
    run(driver),
    session.seat && [hand(driver, session.seat), controls(driver, session.seat)],
  );
}

/** @param {NainJauneDriver} driver @param {number} seat */
function player({ session, view, settling }, seat) {
  const chips = view.chips[seat - 1];
  const count = settling?.wentOut.seat === seat ? 0 : view.hand_sizes[seat - 1];
  return place(
    session,
    seat,
    h(
      "span.holdings",
      null,
      h(
        "span.purse",
        {
          role: "img",
          "aria-label": t("page_nain_jaune.chips", { count: chips }),
          "data-spot": `purse-${seat}`,
        },
        picture("chip-10"),
        chips,
      ),
      seat !== session.seat &&
        h(
          "span.purse",
          { role: "img", "aria-label": t("page_nain_jaune.cards", { count }) },
          card(BACK),
          count,
        ),
    ),
  );
}

/** @param {NainJauneDriver} driver */
function board(driver) {
  const { view, turn } = driver;
  const isLive = driver.isLive && view.options.announce === "required";
  return h(
    ".board-area",
    null,
    h(
      ".board",
      { role: "group", "aria-label": t("page_nain_jaune.board"), "data-spot": "board" },
      picture("board"),
      Object.entries(view.board).map(([box, amount]) =>
        button(
          h("span.tray", { "data-spot": `box-${box}` }, stacks(amount), h("strong", null, amount)),
          () => turn.sayQuiPrend(),
          // The keyboard has the button, and need not cross five boxes to reach the hand.
          {
            kind: `board-box.box-${box}`,
            off: !isLive,
            tabindex: -1,
            "aria-label": t("page_nain_jaune.box", { card: cardName(box), count: amount }),
          },
        ),
      ),
    ),
  );
}

/** @param {NainJauneDriver} driver */
function run(driver) {
  const { session, need, run: cards } = driver;
  const asked = need ? t("page_nain_jaune.need", { rank: need }) : t("page_nain_jaune.free_lead");
  return h(
    "section.stage.run-stage",
    { class: { mine: driver.isLive } },
    h(
      ".run",
      { class: { over: need === null } },
      h(
        ".run-cards",
        { role: "img", "aria-label": t("page_nain_jaune.run", { cards: cards.map(cardName) }) },
        cards.map((one) => h("span", { key: one }, card(`card-${one}`))),
      ),
      h(
        "span.need",
        { "data-spot": "need", "data-need": need, role: "img", "aria-label": asked },
        need ? t(`common.index.${need}`) : "?",
      ),
    ),
    h(
      ".run-words",
      null,
      words(driver),
      driver.aside ? h("p.story.forgotten", null, driver.aside()) : story(session, 2),
    ),
  );
}

/** @param {NainJauneDriver} driver */
function words(driver) {
  const { session, turn, need } = driver;
  const seat = session.actor ?? session.toMove;
  if (!driver.isLive)
    return h("p.prompt", null, seat && t("page.table.turn_of", { name: session.name(seat) }));
  if (turn.refusal) return h("p.prompt.remark", null, turn.refusal.message);
  const step = turn.held && turn.lessonMove?.announced ? "announce" : "play";
  if (session.guide) return session.guide.prompt(step);
  if (turn.armed) return h("p.prompt", null, t("page_nain_jaune.prompt.armed"));
  if (!driver.hand.length) return h("p.prompt", null, t("page_nain_jaune.prompt.out"));
  return h(
    "p.prompt",
    null,
    need ? t("page_nain_jaune.prompt.follow", { rank: need }) : t("page_nain_jaune.prompt.lead"),
  );
}

/** The card or the button that a lesson is waiting for. @param {NainJauneDriver} driver */
function nextInLesson({ session, turn }) {
  const { guide } = session;
  if (!session.myTurn || session.sending || !turn.lessonMove || guide?.note) return null;
  return turn.held ? "qui-prend" : (turn.lessonMove.card ?? "sans");
}

/** @param {NainJauneDriver} driver @param {number} seat */
function hand(driver, seat) {
  const { session, view, turn } = driver;
  const gone = [
    ...view.laid.filter((_, index) => view.laid_by[index] === seat),
    ...view.hand.filter((one) => !driver.hand.includes(one)),
  ];
  // Sized for the hand as it was dealt, so that the table does not shift as cards are laid.
  const dealt = driver.hand.length + gone.length;
  const rows = Math.ceil(dealt / Math.floor((innerWidth - HAND_MARGIN) / NARROWEST_CARD));
  const cards = driver.hand.map((one, index) =>
    session.curtained
      ? card(BACK)
      : button(card(`card-${one}`), () => turn.lay(one), {
          kind: "held",
          key: one,
          off: !driver.isLive,
          class: {
            hinted: nextInLesson(driver) === one || isHinted(session, "cards", driver.hand, index),
          },
          "data-card": one,
          "data-spot": `card-${one}`,
          "aria-label": cardName(one),
        }),
  );
  // On several rows, a laid card leaves its gap, so that the next tap finds its card in place.
  const gaps = rows > 1 && !session.curtained && !settings.hand_first ? gone : [];
  const places = inOrder([...driver.hand, ...gaps]).map(
    (one) => cards[driver.hand.indexOf(one)] ?? h("span.gap", { key: one }),
  );
  return h(
    ".hand",
    {
      role: "group",
      "aria-label": t("page.table.hand"),
      "data-spot": `hand-${seat}`,
      "data-rows": rows,
      style: { "--rows": rows, "--columns": Math.ceil(dealt / rows) },
    },
    places,
  );
}

/** @param {NainJauneDriver} driver @param {number} seat */
function controls(driver, seat) {
  const { session, view, turn, need } = driver;
  const off = !driver.isLive;
  const isOut = turn.held && !driver.hand.length;
  const sans = isOut
    ? button(t("page.continue"), () => turn.release(), { key: "sans" })
    : button(
        need ? t("page_nain_jaune.sans", { rank: need }) : t("page_nain_jaune.sans_alone"),
        () => turn.saySans(),
        {
          key: "sans",
          off: off || !need,
          class: { hinted: nextInLesson(driver) === "sans" },
          "data-focus": true,
        },
      );
  const quiPrend = button(t("page_nain_jaune.qui_prend"), () => turn.sayQuiPrend(), {
    key: "qui-prend",
    off,
    class: { hinted: nextInLesson(driver) === "qui-prend" },
    "aria-pressed": turn.armed,
  });
  return h(
    ".controls",
    null,
    player(driver, seat),
    !session.past &&
      h(
        ".actions",
        null,
        (!session.forced && curtainButton(session)) || [
          sans,
          view.options.announce === "required" && quiPrend,
        ],
      ),
  );
}
