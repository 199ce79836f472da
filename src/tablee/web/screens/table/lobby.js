/** Before the deal: who has come, and how others can. */

import { gameInfo } from "../../games/index.js";
import { openDialog } from "../../lib/app.js";
import { button, settingText } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { settingToggle } from "../../lib/preferences.js";
import { openTableRules } from "../../lib/rulebook.js";
import { recall } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { avatar, naming } from "../../table/players.js";
import { onFelt } from "./door.js";
import { askToLeave, mayLeave } from "./returning.js";
import { seatHelp, seatList } from "./seats.js";

/**
 * @import {Invitation} from "../shared/invitation.js"
 * @import {Session} from "../../table/session.js"
 */

/** @param {Session} session @param {Invitation} invitation */
export function lobby(session, invitation) {
  const { table, you } = session.state;
  const isGuest = !you.host && you.seats.length > 0;
  const nobodyCame = table.seats.every((seat) => seat.open || seat.bot || seat.host);
  const invite = () =>
    openDialog({ title: () => t("page.lobby.invite"), body: () => invitation.render(false) });
  return onFelt(
    ".lobby",
    table.game,
    t("page.lobby.title", { game: t(`common.game.${table.game}`) }),
    h(".paper", null, isGuest ? welcome(session) : invitation.render(nobodyCame)),
    h(
      "section.paper.gathering",
      null,
      h("h2", null, t("page.lobby.seated")),
      seatList(session),
      you.host ? start(session) : !isGuest && h("p.hint", null, whatNext(session)),
      h(
        ".actions",
        null,
        button(t("page.rules.button"), () => openTableRules(table.code), { icon: "book" }),
        you.host &&
          button(t("page.big_screen.button"), () => openBigScreen(session), { icon: "screen" }),
        isGuest && button(t("page.lobby.invite"), invite, { icon: "people" }),
        mayLeave(session) &&
          button(t("page.seats.leave"), () => askToLeave(session), { icon: "leave" }),
      ),
    ),
  );
}

/** @param {Session} session */
function welcome(session) {
  const [number] = session.state.you.seats;
  const seat = session.table.seats[number - 1];
  return [
    h(
      ".greeting",
      null,
      avatar(seat, number),
      h("h2", null, naming(session, t("page.lobby.welcome", { name: seat.name }))),
      h("p", null, whatNext(session)),
    ),
    seatHelp(session, number),
    settingToggle("hand_first"),
  ];
}

/** @param {Session} session */
function whatNext({ table }) {
  return t(table.lobby ? "page.lobby.wait" : "page.lobby.wait_for_all");
}

/** @param {Session} session */
function start(session) {
  const { seats, game, code } = session.table;
  const seated = seats.filter((seat) => !seat.open).length;
  const count = gameInfo(game).fewest - seated;
  const rules = recall("tables")[code]?.rulesBySize?.[seated];
  return [
    button(t("page.lobby.start"), () => session.ask("start_game", { rules }), {
      kind: seated > 1 ? "primary.big" : "big",
      icon: "play",
      off: count > 0,
    }),
    count > 0 && h("p.hint", null, t("page.lobby.too_few", { count })),
  ];
}

/** @param {Session} session */
function openBigScreen(session) {
  const becomeIt = async () => {
    for (const seat of session.state.you.seats) await session.ask("assign_seat", { seat });
    close();
  };
  /** @param {string} way @param {import("../../lib/dom.js").Child} [action] */
  const option = (way, action) =>
    h(
      ".setting.stacked",
      null,
      settingText(t(`page.big_screen.${way}.name`), t(`page.big_screen.${way}.help`)),
      action,
    );
  const close = openDialog({
    title: () => t("page.big_screen.button"),
    body: () => [
      h("p", null, t("page.big_screen.what")),
      option("here", button(t("page.big_screen.here.go"), becomeIt, { kind: "primary" })),
      option(
        "window",
        button(t("page.big_screen.window.go"), () => open(`#/t/${session.table.code}/tv`)),
      ),
      option("other"),
      session.state.you.seats.length > 0 && settingToggle("hand_first"),
    ],
  });
}
