/** How a player looks at the table. */

import { picture } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { sentences } from "./events.js";
import { hintBadge } from "./hints.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {SeatInfo} from "../transport/operations.js"
 * @import {Session} from "./session.js"
 */

/** @param {SeatInfo} seat @param {number} number */
export function avatar(seat, number) {
  const initial = (seat.name?.match(/\P{M}\p{M}*/u)?.[0] ?? "?").toUpperCase();
  const face = seat.face ? picture(`face-${seat.face}`) : initial;
  return h(`span.avatar.seat-${number}`, { "aria-hidden": true }, face);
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
    avatar(seat, number),
    h(
      "span.place-name",
      null,
      h("bdi", null, seat.name),
      !seat.present && h("small", null, t("page.seats.away")),
    ),
    details,
    hintBadge(session, number),
    bubble && h("span.bubble", { "aria-hidden": true }, bubble()),
  );
}

/** What has just happened, in words. @param {Session} session @param {number} [most] */
export function story(session, most = 3) {
  return h("p.story", null, sentences(session.told).slice(-most).join(" "));
}

/** On a shared screen, the button that shows the next player their hand. @param {Session} session */
export function curtainButton(session) {
  const { seat } = session;
  if (!session.curtained || session.acting || seat === null || seat !== session.toMove) return null;
  return button(t("page.table.reveal", { name: session.name(seat) }), () => session.reveal(), {
    kind: "primary",
    icon: "eye",
    key: "reveal",
    "data-focus": true,
  });
}
