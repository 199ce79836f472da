/** Says whom the table is waiting for, when that could be long, and what can be done about it. */

import { go, reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { network, openingButton } from "../shared/network.js";
import { openPlayers } from "./bar.js";
import { offerToReturn } from "./returning.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Invitation} from "../shared/invitation.js"
 * @import {Session} from "../../table/session.js"
 */

/** @param {Session} session @param {Invitation} invitation @param {boolean} onlyWatches */
export function banner(session, invitation, onlyWatches) {
  const { table, you } = session.state;
  const offer = !onlyWatches && offerToReturn(session);
  if (offer) return offer;
  if (session.acting || session.past || table.status !== "playing" || !session.toMove) return null;
  const free = table.seats.flatMap((seat) => (seat.open ? (seat.name ?? []) : []));
  if (!session.token && !onlyWatches) return forLatecomer(session, free);
  const manage =
    session.token && button(t("page.seats.title"), () => openPlayers(session, invitation));
  if (free.length && !you.seats.length) {
    return h(
      ".recall.paper",
      null,
      h("p", { role: "status" }, t("page.table.free", { names: free, count: free.length })),
      invitation.render(false),
      manage,
    );
  }
  const mover = table.seats[session.toMove - 1];
  const awaited = mover.bot ? table.waiting.filter((seat) => !you.seats.includes(seat)) : [];
  const hasLostSomeone = table.seats.some((seat) => !seat.present);
  // After a restart at another address the home network is shut, and nobody can come back.
  const opening = you.host && hasLostSomeone && network()?.open === false && openingButton();
  if (awaited.length) {
    return notice(
      t("page.table.awaiting", { names: awaited.map((seat) => session.name(seat)) }),
      opening,
      you.host
        ? button(t("page.table.skip"), () => session.ask("skip_the_wait", {}))
        : !table.host_present && manage,
    );
  }
  return !mover.present && notice(t("page.table.absent", { name: mover.name }), opening, manage);
}

/** For someone who came to play, and found no seat. @param {Session} session @param {string[]} free */
function forLatecomer({ table }, free) {
  if (free.length) {
    return notice(
      t("page.table.free", { names: free, count: free.length }),
      // The address is already the table's own: following it again leads to the door.
      button(t("page.door.sit"), reopen, { kind: "primary" }),
    );
  }
  return notice(
    t("page.table.full"),
    button(t("page.door.watch"), () => go(`/t/${table.code}/tv`)),
  );
}

/** @param {string} text @param {Child[]} actions */
function notice(text, ...actions) {
  return h(".banner", { role: "status" }, h("span", null, text), actions);
}
