/** Says whom the table is waiting for, when that could be long, and what can be done about it. */

import { go } from "../lib/app.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {import("./session.js").Session} session @param {() => void} openPlayers */
export function banner(session, openPlayers) {
  const { table, you } = session.state;
  if (session.acting || session.past || table.status !== "playing" || !session.toMove) return null;
  const mover = table.seats[session.toMove - 1];
  const awaited = mover.bot ? table.waiting.filter((seat) => !you.seats.includes(seat)) : [];
  const players = you.seats.length > 0 || you.host;
  if (awaited.length) {
    return notice(
      t("page.table.awaiting", { names: awaited.map((seat) => session.name(seat)) }),
      you.host
        ? button(t("page.table.skip"), () => session.ask("POST", "/skip"))
        : players && !table.host_present && button(t("page.seats.title"), openPlayers),
    );
  }
  if (mover.present) return null;
  return notice(
    t("page.table.absent", { name: mover.name }),
    players
      ? button(t("page.seats.title"), openPlayers)
      : mover.open && button(t("page.door.sit"), () => sitDown(table.code)),
  );
}

/** @param {string} text @param {import("../lib/dom.js").Child} action */
function notice(text, action) {
  return h(".banner", { role: "status" }, h("span", null, text), action);
}

/** @param {string} code */
function sitDown(code) {
  if (location.hash === `#/t/${code}`) dispatchEvent(new Event("hashchange"));
  else go(`/t/${code}`);
}
