/** The cards that a player touches: the hand, and the two of the score. */

import { card, picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { control } from "./controls.js";
import { touch } from "./moving.js";
import { isStarred } from "./pointing.js";
import { toggleDiscard } from "./tidying.js";
import { piece } from "./written-sum.js";

/**
 * @import {CentimDriver} from "./driver.js"
 * @import {Turn} from "./turn.js"
 */

/** The picture on the place that a card has left. */
const MARKS = /** @type {const} */ ({
  add: "plus",
  slot: "slots",
  barter: "swap",
  bid: "calculator",
  discard: "bin",
});

/** @param {CentimDriver} driver @param {number} seat */
export function hand(driver, seat) {
  const { session, turn, view, colours } = driver;
  const props = { role: "group", "aria-label": t("page.table.hand"), "data-spot": `hand-${seat}` };
  if (session.curtained)
    return h(
      ".hand",
      props,
      upTo(view.hand_sizes[seat - 1]).map(() => card(driver.back)),
    );
  const cards = driver.shown.hand ?? turn?.hand ?? view.hand;
  return h(
    ".hand",
    props,
    cards.map((value, index) =>
      touchable(driver.myTurn, "hand", index, value, colours.held(seat, value), String(value)),
    ),
  );
}

/** @param {CentimDriver} driver @param {number} seat @param {number[]} cards */
export function scoreCards({ myTurn: turn, colours }, seat, cards) {
  const isLive = turn?.draft.step === "add" || turn?.draft.step === "lay";
  return cards.map((value, index) => {
    const name = t(`page_centim.score_card.${index ? "units" : "tens"}`, { card: value });
    return touchable(isLive ? turn : null, "score", index, value, colours.laid(seat, value), name);
  });
}

/**
 * A card that has gone elsewhere leaves its shadow, which calls it back.
 * @param {Turn | null} turn @param {"hand" | "score"} from @param {number} index
 * @param {number} value @param {string} face @param {string} name
 */
function touchable(turn, from, index, value, face, name) {
  const where = turn?.whereIs(from, index);
  const isKept = from === "hand" && turn?.isKept(index);
  const props = {
    kind: "held",
    key: index,
    "data-card": value,
    "data-where": where,
    "data-spot": from === "hand" ? `card-${index}` : null,
    "aria-pressed": Boolean(where),
    "aria-label": where
      ? t(`page_centim.marked.${where}`, { card: name })
      : isKept
        ? t("page_centim.to_keep", { card: name })
        : name,
  };
  if (!turn) return button(piece(face), () => {}, { ...props, off: true });
  const isTidy = turn.draft.step === "tidy";
  return control(
    turn,
    `${from} ${index}`,
    [
      piece(face, where || isTidy ? undefined : `${from} ${index}`),
      where && h("span.mark", null, icon(MARKS[where])),
      isKept && picture("trophy", ".kept"),
    ],
    () => (isTidy ? toggleDiscard(turn, index) : touch(turn, { from, index, value })),
    { ...props, class: { hinted: isStarred(turn, from, index) } },
  );
}

/**
 * A digit touches the card that shows it, and 0 a 10: a free one if there is one, else it takes one back.
 * @param {string} digit
 */
export function touchByDigit(digit) {
  const card = `[data-card="${Number(digit) || 10}"]:not([aria-disabled])`;
  const found = [".hand", ".own"]
    .map((pile) => `${pile} ${card}:not([data-where])`)
    .concat(card)
    .map((selector) => document.querySelector(`.centim ${selector}`))
    .find(Boolean);
  if (found instanceof HTMLElement) found.click();
}
