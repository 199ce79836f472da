/** The list of who sits where, with the host's controls. */

import { gameInfo } from "../../games/index.js";
import { openDialog } from "../../lib/app.js";
import { button, menu, tool } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { helpChoice } from "../../lib/help-choice.js";
import { pickPlayer } from "../../lib/player-picker.js";
import { changePlayer, introduce, playerAt, seatOf } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { avatar, naming } from "../../table/players.js";
import { edition, randomKey } from "../../transport/index.js";
import { botOptions, suggestedLevel } from "../shared/bots.js";

/**
 * @import {SeatInfo, SeatWishInput} from "../../transport/operations.js"
 * @import {Session} from "../../table/session.js"
 */

/** @param {Session} session */
export function seatList(session) {
  const { table, you } = session.state;
  const isLobby = table.status === "waiting";
  const mayArrange = you.host && table.status !== "finished";
  return h(
    ".seat-list",
    { class: { few: table.seats.filter((seat) => !seat.open).length < 6 } },
    h(
      "ol.players",
      { "aria-live": "polite" },
      table.seats.map(
        (seat, index) =>
          (seat.name || !isLobby) &&
          h(
            "li.player",
            {
              key: seat.name,
              class: { away: !seat.present, arranged: mayArrange && isLobby && seat.bot },
            },
            avatar(seat, index + 1),
            h(
              "span.player-text",
              null,
              h("strong", null, h("bdi", null, seat.name)),
              h("small", null, status(seat, you.seats.includes(index + 1))),
            ),
            mayArrange && (isLobby ? lobbyControls : gameControls)(session, seat, index + 1),
          ),
      ),
    ),
    isLobby && emptyChairs(session),
    !table.host_present &&
      !table.classroom &&
      !you.host &&
      you.seats.length > 0 &&
      h(
        ".actions",
        null,
        h("p.hint", null, t("page.seats.host_gone")),
        button(t("page.seats.take_over"), () => session.ask("become_host", {})),
      ),
  );
}

/** @param {SeatInfo} seat @param {boolean} isMine */
function status(seat, isMine) {
  if (seat.kept) return t("page.seats.kept");
  if (seat.bot) return t("page.seats.bot", { level: t(`common.level.${seat.bot}`) });
  if (seat.open) return t("page.seats.open");
  if (isMine) return t("page.seats.here");
  if (!seat.present) return t("page.seats.away");
  return t(seat.host ? "page.seats.host" : "page.seats.present");
}

/** @param {Session} session */
function emptyChairs(session) {
  const count = session.table.seats.filter((seat) => seat.open && !seat.name).length;
  if (!session.table.seats.some((seat) => seat.open)) return null;
  // Each press is for one more bot, even while the last is on its way.
  const addBot = async () => {
    const bot = await suggestedLevel(session.table.game);
    await session.ask("fill_seat", { bot, request_key: randomKey() });
  };
  return h(
    ".vacancies",
    null,
    count > 0 &&
      h(
        ".chairs",
        null,
        upTo(count).map(() => h("span.chair")),
        h("p.hint", null, t("page.lobby.free", { count })),
      ),
    session.state.you.host &&
      h(
        ".pills",
        null,
        button(t("page.setup.add_bot"), addBot, { icon: "plus" }),
        button(t("page.lobby.add_person"), () => addPerson(session), { icon: "plus" }),
      ),
  );
}

/** @param {Session} session */
async function addPerson(session) {
  const { you } = session.state;
  const without = you.seats.flatMap((seat) => playerAt(you, seat)?.token ?? []);
  const player = await pickPlayer({ without });
  if (!player) return;
  await introduce(player);
  await session.ask("fill_seat", seatOf(player));
}

/** The choice also goes to the seat's player. @param {Session} session @param {number} seat */
export function seatHelp(session, seat) {
  const label = t("page.seats.help", { name: session.name(seat) });
  /** @param {SeatInfo["help"]} help */
  const change = async (help) => {
    await session.ask("choose_who_adds", { seat, help });
    await changePlayer({ help }, playerAt(session.state.you, seat));
  };
  return h(
    ".setting.stacked",
    null,
    h("strong", null, naming(session, label)),
    helpChoice(session.table.seats[seat - 1].help, change, label),
  );
}

/** @param {Session} session @param {SeatInfo} seat @param {number} number */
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
  /** @param {SeatWishInput} wish */
  const assign = (wish) => session.ask("assign_seat", { seat: number, ...wish });
  return h(
    ".player-tools",
    null,
    seat.bot &&
      menu(t("page.seats.level", { name }), levels(table.game, seat.bot), seat.bot, (bot) =>
        assign({ bot }),
      ),
    tool("up", t("page.seats.move_up", { name }), () => session.ask("order_seats", { order }), {
      off: !above,
    }),
    tool("close", t("page.seats.remove", { name }), () => assign({})),
  );
}

/** The characters, and the bot that is there. @param {string} game @param {string} bot @returns {[string, string][]} */
function levels(game, bot) {
  const options = botOptions(gameInfo(game));
  const isAmong = options.some(([level]) => level === bot);
  return isAmong ? options : [[bot, t(`common.level.${bot}`)], ...options];
}

/** @param {Session} session @param {SeatInfo} seat @param {number} number */
function gameControls(session, { name }, number) {
  return button(t("page.seats.hand_over"), () => openHandover(session, number), {
    "aria-label": t("page.seats.hand_over_of", { name }),
  });
}

/** @param {Session} session @param {number} number */
function openHandover(session, number) {
  const name = session.name(number);
  /** @param {string} label @param {SeatWishInput} wish @param {import("../../lib/icons.js").IconName} icon */
  const option = (label, wish, icon) => {
    const give = async () => {
      await session.ask("assign_seat", { seat: number, ...wish });
      close();
    };
    return button(label, give, { icon });
  };
  const close = openDialog({
    title: () => t("page.seats.hand_over_of", { name }),
    body: () => [
      h(
        "p",
        null,
        t(edition.hasServer ? "page.seats.hand_over_help" : "page_pocket.hand_over_help"),
      ),
      h(
        ".menu",
        null,
        edition.hasServer && option(t("page.seats.to_device"), {}, "people"),
        !session.state.you.seats.includes(number) &&
          option(t("page.seats.to_screen"), { name }, "screen"),
        botOptions(gameInfo(session.table.game)).map(([bot, label]) =>
          option(label, { bot }, "play"),
        ),
      ),
    ],
  });
}
