/** The list of who sits where, with the host's controls. */

import { botOptions } from "../home/setup.js";
import { gameInfo } from "../lib/api.js";
import { button, menu, tool } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { avatar } from "./players.js";

/**
 * @import {Seat} from "../types.js"
 * @import {Session} from "./session.js"
 */

/** @param {Session} session */
export function seatList(session) {
  const { table, you } = session.state;
  const isLobby = table.status === "waiting";
  const free = table.seats.findIndex((seat) => seat.open) + 1;
  const addBot = () => session.ask("PUT", `/seats/${free}`, { bot: "easy" });
  return [
    h(
      "ol.players",
      null,
      table.seats.map(
        (seat, index) =>
          (!seat.open || !isLobby) &&
          h(
            "li.player",
            { key: seat.name },
            avatar(seat, index + 1),
            h(
              "span.player-text",
              null,
              h("strong", null, h("bdi", null, seat.name)),
              h("small", null, status(seat, you.seats.includes(index + 1))),
            ),
            you.host &&
              table.status !== "finished" &&
              (isLobby ? lobbyControls : handover)(session, seat, index + 1),
          ),
      ),
    ),
    isLobby &&
      free > 0 &&
      h(
        "p.hint",
        null,
        t("page.lobby.free", { count: table.seats.filter((seat) => seat.open).length }),
      ),
    isLobby && you.host && button(t("page.setup.add_bot"), addBot, { icon: "plus", off: !free }),
    !table.host_present &&
      !you.host &&
      you.seats.length > 0 &&
      h(
        ".actions",
        null,
        h("p.hint", null, t("page.seats.host_gone")),
        button(t("page.seats.take_over"), () => session.ask("POST", "/host")),
      ),
  ];
}

/** @param {Seat} seat @param {boolean} isMine */
function status(seat, isMine) {
  if (seat.bot) return t("page.seats.bot", { level: t(`common.level.${seat.bot}`) });
  if (seat.open) return t("page.seats.open");
  if (isMine) return t("page.seats.here");
  if (!seat.present) return t("page.seats.away");
  return t(seat.host ? "page.seats.host" : "page.seats.present");
}

/** @param {Session} session @param {Seat} seat @param {number} number */
function lobbyControls(session, seat, number) {
  const { table } = session;
  const { name } = seat;
  const above =
    table.seats
      .slice(0, number - 1)
      .map((other) => !other.open)
      .lastIndexOf(true) + 1;
  const order = upTo(table.seats.length).map((n) =>
    n === number ? above : n === above ? number : n,
  );
  /** @param {object} wish */
  const assign = (wish) => session.ask("PUT", `/seats/${number}`, wish);
  return h(
    ".player-tools",
    null,
    seat.bot &&
      menu(t("page.seats.level", { name }), botOptions(gameInfo(table.game)), seat.bot, (bot) =>
        assign({ bot }),
      ),
    tool("up", t("page.seats.move_up", { name }), () => session.ask("PUT", "/order", { order }), {
      off: !above,
    }),
    tool("close", t("page.seats.remove", { name }), () => assign({})),
  );
}

/** @param {Session} session @param {Seat} seat @param {number} number */
function handover(session, { name }, number) {
  /** @type {Record<string, object>} */
  const wishes = { device: {}, screen: { name } };
  /** @type {[string, string][]} */
  const options = [
    ["", t("page.seats.hand_over")],
    ["device", t("page.seats.to_device")],
    ["screen", t("page.seats.to_screen")],
    ...botOptions(gameInfo(session.table.game)),
  ];
  /** @param {string} to */
  const give = (to) => to && session.ask("PUT", `/seats/${number}`, wishes[to] ?? { bot: to });
  return h(".player-tools", null, menu(t("page.seats.hand_over_of", { name }), options, "", give));
}
