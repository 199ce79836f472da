/** `#/t/CODE`: the door, the lobby or the table, whichever this visitor is at. `/tv` only watches. */

import { GAMES, isOffered } from "../../games/index.js";
import { announce } from "../../lib/announce.js";
import { go, notify, redraw, reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { deadEnd } from "../../lib/frame.js";
import { settings } from "../../lib/settings.js";
import { forgetTable, rememberTable, tokenFor } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { Guide } from "../../table/guide.js";
import { hearOfHint, hintBubble } from "../../table/hints.js";
import { Session } from "../../table/session.js";
import { call, edition, Refused, subscribe } from "../../transport/index.js";
import { Invitation } from "../shared/invitation.js";
import { playFirstGame, startLesson } from "../shared/lesson-offer.js";
import { classPath, membership } from "../shared/membership.js";
import { gameIsElsewhere } from "../shared/needs-server.js";
import { wrongDoor } from "../shared/wrong-door.js";
import { bar } from "./bar.js";
import { door } from "./door.js";
import { ending } from "./ending.js";
import { lobby } from "./lobby.js";
import { echoes, reactionText } from "./reactions.js";
import { stepper } from "./stepper.js";
import { banner } from "./waiting.js";

/**
 * @import {Screen} from "../../lib/app.js"
 * @import {Message, StateMessage} from "../../transport/operations.js"
 */

/** @param {string} [typedCode] @param {string} [mode] @returns {Promise<Screen>} */
export async function open(typedCode = "?", mode = "") {
  // With no server every table is this device's, though a crash may have taken its token.
  if (!edition.hasServer && !tokenFor(typedCode)) await reclaim(typedCode);
  const known = mode === "tv" ? null : tokenFor(typedCode);
  try {
    const { version, table, you, view } = await call("see_table", { code: typedCode }, known);
    if (table.code !== typedCode) {
      location.replace(`#/t/${table.code}${mode ? `/${mode}` : ""}`);
      return { render: () => null };
    }
    if (!isOffered(table.game)) return { render: () => deadEnd(t("page.table.other_game")) };
    const hasRoom = table.seats.some((seat) => seat.open);
    if (!known && mode !== "tv" && hasRoom) return door(table);
    /** @type {StateMessage} */
    const state = { type: "state", version, table, you, views: [view], entry: null };
    const session = new Session(state, known, await GAMES[table.game].driver());
    if (table.lesson && known) session.guide = await guideOf(session, table.lesson);
    return new TableScreen(session, mode);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.reason !== "unknown_token" && error.reason !== "missing") throw error;
    forgetTable(typedCode);
    if (known && known === membership().token) {
      location.replace(`#${classPath()}`);
      return { render: () => null };
    }
    if (error.reason === "missing")
      return edition.hasServer ? wrongDoor(typedCode, error.message) : gameIsElsewhere();
    notify(error.message);
    return open(typedCode, mode);
  }
}

/** @param {string} code */
async function reclaim(code) {
  const invitation = await call("reclaim_table", { code }).catch(() => null);
  if (invitation) rememberTable(invitation.code, { token: invitation.token });
}

/** @param {Session} session @param {number} number */
async function guideOf(session, number) {
  const { game } = session.table;
  return new Guide(session, await call("read_scene", { game, number }), {
    nextScene: () => startLesson(game, number + 1),
    realGame: () => playFirstGame(game),
  });
}

class TableScreen {
  online = true;
  isGone = false;

  /** @param {Session} session @param {string} [mode] */
  constructor(session, mode) {
    this.session = session;
    this.mode = mode;
    this.invitation = new Invitation(session.table.code);
    this.unsubscribe = subscribe(session.table.code, session.token, {
      message: (message) => this.#hear(message),
      lost: (why) => this.#lose(why),
    });
  }

  leave() {
    this.unsubscribe();
    this.session.close();
  }

