/** `#/t/CODE`: the door, the lobby or the table, whichever this visitor is at. `/tv` only watches, and `/projected` hides no hand. */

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
import { companionOf } from "../shared/companion.js";
import { Invitation } from "../shared/invitation.js";
import { lessonExits } from "../shared/lesson-offer.js";
import { classPath, membership } from "../shared/membership.js";
import { gameIsElsewhere } from "../shared/needs-server.js";
import { wrongDoor } from "../shared/wrong-door.js";
import { bar } from "./bar.js";
import { door } from "./door.js";
import { Ending } from "./ending.js";
import { lobby } from "./lobby.js";
import { echoes, reactionText } from "./reactions.js";
import { isLeaving } from "./returning.js";
import { stepper } from "./stepper.js";
import { banner } from "./waiting.js";

/**
 * @import {Screen} from "../../lib/app.js"
 * @import {Companion} from "../shared/companion.js"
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
    return new TableScreen(session, mode, await companionOf(session));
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
  const { table } = session;
  return new Guide(
    session,
    await call("read_scene", { game: table.game, number }),
    lessonExits(table),
  );
}

class TableScreen {
  online = true;
  isGone = false;

  /** @param {Session} session @param {string} mode @param {Companion} companion */
  constructor(session, mode, companion) {
    this.companion = companion;
    this.session = session;
    this.mode = mode;
    session.isProjected = mode === "projected";
    this.invitation = new Invitation(session.table.code);
    this.ending = new Ending(session);
    this.unsubscribe = subscribe(session.table.code, session.token, {
      message: (message) => this.#hear(message),
      lost: (why) => this.#lose(why),
    });
  }

  leave() {
    this.unsubscribe();
    this.session.close();
    document.documentElement.classList.remove("far");
  }

  /** It goes by the latest news, since a tab in the background is how one waits for a turn. */
  title() {
    const { table, you, views } = this.session.latest;
    const game = t(`common.game.${table.game}`);
    const isAwaited = [views[0].to_move ?? 0, ...table.waiting].some((seat) =>
      you.seats.includes(seat),
    );
    return isAwaited && table.status === "playing" ? t("page.table.tab_your_turn", { game }) : game;
  }

  render() {
    const { session } = this;
    if (this.isGone) return deadEnd(t("page.table.gone"));
    const offline =
      !this.online && h(".banner.offline", { role: "status" }, t("page.table.offline"));
    if (session.table.status === "waiting") {
      return [
        h("aside.strip", null, offline || this.companion.strip()),
        lobby(session, this.invitation),
      ];
    }
    const isOver = session.table.status === "finished" && !session.acting && !session.past;
    // The state that comes before the socket's first has no hand in it.
    const isReady = session.view.seat === session.seat && session.log.length > 0;
    const handFirst = settings.hand_first && session.seat !== null;
    return h(
      ".table",
      {
        "data-game": session.table.game,
        class: {
          tv: session.seat === null,
          projected: session.isProjected,
          "hand-first": handFirst,
        },
      },
      bar(session, this.invitation, this.#home),
      h(
        "aside.strip",
        null,
        offline || stalled(session) || banner(session, this.invitation, this.mode === "tv"),
        isReady && !session.guide && (hintBubble(session) ?? this.companion.strip()),
      ),
      h(
        "main.felt",
        { tabindex: -1, "aria-busy": !isReady },
        isReady && this.#scene(isOver),
        isReady && session.guide?.render(),
        !isReady && !offline && !session.stalled && h("p.arriving", null, t("page.table.arriving")),
        echoes(session, handFirst || isOver || session.release !== null),
      ),
      session.past && stepper(session),
    );
  }

  /** @param {boolean} isOver */
  #scene(isOver) {
    const { guide, driver } = this.session;
    return this.companion.outcome() || (isOver && !guide ? this.ending.render() : driver.render());
  }

  get #home() {
    const { table, isProjected } = this.session;
    return isProjected ? "/projector" : table.challenge ? `/journey/${table.game}` : "/";
  }

  drawn() {
    const isFar = document.querySelector(".lobby, .tv, .projected") !== null;
    document.documentElement.classList.toggle("far", isFar);
    if (document.querySelector(".ending-scene")) this.ending.celebrate();
    measureFrame();
  }

  /** @param {Message} message */
  #hear(message) {
    const { session } = this;
    if (message.type === "state") {
      this.online = true;
      const isInvited = !session.latest.table.rematch;
      if (session.token) note(message, session.token);
      session.receive(message);
      if (session.acting) redraw(); // in a pause, nothing else would
      if (message.table.status === "finished") this.ending.prepare();
      if (!message.you.seats.length) this.#follow(message.table.rematch, isInvited);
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

  /** With no seat, a screen goes on to the rematch. A big one does so however late it hears of it.
   * @param {string | null} code @param {boolean} isNews */
  #follow(code, isNews) {
    if (code && this.mode === "tv") location.replace(`#/t/${code}/tv`);
    else if (code && isNews) go(`/t/${code}`);
  }

  /** @param {"offline" | "revoked" | "gone"} why */
  #lose(why) {
    if (why === "revoked" && isLeaving(this.session)) return;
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

/** Tells the style sheets how much of the screen the felt cannot have. */
function measureFrame() {
  const table = document.querySelector(".table");
  if (!(table instanceof HTMLElement)) return;
  const parts = [...table.children].filter((part) => !part.matches(".felt"));
  const height = parts.reduce(
    (sum, part) => sum + part.getBoundingClientRect().height,
    table.offsetTop,
  );
  table.style.setProperty("--frame", `${height}px`);
}

/** @param {Session} session */
function stalled(session) {
  const retry = button(t("page.trouble.retry"), () => session.retry(), { kind: "primary" });
  return session.stalled && h(".banner.stalled", { role: "alert" }, session.stalled, retry);
}

/** Keeps what the home screen needs to offer this table again. @param {StateMessage} state @param {string} token */
function note({ table, entry }, token) {
  if (table.challenge && !table.attempt?.is_duel) return;
  if (table.lesson || table.classroom || (entry?.move && table.status === "playing")) return;
  const names = table.seats.flatMap((seat) => seat.name ?? []);
  const finished = table.status === "finished";
  rememberTable(table.code, { game: table.game, names, finished, updated: Date.now() / 1000 });
  if (table.rematch && !tokenFor(table.rematch)) rememberTable(table.rematch, { token });
}
