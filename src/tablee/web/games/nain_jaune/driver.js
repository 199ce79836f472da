/** Nain Jaune's table: acts out each move, and holds the settling. */

import { button } from "../../lib/controls.js";
import { upTo } from "../../lib/dom.js";
import { fly, linger } from "../../lib/motion.js";
import { settingChoice, settingToggle } from "../../lib/preferences.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { BACK, chipPictures } from "./cards.js";
import { layout } from "./layout.js";
import { openScoreSheet, purseHistory } from "./score-sheet.js";
import { Settling } from "./settling.js";
import { Turn } from "./turn.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {GameEvent, LogEntry, NainJauneDealBegan} from "../../transport/operations.js"
 */

const ASIDE_MOVES = 4; // how long what was forgotten stays on show

export class NainJauneDriver {
  pausingEvent = "deal_settled";
  /** @type {Settling | null} */
  settling = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.turn = new Turn(session);
  }

  get view() {
    return this.turn.view;
  }

  get hand() {
    return this.view.hand.filter((card) => card !== this.turn.held?.card);
  }

  get need() {
    return this.turn.held ? this.turn.held.need : this.view.need;
  }

  /** The view still lacks a card that is held back, or that has just ended the deal. */
  get run() {
    const last = this.settling?.lastLaid;
    if (last) return last.leads ? [last.card] : [...new Set([...this.view.run, last.card])];
    return this.turn.held?.run ?? this.view.run;
  }

  /** Taps count, even while the player's own last card is still being shown. */
  get isLive() {
    const { session } = this;
    const goesOn =
      session.actor !== null && session.actor === session.seat && session.toMove === session.seat;
    return session.myTurn || (goesOn && !session.curtained && !this.settling);
  }

  /** What this screen's player has just forgotten. @returns {(() => string) | null} */
  get aside() {
    const { entries, seat } = this.session;
    const forgotten = entries
      .slice(-ASIDE_MOVES)
      .flatMap(({ events }) => (events.some(({ kind }) => kind === "went_out") ? [] : events))
      .filter((event) => event.kind === "box_forgotten" && event.seat === seat);
    const last = forgotten.at(-1);
    return last ? () => t("page_nain_jaune.forgot", last) : null;
  }

  render() {
    return [layout(this), this.settling?.render()];
  }

  reset() {
    const { session, turn } = this;
    if (session.closed) this.settling?.counting?.done();
    if (!session.myTurn || session.closed || !this.view.hand.includes(turn.held?.card ?? ""))
      turn.drop();
    if (!session.myTurn) turn.refusal = null;
    if (session.forced) session.retry(); // the setting that says it may just have been switched on
  }

  clause() {
    if (this.settling) return "N11";
    return this.turn.refusal?.clause ?? (this.view.laid.length ? "N5" : "N7");
  }

  progress() {
    const last = this.session.table.rules.max_deals;
    return t(last ? "page_nain_jaune.deal_of" : "page_nain_jaune.deal", {
      deal: this.view.deal,
      last,
    });
  }

  settings() {
    const { announce, hold_back } = this.view.options;
    return [
      !hold_back && settingToggle("auto_sans"),
      announce === "required" && settingChoice("grace", t("page.settings.grace.help")),
    ];
  }

  menu() {
    return button(t("page_nain_jaune.sheet.title"), () => openScoreSheet(this), {
      icon: "chart",
    });
  }

  outcome() {
    return {
      totals: this.view.chips,
      history: purseHistory(this),
      caption: t("page_nain_jaune.chart"),
    };
  }

  /** @param {LogEntry} entry @param {() => void} commit */
  async perform(entry, commit) {
    const { session, turn } = this;
    const { events } = entry;
    const kinds = events.map(({ kind }) => kind);
    const end = kinds.includes("went_out")
      ? kinds.indexOf("went_out")
      : entry.move
        ? events.length
        : 0;
    const isOwn = session.sending && entry.seat === session.seat;
    const played = events.slice(0, end);
    if (played.length) session.tell(played);
    for (const event of played) await this.#act(event, isOwn);
    if (kinds.includes("went_out")) await this.resume(entry);
    turn.drop();
    commit();
    const following = ofKind(events, "deal_began", "game_ended");
    if (following.length) session.tell(following);
    if (following[0]?.kind === "deal_began") await this.#deal(following[0]);
    else if (!isOwn && !following.length)
      await linger(played.length > 1 ? 1300 : played[0].kind === "laid" ? 350 : 600);
  }

  /** @param {LogEntry} entry */
  async resume(entry) {
    this.settling = new Settling(this.session, entry);
    await this.settling.run();
    this.settling = null;
  }

  /** @param {GameEvent} event @param {boolean} isOwn */
  async #act(event, isOwn) {
    const { session } = this;
    if (event.kind === "laid") session.bubbles.clear();
    if (event.kind === "laid" && !isOwn) {
      const id = `card-${event.card}`;
      sound("card");
      await fly([id], [id, `seat-${event.seat}`], "need");
    } else if (event.kind === "said_sans") {
      session.bubble(event.seat, () => t("page_nain_jaune.sans", event));
    } else if (event.kind === "box_taken") {
      session.bubble(event.seat, () => t("page_nain_jaune.qui_prend"));
      sound("chips");
      const flight = fly(chipPictures(event.amount), `box-${event.card}`, `purse-${event.seat}`);
      if (!isOwn) await flight;
    }
  }

  /** @param {NainJauneDealBegan} event */
  async #deal({ stakes }) {
    const seats = upTo(this.session.table.seats.length);
    sound("chips");
    await Promise.all(
      seats.flatMap((seat) =>
        Object.entries(stakes).map(([box, stake]) =>
          fly(chipPictures(stake), `purse-${seat}`, `box-${box}`),
        ),
      ),
    );
    await Promise.all(
      seats.map((seat) => fly([BACK, BACK, BACK], "need", [`hand-${seat}`, `seat-${seat}`])),
    );
    await linger(500);
  }
}
