/** Centim's table: holds the turn being drafted, and acts out the turns that were played. */

import { attempt, redraw } from "../../lib/app.js";
import { h, upTo } from "../../lib/dom.js";
import { fly, linger } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { BACK, Colours } from "./cards.js";
import { layout } from "./layout.js";
import { Turn } from "./turn.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {BestScores, CentimAdvanced, CentimBidsShown, CentimLaying, CentimView, GameEvent, LogEntry} from "../../transport/operations.js"
 *
 * @typedef {{value: number, cards: number[], wins?: boolean}} Score
 *
 * @typedef {object} Shown How far a turn that is being acted out has got.
 * @property {string} step
 * @property {Map<number, Score>} scores
 * @property {CentimAdvanced} [advance]
 * @property {number} [bidder]
 * @property {number[]} [hand]
 */

/** @type {Record<string, string>} */
const CLAUSES = { barter: "barter", add: "C4", lay: "C5", bid: "C7", discard: "C8", draw: "C9" };

export class CentimDriver {
  pausingEvent = "bids_shown";
  /** @type {Turn | null} */
  turn = null;
  /** @type {Shown} */
  shown = { step: "", scores: new Map() };
  /** The bids on show. @type {CentimBidsShown | null} */
  bids = null;
  /** @type {BestScores | null} */
  best = null;
  #bestAsked = "";
  #colours = { of: "", colours: new Colours(1, []) };

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get view() {
    return /** @type {CentimView} */ (this.session.view);
  }

