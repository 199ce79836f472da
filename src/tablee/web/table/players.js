/** How a player looks at the table. */

import { picture } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { withNames } from "../lib/names.js";
import { t } from "../lib/words.js";
import { hintBadge } from "./hints.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {SeatInfo} from "../transport/operations.js"
 * @import {Session} from "./session.js"
 */

/** @param {SeatInfo} seat @param {number} number @param {string} [mood] */
export function avatar(seat, number, mood) {
  const initial = (seat.name?.match(/\P{M}\p{M}*/u)?.[0] ?? "?").toUpperCase();
  const face = seat.face ? picture(`face-${seat.face}`) : initial;
  return h(
    `span.avatar.seat-${number}`,
    { "aria-hidden": true, translate: "no", "data-mood": mood },
    face,
  );
}

/** How a seat takes what has just happened. @param {Session} session @param {number} number */
export function moodOf(session, number) {
  const own = session.told.filter((event) => "seat" in event && event.seat === number);
  const felt = own.flatMap(({ kind }) => session.driver.moods?.[kind] ?? []).at(-1);
  const isAwaited = !session.acting && !session.past && session.toMove === number;
  return isAwaited && session.table.seats[number - 1].bot ? "thinking" : felt;
}

/** @param {Session} session @param {string} text */
export function naming(session, text) {
  return withNames(
    text,
    session.table.seats.map((seat) => seat.name),
  );
}

/** The seats across the table, clockwise from the left of this screen's own. @param {Session} session */
export function rivals(session) {
  const seats = upTo(session.table.seats.length);
  const own = session.seat;
  return own === null ? seats : [...seats.slice(own), ...seats.slice(0, own - 1)];
}

/** @param {Session} session @param {number} number @param {Child[]} details */
export function place(session, number, ...details) {
  const seat = session.table.seats[number - 1];
  const bubble = session.bubbles.get(number);
  const active = (session.actor ?? session.toMove) === number;
  return h(
    ".place",
    {
      key: number,
      role: "group",
      "aria-label": seat.name,
      "aria-current": active || null,
      "data-spot": `seat-${number}`,
      class: { active, away: !seat.present },
    },
    avatar(seat, number, moodOf(session, number)),
    h("span.place-name", null, h("bdi", null, seat.name)),
    details,
    !seat.present && awayBadge(),
    hintBadge(session, number),
    bubble && h("span.bubble", { "aria-hidden": true }, bubble()),
  );
}

function awayBadge() {
  const label = t("page.seats.away");
  return h("span.away-badge", { role: "img", "aria-label": label, title: label }, icon("offline"));
}

/** On a shared screen, the button that shows the next player their hand. @param {Session} session */
export function curtainButton(session) {
  const { seat } = session;
  const isAwaited = seat !== null && seat === session.toMove && !session.forced;
  if (!session.curtained || session.acting || !isAwaited) return null;
  const name = session.name(seat);
  const label = h("span", null, naming(session, t("page.table.reveal", { name })));
  return button([avatar(session.table.seats[seat - 1], seat), label], () => session.reveal(), {
    kind: "primary.reveal",
    key: "reveal",
    "data-say": t("page.table.pass_to", { name }),
    "data-focus": true,
  });
}
