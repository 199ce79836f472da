/** A guest leaves a table, and takes her seat back from the bot that kept it. */

import { go, notify, reopen } from "../../lib/app.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plainName, withNames } from "../../lib/names.js";
import { allPlayers } from "../../lib/players.js";
import { forgetTable, rememberTable } from "../../lib/storage.js";
import { t } from "../../lib/words.js";

/** @import {Session} from "../../table/session.js" */

/** @type {WeakSet<Session>} */
const leaving = new WeakSet();

/** The table is about to refuse this screen's token, and that is no news. @param {Session} session */
export function isLeaving(session) {
  return leaving.has(session);
}

/** @param {Session} session */
export function mayLeave({ state: { table, you } }) {
  return !you.host && you.seats.length > 0 && !table.classroom && table.status !== "finished";
}

/** @param {Session} session */
export function askToLeave(session) {
  const { code, status } = session.table;
  const warning = status === "waiting" ? "page.seats.leave_lobby" : "page.seats.leave_game";
  confirmFirst("page.seats.leave", warning, async () => {
    leaving.add(session);
    try {
      for (const seat of session.state.you.seats) await session.ask("leave_seat", { seat });
    } catch (error) {
      leaving.delete(session);
      throw error;
    }
    forgetTable(code);
    go("/");
  });
}

/** A banner, if a bot keeps the seat of one of this device's players. @param {Session} session */
export function offerToReturn(session) {
  const { table, you } = session.state;
  if (table.status !== "playing" || you.seats.length) return null;
  for (const player of allPlayers()) {
    const seat =
      table.seats.findIndex(({ kept, name }) => kept && plainName(name) === player.name) + 1;
    if (!seat) continue;
    const takeBack = async () => {
      const { token } = await session.ask("take_seat_back", { seat, player: player.token });
      if (token) rememberTable(table.code, { token });
      notify("");
      reopen();
    };
    const text = t("page.seats.kept_for_you", { name: player.name });
    return h(
      ".banner",
      { role: "status" },
      h("span", null, withNames(text, [player.name])),
      button(t("page.seats.take_back"), takeBack, { kind: "primary" }),
    );
  }
  return null;
}