  /** Once the move that is being acted out is over. */
  get #nextView() {
    const { upcoming, seat } = this.session;
    const views = /** @type {CentimView[]} */ (upcoming?.views ?? [this.view]);
    return views.find((view) => view.seat === seat) ?? views[0];
  }

  get colours() {
    const { table, entries, state } = this.session;
    const of = `${state.version} ${entries.length}`;
    if (this.#colours.of !== of)
      this.#colours = { of, colours: new Colours(table.seats.length, entries) };
    return this.#colours.colours;
  }

  /** A seat's score as it lies on the table now, draft included. @param {number} seat @returns {Score} */
  score(seat) {
    const { view, turn } = this;
    const { laying, preview } = turn ?? {};
    if (laying && turn?.seat === seat)
      return { value: laying.score, cards: laying.laid, wins: laying.wins };
    if (preview?.rival?.seat === seat)
      return { value: preview.rival.score, cards: preview.rival.cards };
    return this.shown.scores.get(seat) ?? scoreIn(view, seat);
  }

  render() {
    return layout(this);
  }

  reset() {
    const { session } = this;
    const isSame = this.turn?.version === session.state.version && this.turn.seat === session.seat;
    if (!session.myTurn || session.closed) this.turn = null;
    else if (!isSame)
      this.turn = new Turn(session, this.colours, (laying) => this.#flyOwnSum(laying));
    this.shown = { step: "", scores: new Map() };
    if (session.closed) return;
    attempt(() => this.turn?.ask())();
    this.#askBest();
  }

  clause() {
    if (this.bids) return "C11";
    return this.turn?.remark?.clause ?? CLAUSES[this.turn?.step ?? "add"];
  }

  progress() {
    const isSolo = this.view.scores.length === 1;
    return t(isSolo ? "page_centim.turn" : "page_centim.round", { round: this.view.round });
  }

  outcome() {
    const { entries } = this.session;
    /** @type {number[][]} */
    const history = [];
    /** @type {number[]} */
    let scores = [];
    for (const event of entries.flatMap(({ events }) => events)) {
      if (event.kind === "started") scores = [...event.scores];
      if (event.kind === "advanced" || event.kind === "discards_added")
        scores[event.seat - 1] = event.score;
      if (event.kind === "bartered") scores[event.rival - 1] = event.rival_score;
      if (["started", "round_began", "won"].includes(event.kind)) history.push([...scores]);
    }
    return {
      totals: this.view.scores,
      history,
      caption: t("page_centim.chart", { goal: this.view.options.goal }),
      note: this.#bestNote(),
    };
  }

  /** @param {LogEntry} entry @param {() => void} commit */
  async perform(entry, commit) {
    const { session } = this;
    // A turn drafted on this screen has already been seen, up to its draw.
    const drafted = this.turn?.laying ? this.turn : null;
    if (drafted) this.#keepDraftOnShow(drafted);
    this.turn = null;
    const bids = ofKind(entry.events, "bids_shown").at(0);
    for (const event of entry.events.filter(
      (other) => other !== bids && other.kind !== "round_began",
    )) {
      session.tell([event]);
      await this.#act(event, Boolean(drafted) || entry.move === 0);
    }
    if (bids) {
      // Everyone at a shared screen looks at the bids; alone, you see what you have just drawn.
      session.revealed = null;
      this.shown.hand = this.#nextView.hand;
      await this.resume(entry);
    }
    if (bids && bids.first !== bids.holder)
      await fly(["token"], `token-${bids.holder}`, `bid-${bids.first}`);
    this.shown = { step: "", scores: new Map() };
    commit();
    const round = ofKind(entry.events, "round_began");
    if (round.length) session.tell(round);
    if (session.table.status === "finished") await linger(1200);
  }

  /** @param {LogEntry} entry */
  async resume({ events }) {
    this.bids = ofKind(events, "bids_shown").at(0) ?? null;
    if (this.bids) this.session.tell([this.bids]);
    sound("card");
    await this.session.pause();
    this.bids = null;
  }

  /** @param {Turn} turn */
  #keepDraftOnShow(turn) {
    for (const seat of upTo(this.view.scores.length)) this.shown.scores.set(seat, this.score(seat));
    this.shown.hand = turn.hand.filter(
      (_, index) => index !== turn.bid && !turn.discards.has(index),
    );
  }

  /** @param {GameEvent} event @param {boolean} isBrief */
  async #act(event, isBrief) {
    const { shown, colours } = this;
    const seat = "seat" in event ? event.seat : 0;
    const hand = [`hand-${seat}`, `seat-${seat}`];
    /** @param {number[]} values */
    const faces = (values) => values.map((value) => colours.held(seat, value));
    /** @param {string} step @param {string[]} ids @param {string | string[]} from @param {string | string[]} to */
    const move = async (step, ids, from, to) => {
      shown.step = step;
      redraw();
      sound("card");
      await fly(ids, from, to);
    };
    switch (event.kind) {
      case "bartered":
        if (isBrief) return;
        await move("add", faces([event.given]), hand, `score-${event.rival}`);
        shown.scores.set(event.rival, scoreIn(this.#nextView, event.rival));
        await move("add", [colours.held(event.rival, event.taken)], `score-${event.rival}`, hand);
        return linger(1400);
      case "advanced":
        if (!isBrief) await move("add", faces(event.added), hand, "sum");
        shown.advance = event;
        if (isBrief) return;
        redraw();
        await linger(900 + 300 * event.terms.length);
        fly(
          event.borrowed.map((value) => colours.discarded(value)),
          "discard",
          `score-${seat}`,
        );
        fly(faces(event.spent), "sum", "discard");
        await move("lay", faces(event.from_hand), hand, `score-${seat}`);
        shown.scores.set(seat, {
          value: event.score,
          cards: event.laid,
          wins: this.#nextView.winners.includes(seat),
        });
        redraw();
        return linger(600);
      case "bid_placed":
        await move("bid", [BACK], hand, `bid-${seat}`);
        shown.bidder = seat;
        break;
      case "discarded":
        await move("discard", faces(event.cards), hand, "discard");
        break;
      case "salvaged":
        await move("draw", [colours.discarded(event.card)], "discard", hand);
        break;
      case "discards_added": {
        // The pile has this turn's cards by now, which `colours` has yet to hear of.
        const taken = event.from_pile.map((value) => colours.discarded(value, seat));
        fly(faces(event.spent), `score-${seat}`, "discard");
        await move("discard", taken, "discard", `score-${seat}`);
        shown.scores.set(seat, { value: event.score, cards: event.laid });
        redraw();
        return linger(1400);
      }
      case "reshuffled":
        await move("draw", Array(5).fill(BACK), "discard", "pile");
        break;
      case "drew":
        return move("draw", Array(event.count).fill(BACK), "pile", hand);
      case "tens_returned":
        await move("draw", faces(Array(event.count).fill(10)), hand, "pile");
        return linger(1800);
    }
    if (!isBrief) await linger(650);
  }

  /** @param {CentimLaying} laying */
  #flyOwnSum({ laid, spent }) {
    const seat = this.session.seat ?? 0;
    fly(
      laid.map((value) => this.colours.laid(seat, value)),
      "sum",
      `score-${seat}`,
    );
    fly(
      spent.map((value) => this.colours.held(seat, value)),
      `hand-${seat}`,
      "discard",
    );
  }

  #askBest() {
    const { table, you } = this.session.present;
    if (table.seats.length > 1 || !you.seats.length || this.#bestAsked === table.status) return;
    this.#bestAsked = table.status;
    attempt(async () => {
      this.best = await this.session.ask("read_best_scores", {});
    })();
  }

  #bestNote() {
    const { best } = this;
    if (!best) return null;
    if (!best.counts) return h("p.hint", null, t("page_centim.best_not_counted"));
    const count = best.this_deal ?? best.any_deal;
    const key = best.this_deal ? "page_centim.best_on_deal" : "page_centim.best";
    return (
      count && h("p", null, t(count === this.view.round ? "page_centim.best_now" : key, { count }))
    );
  }
}

/** @param {CentimView} view @param {number} seat @returns {Score} */
function scoreIn({ scores, score_cards, winners }, seat) {
  return { value: scores[seat - 1], cards: score_cards[seat - 1], wins: winners.includes(seat) };
}
