/** Nain Jaune's table: acts out each move, and holds the settling. */

import { redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { fly, linger } from "../../lib/motion.js";
import { settingChoice, settingToggle } from "../../lib/preferences.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { sayAloud } from "../../lib/speech.js";
import { styled, t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { naming } from "../../table/players.js";
import { back, chipPictures, rankOf } from "./cards.js";
import { layout } from "./layout.js";
import { openScoreSheet, purseHistory } from "./score-sheet.js";
import { Settling } from "./settling.js";
import { settlingLayout } from "./settling-layout.js";
import { Turn } from "./turn.js";
import { theCard } from "./words.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {GameEvent, LogEntry, NainJauneDealBegan} from "../../transport/operations.js"
 */

const FORGOTTEN_MOVES = 3; // how long what was forgotten stays on show

export class NainJauneDriver {
  pausingEvent = "deal_settled";
  moods = /** @type {const} */ ({
    box_taken: "glad",
    box_forgotten: "sorry",
    said_sans: "sorry",
  });
  /** @type {Settling | null} */
  settling = null;
  /** @type {import("./words.js").Call | null} */
  call = null;
  #hasExplainedSans = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.turn = new Turn(session);
    session.staysRevealed = true;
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

  get run() {
    return this.turn.held?.run ?? this.view.run;
  }

  /** The card that is held back is the player's last. */
  get isOut() {
    return this.turn.held !== null && !this.hand.length;
  }

  /** Taps count, even while the player's own last card is still being shown. */
  get isLive() {
    const { actor, seat, toMove, myTurn, curtained, forced } = this.session;
    const goesOn = actor !== null && actor === seat && toMove === seat;
    return myTurn || (goesOn && !curtained && !forced && this.turn.isSending);
  }

  /** A shared screen is waiting to be taken by the player who is to move. */
  get awaitsCurtain() {
    const { curtained, acting, forced, seat, toMove } = this.session;
    return curtained && !acting && !forced && seat === toMove;
  }

  /** The box that this screen's player has just forgotten to take. */
  get forgotten() {
    const { entries, seat } = this.session;
    const lately = entries.slice(-FORGOTTEN_MOVES).flatMap(({ events }) => events);
    const inThisDeal = lately.slice(lately.map(({ kind }) => kind).lastIndexOf("went_out") + 1);
    return ofKind(inThisDeal, "box_forgotten").find((event) => event.seat === seat);
  }

  /** The lesson stays on offer for a first deal, and is shown to a child who has just missed a box. */
  lessonOffer() {
    if (this.settling || this.view.deal > 1) return null;
    const seat = this.turn.isInGrace ? null : this.forgotten?.seat;
    return { isUrged: this.session.table.seats[(seat ?? 0) - 1]?.help === "show" };
  }

  /** A card is named in words, since « 1♠ » reads as a number. @param {GameEvent} event */
  reword(event) {
    if (event.kind !== "laid") return null;
    const name = this.session.name(event.seat);
    return t("page_nain_jaune.laid", { name, card: theCard(event.card) });
  }

  render() {
    return this.settling ? settlingLayout(this.settling) : layout(this);
  }

  reset() {
    this.turn.restart();
    // The setting that says a forced « sans » may just have been switched on.
    if (this.session.forced) this.session.retry();
  }

  clause() {
    if (this.settling) return "N11";
    return this.turn.remark?.clause ?? (this.view.laid.length ? "N5" : "N7");
  }

  progress() {
    const last = this.session.table.rules.max_deals;
    const { deal } = this.settling ?? this.view;
    return t(last ? "page_nain_jaune.deal_of" : "page_nain_jaune.deal", { deal, last });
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
    const { session, view } = this;
    const [ended] = ofKind(session.entries.at(-1)?.events ?? [], "game_ended");
    const names = ended?.ruined.map((seat) => session.name(seat)) ?? [];
    const stake = view.options.stakes.reduce((sum, one) => sum + one);
    const ruin = { names, count: names.length, stake };
    return {
      totals: view.chips,
      history: purseHistory(this),
      caption: t("page_nain_jaune.chart"),
      note: names.length > 0 && h("p.ruin", null, naming(session, t("page_nain_jaune.ruin", ruin))),
    };
  }

  /** @param {LogEntry} entry @param {() => void} commit */
  async perform(entry, commit) {
    const { session, turn } = this;
    const { events } = entry;
    const goesOut = events.findIndex(({ kind }) => kind === "went_out");
    const played = goesOut >= 0 ? events.slice(0, goesOut) : entry.move ? events : [];
    const isOwn = turn.isSending && entry.seat === session.seat;
    if (played.length) session.tell(played);
    for (const event of played) await this.#act(event, isOwn, played);
    if (goesOut >= 0) await this.resume(entry);
    turn.drop();
    commit();
    const following = ofKind(events, "deal_began", "game_ended");
    if (following.length) session.tell(following);
    if (following[0]?.kind === "deal_began") await this.#deal(following[0]);
    else if (following.length) return;
    else if (this.call?.isExplained) await linger(3200);
    else if (played[0].kind === "said_sans") await linger(isOwn ? 500 : 850);
    else if (!isOwn) await linger(played.length > 1 ? 1100 : 350);
  }

  /** @param {LogEntry} entry */
  async resume(entry) {
    this.call = null;
    this.session.bubbles.clear();
    this.settling = new Settling(this.session, entry);
    await this.settling.run();
    this.settling = null;
  }

  /** @param {GameEvent} event @param {boolean} isOwn @param {GameEvent[]} played */
  async #act(event, isOwn, played) {
    const { session } = this;
    // Beside a big screen, a phone leaves the others' calls to it.
    const isHeard = !settings.hand_first || session.seat === null;
    if (event.kind === "laid") {
      const [id, rank] = [`card-${event.card}`, rankOf(event.card)];
      session.bubbles.clear();
      if (event.leads) this.call = null;
      this.#callOf(event.seat).ranks.push(rank);
      if (isOwn) return;
      const takes = played.some(({ kind }) => kind === "box_taken");
      if (isHeard)
        sayAloud(takes ? t("page_nain_jaune.call.takes", { rank }) : styled(rank, "rank"));
      sound("card");
      redraw();
      await fly([id], [id, `seat-${event.seat}`], "need");
    } else if (event.kind === "said_sans") {
      const isSaidForThem = session.forced !== null && session.state.you.seats.length > 1;
      const isExplained = isSaidForThem && !this.#hasExplainedSans;
      this.#hasExplainedSans ||= isExplained;
      Object.assign(this.#callOf(event.seat), { sans: event.rank, isExplained });
      if ((isHeard || isOwn) && !isExplained) sayAloud(t("page_nain_jaune.sans", event));
      session.bubble(event.seat, () => t("page_nain_jaune.sans", event));
    } else if (event.kind === "box_taken") {
      session.bubble(event.seat, () => t("page_nain_jaune.qui_prend"));
      sound("chips");
      const flight = fly(chipPictures(event.amount), `box-${event.card}`, `purse-${event.seat}`);
      if (!isOwn) await flight;
    }
  }

  /** @param {number} seat */
  #callOf(seat) {
    if (this.call?.seat !== seat || this.call.sans) this.call = { seat, ranks: [], sans: null };
    return this.call;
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
      seats.map((seat) => fly([back(), back(), back()], "need", [`hand-${seat}`, `seat-${seat}`])),
    );
    await linger(500);
  }
}