  render() {
    const { session } = this;
    if (this.isGone) return deadEnd(t("page.table.gone"));
    const offline =
      !this.online && h(".banner.offline", { role: "status" }, t("page.table.offline"));
    if (session.table.status === "waiting") return [offline, lobby(session, this.invitation)];
    const isOver = session.table.status === "finished" && !session.acting && !session.past;
    // The state that comes before the socket's first has no hand in it.
    const isReady = session.view.seat === session.seat && session.log.length > 0;
    return h(
      ".table",
      {
        "data-game": session.table.game,
        class: {
          tv: session.seat === null,
          "hand-first": settings.hand_first && session.seat !== null,
        },
      },
      bar(session, this.invitation),
      h(
        ".strip",
        null,
        offline || stalled(session) || banner(session, this.invitation, this.mode === "tv"),
        isReady && !session.guide && hintBubble(session),
      ),
      h(
        "main.felt",
        { tabindex: -1, "aria-busy": !isReady },
        isReady && (isOver && !session.guide ? ending(session) : session.driver.render()),
        isReady && session.guide?.render(),
        !isReady && !offline && !session.stalled && h("p.arriving", null, t("page.table.arriving")),
        echoes(session),
      ),
      session.past && stepper(session),
    );
  }

  /** Tells the style sheets how much of the screen the felt cannot have. */
  drawn() {
    const table = document.querySelector(".table");
    if (!(table instanceof HTMLElement)) return;
    const frame = [...table.children].filter((part) => !part.matches(".felt"));
    const height = frame.reduce((sum, part) => sum + part.getBoundingClientRect().height, 0);
    table.style.setProperty("--frame", `${height}px`);
  }

  /** @param {Message} message */
  #hear(message) {
    const { session } = this;
    if (message.type === "state") {
      const wasOffline = !this.online;
      this.online = true;
      if (wasOffline) redraw(); // in a pause, nothing else would
      const isInvited = message.table.rematch && !session.present.table.rematch;
      if (session.token) note(message, session.token);
      session.receive(message);
      if (isInvited && !message.you.seats.length)
        go(`/t/${message.table.rematch}${session.token ? "" : "/tv"}`);
    } else if (message.type === "hint") {
      hearOfHint(session, message.seat);
    } else if (message.type === "reaction") {
      session.bubble(message.seat, () => reactionText(message.reaction));
      announce(
        t("page.table.says", {
          name: session.name(message.seat),
          text: reactionText(message.reaction),
        }),
      );
    }
  }

  /** @param {"offline" | "revoked" | "gone"} why */
  #lose(why) {
    const { code } = this.session.table;
    this.online = false;
    this.isGone = why === "gone";
    // Another tab may have reclaimed the table, and left its new token here.
    const isReplaced = tokenFor(code) !== this.session.token;
    if (this.isGone || (why === "revoked" && !isReplaced)) forgetTable(code);
    const isPupils = this.session.table.classroom && this.session.token;
    if (isPupils && (this.isGone || why === "revoked")) return location.replace(`#${classPath()}`);
    if (why !== "revoked") return redraw();
    reopen();
    if (!isReplaced) notify(t("page.table.seat_given"));
  }
}

/** @param {Session} session */
function stalled(session) {
  const retry = button(t("page.trouble.retry"), () => session.retry(), { kind: "primary" });
  return session.stalled && h(".banner.stalled", { role: "alert" }, session.stalled, retry);
}

/** Keeps what the home screen needs to offer this table again. @param {StateMessage} state @param {string} token */
function note({ table, entry }, token) {
  if (table.lesson || table.classroom || (entry?.move && table.status === "playing")) return;
  const names = table.seats.flatMap((seat) => seat.name ?? []);
  const finished = table.status === "finished";
  rememberTable(table.code, { game: table.game, names, finished, updated: Date.now() / 1000 });
  if (table.rematch && !tokenFor(table.rematch)) rememberTable(table.rematch, { token });
}
