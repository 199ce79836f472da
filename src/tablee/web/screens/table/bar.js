/** The wooden bar above the table, and the dialogs that it opens. */

import { go, openDialog } from "../../lib/app.js";
import { button, choice, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { openSettings, settingToggle } from "../../lib/preferences.js";
import { openTableRules } from "../../lib/rulebook.js";
import { settings } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { sentences } from "../../table/events.js";
import { hintTool, hostsHintSwitch } from "../../table/hints.js";
import { avatar } from "../../table/players.js";
import { edition } from "../../transport/index.js";
import { openReactions } from "./reactions.js";
import { seatList } from "./seats.js";

/**
 * @import {IconName} from "../../lib/icons.js"
 * @import {Invitation} from "../shared/invitation.js"
 * @import {Session} from "../../table/session.js"
 */

const LOG_LINES = 400; // moves; the record has them all

/** @param {Session} session @param {Invitation} invitation */
export function bar(session, invitation) {
  const { table, you, version } = session.state;
  const hasCompany = table.seats.some((seat, index) => !seat.bot && !you.seats.includes(index + 1));
  const undo = async () => {
    await session.ask("undo_move", { version });
    session.release?.();
  };
  const isDealt = session.log.length > 0;
  return h(
    "header.bar",
    null,
    tool("home", t("page.home"), () => go("/")),
    h(
      "h1.bar-title",
      null,
      table.variant ? h("bdi", null, table.variant) : t(`common.game.${table.game}`),
      " ",
      h(
        "small",
        null,
        table.lesson ? t("page_lessons.progress") : isDealt && session.driver.progress(),
      ),
    ),
    hintTool(session),
    you.seats.length > 0 &&
      !hasCompany &&
      !table.lesson &&
      !table.classroom &&
      tool("undo", t("page.table.undo"), undo, {
        off: !you.may_undo || (session.acting && !session.release),
      }),
    you.seats.length > 0 &&
      hasCompany &&
      tool("smile", t("page.reaction.button"), () => openReactions(session)),
    tool("book", t("page.rules.button"), () =>
      openTableRules(table.code, isDealt ? session.driver.clause() : null),
    ),
    tool("list", t("page.table.log"), () => openLog(session)),
    tool("menu", t("page.table.menu"), () =>
      openMenu(session, invitation, hasCompany ? undo : null),
    ),
  );
}

/** @param {Session} session */
export async function saveRecord(session) {
  const { game, code } = session.table;
  saveFile(await session.ask("save_record", {}), `${game}-${code}.json`);
}

/** @param {Session} session @param {Invitation} invitation */
export function openPlayers(session, invitation) {
  openDialog({
    title: () => t("page.seats.title"),
    body: () => [seatList(session), edition.hasServer && invitation.render(false)],
  });
}

/** @param {Session} session @param {Invitation} invitation @param {(() => unknown) | null} undo */
function openMenu(session, invitation, undo) {
  /** @param {IconName} icon @param {string} key @param {() => unknown} action */
  const item = (icon, key, action) =>
    button(
      t(key),
      () => {
        close();
        return action();
      },
      { icon },
    );
  const close = openDialog({
    title: () => t("page.table.menu"),
    body: () =>
      h(
        ".menu",
        null,
        item("sliders", "page.settings.title", () =>
          openSettings(
            () => tableSettings(session),
            () => session.driver.reset(),
          ),
        ),
        session.driver.menu?.(),
        item("people", "page.seats.title", () => openPlayers(session, invitation)),
        undo && session.state.you.may_undo && item("undo", "page.table.undo", undo),
        session.state.you.may_save && item("save", "page.table.save", () => saveRecord(session)),
        edition.hasServer &&
          item("screen", "page.table.big_screen", () => open(`#/t/${session.table.code}/tv`)),
      ),
  });
}

/** @param {Session} session */
function tableSettings(session) {
  const { seats } = session.state.you;
  return [
    !session.driver.choosesHelp &&
      seats.map((seat) =>
        choice(
          t("page.adding.name", { name: session.name(seat) }),
          ["player", "table"].map((who) => [who, t(`page.adding.${who}`)]),
          session.table.seats[seat - 1].adds ? "player" : "table",
          (who) => session.ask("choose_who_adds", { seat, adds: who === "player" }),
        ),
      ),
    seats.length > 0 && session.driver.settings?.(),
    !session.table.lesson && hostsHintSwitch(session),
    seats.length > 1 && settingToggle("curtain"),
    // With no server there is no big screen, but a backup may have brought this setting.
    seats.length > 0 && (edition.hasServer || settings.hand_first) && settingToggle("hand_first"),
  ];
}

/** @param {Session} session */
function openLog(session) {
  openDialog({
    title: () => t("page.table.log_title"),
    body: () =>
      h(
        "ol.log",
        null,
        session.entries
          .slice(-LOG_LINES)
          .reverse()
          .map(({ move, seat, events }) =>
            h(
              "li",
              { key: move },
              seat && avatar(session.table.seats[seat - 1], seat),
              h(
                "div",
                null,
                sentences(events).map((line) => h("p", null, line)),
              ),
            ),
          ),
      ),
  });
}
