/** The player's cards and two buttons, and which of them the pointing hand shows. */

import { card } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { isHinted } from "../../table/hints.js";
import { avatar, naming } from "../../table/players.js";
import { back, cardName, inOrder, rankOf, winnings } from "./cards.js";

/** @import {NainJauneDriver} from "./driver.js" */

const NARROWEST_CARD = 44; // pixels: the smallest thing that a finger should have to hit
const MOST_ACROSS_UPRIGHT = 11;
const HAND_MARGIN = 8;

/**
 * A card, `pass`, `out` or, in a lesson alone, `qui-prend`.
 * @param {NainJauneDriver} driver @returns {string | null}
 */
function pointedAt({ session, turn, isOut, need, hand: cards }) {
  const { guide, myTurn, table, seat } = session;
  if (!myTurn || turn.pending) return null;
  if (guide) {
    if (!turn.lessonMove || guide.note) return null;
    return turn.held ? "qui-prend" : (turn.lessonMove.card ?? "pass");
  }
  if (turn.isInGrace) return null;
  if (isOut) return table.seats[(seat ?? 0) - 1].help === "show" ? "out" : null;
  if (session.leads && need === null)
    return session.leads.find((one) => cards.includes(one)) ?? null;
  // Of the lowest rank, the card that would cost more if it were left in the hand.
  const [first = null] = turn.shown;
  const dearer = turn.shown.find(
    (move) => first && move.endsWith("!") && rankOf(move.slice(0, -1)) === rankOf(first),
  );
  return dearer?.slice(0, -1) ?? first;
}

/** @param {boolean} isPointed */
function pointing(isPointed) {
  return {
    class: { lit: isPointed },
    "data-point": isPointed,
    "aria-description": isPointed ? t("page_nain_jaune.pointed") : null,
  };
}

/** @param {NainJauneDriver} driver @param {number} seat */
export function hand(driver, seat) {
  const { session, view, turn } = driver;
  const pointed = pointedAt(driver);
  /** @param {string} one @param {number} index */
  const held = (one, index) =>
    button(card(`card-${one}`), () => turn.lay(one), {
      ...pointing(pointed === one),
      kind: "held",
      key: one,
      off: !driver.isLive,
      class: {
        lit: pointed === one || (driver.need !== null && turn.shown.includes(one)),
        hinted: isHinted(session, "cards", driver.hand, index),
      },
      "data-card": one,
      "data-spot": `card-${one}`,
      "aria-label": cardName(one),
    });
  const places = session.curtained
    ? driver.hand.map(() => card(back()))
    : inOrder([...driver.hand, ...gaps(driver, seat)]).map((one) => {
        const index = driver.hand.indexOf(one);
        return index < 0 ? h("span.gap", { key: one }) : held(one, index);
      });
  // Sized for the hand as it was dealt, so that the table does not shift as cards are laid.
  const dealt = view.hand.length + view.laid_by.filter((other) => other === seat).length;
  const fitting = Math.floor((innerWidth - HAND_MARGIN) / NARROWEST_CARD);
  const across = innerWidth > innerHeight ? fitting : Math.min(fitting, MOST_ACROSS_UPRIGHT);
  const rows = Math.max(1, Math.ceil(dealt / across));
  const columns = Math.ceil(dealt / rows) || 1;
  return h(
    ".hand",
    {
      class: { stacked: places.length > columns },
      role: "group",
      "aria-label": t("page.table.hand"),
      "data-spot": `hand-${seat}`,
      // On the hand and not on « sans », whose ring would look like advice.
      tabindex: -1,
      "data-focus": !session.curtained && !driver.isOut,
      style: { "--rows": rows, "--columns": columns, "--dealt": dealt },
    },
    places,
  );
}

/**
 * A card laid in this turn leaves its gap, so that the next tap finds its own card in place.
 * @param {NainJauneDriver} driver @param {number} seat
 */
function gaps({ session, turn }, seat) {
  if (session.toMove !== seat || session.past) return [];
  const { entries } = session;
  const areOwn = entries.map(
    (entry) => entry.seat === seat && !ofKind(entry.events, "said_sans", "went_out").length,
  );
  const thisTurn = entries.slice(areOwn.lastIndexOf(false) + 1).flatMap(({ events }) => events);
  return [...ofKind(thisTurn, "laid"), ...(turn.held ? [turn.held] : [])].map(({ card }) => card);
}

/** @param {NainJauneDriver} driver @param {number} seat */
export function controls(driver, seat) {
  const { session, view, turn } = driver;
  if (session.past) return null;
  if (driver.awaitsCurtain) return h(".controls", null, curtain(driver, seat));
  const pointed = pointedAt(driver);
  return h(
    ".controls",
    null,
    driver.isOut ? goOut(driver, pointed === "out") : sans(driver, pointed === "pass"),
    view.options.announce === "required" &&
      button(
        [winnings(), h("span", null, t("page_nain_jaune.qui_prend"))],
        () => turn.sayQuiPrend(),
        {
          ...pointing(pointed === "qui-prend"),
          key: "qui-prend",
          off: !driver.isLive,
          "aria-pressed": turn.announced,
        },
      ),
  );
}

/** @param {NainJauneDriver} driver @param {boolean} isPointed */
function sans({ turn, need, isLive }, isPointed) {
  const rank = isLive ? need : null;
  const label = rank ? t("page_nain_jaune.sans", { rank }) : t("page_nain_jaune.sans_alone");
  const crossed = h("span.crossed", { "data-index": rank && t(`common.index.${rank}`) });
  return button([crossed, h("span", null, label)], () => turn.saySans(), {
    ...pointing(isPointed),
    key: "sans",
    off: !rank,
    "aria-label": label,
  });
}

/** @param {NainJauneDriver} driver @param {boolean} isPointed */
function goOut({ turn }, isPointed) {
  return button(h("span", null, t("page_nain_jaune.out")), () => turn.release(), {
    ...pointing(isPointed),
    icon: "check",
    key: "sans",
    "data-focus": true,
  });
}

/** It bears the face of the player who should take the screen. @param {NainJauneDriver} driver @param {number} seat */
function curtain({ session }, seat) {
  const player = session.table.seats[seat - 1];
  const words = t("page.table.reveal", { name: player.name });
  const label = [
    avatar(player, seat),
    h("span.reveal-words", null, naming(session, words)),
    icon("eye"),
  ];
  return button(label, () => session.reveal(), {
    kind: "primary.reveal",
    key: "reveal",
    "data-focus": true,
    "data-point": player.help === "show",
  });
}
