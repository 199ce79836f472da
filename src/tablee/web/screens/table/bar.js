/** The wooden bar above the table, and the dialogs that it opens. */

import { go, openDialog } from "../../lib/app.js";
import { menuItem, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { openSettings, settingToggle } from "../../lib/preferences.js";
import { openTableRules } from "../../lib/rulebook.js";
import { settings } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { hintTool, hostsHintSwitch } from "../../table/hints.js";
import { avatar, naming } from "../../table/players.js";
import { edition } from "../../transport/index.js";
import { nameTag } from "../shared/name-tag.js";
import { networkNotice } from "../shared/network.js";
import { openReactions } from "./reactions.js";
import { askToLeave, mayLeave } from "./returning.js";
import { seatHelp, seatList } from "./seats.js";

/**
 * @import {IconName} from "../../lib/icons.js"
 * @import {Invitation} from "../shared/invitation.js"
 * @import {Session} from "../../table/session.js"
 * @typedef {{icon: IconName, label: string, short: string, action: () => unknown, off: boolean}} Extra
 */

const LOG_LINES = 400; // moves; the record has them all

/** @param {Session} session @param {Invitation} invitation @param {string} home Where its first button leads. */
export function bar(session, invitation, home) {
  const { table } = session;
  const isDealt = session.log.length > 0;
  // A small phone has room for one of these, and the menu takes the others.
  const [first, ...others] = extras(session);
  const tag = table.classroom && session.token && nameTag();
  return h(
    "header.bar",
    { class: { "under-note": Boolean(session.guide?.note) } },
    tag || tool("home", t("page.home"), () => go(home)),
    h(
      "h1.bar-title",
      { class: { unseen: tag } },
      h("bdi", null, table.variant ?? t(`common.game.${table.game}`)),
      " ",
      h(
        "small",
        null,
        table.lesson ? t("page_lessons.progress") : isDealt && session.driver.progress(),
      ),
    ),
    hintTool(session),
    first && tool(first.icon, first.label, first.action, { off: first.off, short: first.short }),
    tool("book", t("page.rules.button"), () =>
      openTableRules(table.code, isDealt ? session.driver.clause() : null),
    ),
    tool("list", t("page.table.log"), () => openLog(session)),
    tool("menu", t("page.table.menu"), () => openMenu(session, invitation, others)),
  );
}

/** @param {Session} session @returns {Extra[]} */
function extras(session) {
  const { table, you, version } = session.state;
  const hasCompany = table.seats.some((seat, index) => !seat.bot && !you.seats.includes(index + 1));
  const undo = async () => {
    await session.ask("undo_move", { version });
    session.release?.();
  };
  /** @param {IconName} icon @param {string} key @param {() => unknown} action @param {boolean} off */
  const extra = (icon, key, action, off) => ({
    icon,
    label: t(key),
    short: t(`page.table.short.${icon}`),
    action,
    off,
  });
  const cannotUndo = !you.may_undo || (session.acting && !session.release);
  const offered = [
    session.hasCurtain &&
      extra("hide", "page.table.conceal", () => session.conceal(), !session.mayConceal),
    hasCompany && extra("smile", "page.reaction.button", () => openReactions(session), false),
    isFreePlay(table) &&
      (table.status === "playing" || you.may_undo) &&
      extra("undo", "page.table.undo", undo, cannotUndo),
  ];
  return you.seats.length ? offered.flatMap((one) => one || []) : [];
}

/** No coach or teacher has set this table. @param {Session["table"]} table */
function isFreePlay({ lesson, challenge, classroom }) {
  return !lesson && !challenge && !classroom;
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
    wide: edition.hasServer,
    body: () =>
      h(".company", null, seatList(session), edition.hasServer && invitation.render(false)),
  });
}

/** @param {Session} session @param {Invitation} invitation @param {Extra[]} extras */
function openMenu(session, invitation, extras) {
  /** @param {IconName} icon @param {string} label @param {() => unknown} action */
  const item = (icon, label, action) => menuItem(() => close(), icon, label, action);
  const close = openDialog({
    title: () => t("page.table.menu"),
    body: () =>
      h(
        ".menu",
        null,
        item("sliders", t("page.settings.title"), () =>
          openSettings(
            () => tableSettings(session),
            () => session.driver.reset(),
          ),
        ),
        session.driver.menu?.(),
        !session.table.lesson &&
          !session.table.challenge &&
          item("people", t("page.seats.title"), () => openPlayers(session, invitation)),
        extras.map(({ icon, label, action, off }) => !off && item(icon, label, action)),
        session.state.you.may_save && item("save", t("page.table.save"), () => saveRecord(session)),
        edition.hasServer &&
          item("screen", t("page.table.big_screen"), () => open(`#/t/${session.table.code}/tv`)),
        mayLeave(session) && item("leave", t("page.seats.leave"), () => askToLeave(session)),
        networkNotice(),
      ),
  });
}

/** @param {Session} session */
function tableSettings(session) {
  const { seats } = session.state.you;
  return [
    !session.guide && seats.map((seat) => seatHelp(session, seat)),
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
                session.sentences(events).map((line) => h("p", null, naming(session, line))),
              ),
            ),
          ),
      ),
  });
}
