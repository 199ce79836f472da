/** Centim's table: holds the turn being drafted, and acts out the turns that were played. */

import { attempt, focusNext, mishap, redraw } from "../../lib/app.js";
import { centimBack } from "../../lib/art.js";
import { digitOf } from "../../lib/controls.js";
import { upTo } from "../../lib/dom.js";
import { fly, linger } from "../../lib/motion.js";
import { playerAt } from "../../lib/players.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";
import { act, scoreIn } from "./acting.js";
import { Colours } from "./cards.js";
import { typeTotal } from "./claiming.js";
import { EMPTY_SLOTS } from "./draft.js";
import { touchByDigit } from "./hand.js";
import { layout } from "./layout.js";
import { outcome } from "./outcome.js";
import { flagToShow } from "./pointing.js";
import { Turn } from "./turn.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {BestScores, CentimAdvanced, CentimBidsShown, CentimMove, CentimView, LogEntry} from "../../transport/operations.js"
 * @import {Score} from "./acting.js"
 *
 * @typedef {object} Shown How far a turn that is being acted out has got.
 * @property {string} step
 * @property {Map<number, Score>} scores
 * @property {CentimAdvanced} [advance]
 * @property {string[]} [thrown] The pictures that have reached the discard pile.
 * @property {number} [bidder]
 * @property {number[]} [hand]
 */

const CLAUSES = { barter: "barter", add: "C4", lay: "C5", tidy: "C8" };
const HOP_MS = 420;

addEventListener("keydown", (event) => {
  const digit = digitOf(event);
  if (digit !== null && !event.repeat && !document.querySelector("dialog")) touchByDigit(digit);
});

export class CentimDriver {
  pausingEvent = "bids_shown";
  moods = /** @type {const} */ ({ advanced: "glad", won: "glad", stood: "sorry" });
  /** @type {Turn | null} */
  turn = null;
  /** @type {Shown} */
  shown = { step: "", scores: new Map() };
  /** The pawn that is on its way to its score. @type {{seat: number, score: number} | null} */
  walking = null;
  /** The bids on show. @type {CentimBidsShown | null} */
  bids = null;
  /** @type {BestScores | null} */
  best = null;
  #bestAsked = "";
  #preparedFor = "";
  #colours = { of: "", colours: new Colours(1, []) };

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get view() {
    return /** @type {CentimView} */ (this.session.view);
  }

  /** Once the move that is being acted out is over. */
  get nextView() {
    const { upcoming, seat } = this.session;
    const views = /** @type {CentimView[]} */ (upcoming?.views ?? [this.view]);
    return views.find((view) => view.seat === seat) ?? views[0];
  }

  /** The turn, while it can be played. */
  get myTurn() {
    return this.session.myTurn ? this.turn : null;
  }

  /** Whose turn is on show. */
  get mover() {
    const { actor, past, entries, toMove } = this.session;
    return actor ?? ((past && entries.at(-1)?.seat) || toMove);
  }

  /** The token moves once the bids have been seen. */
  get holder() {
    return this.bids?.holder ?? this.view.first;
  }

  /** What this turn has put on the discard pile so far, top card last. */
  get thrown() {
    const { turn, colours } = this;
    if (!turn?.draft.laying) return this.shown.thrown ?? [];
    const values = [...turn.draft.laying.spent, ...turn.draft.discards.map((at) => turn.hand[at])];
    return values.map((value) => colours.held(turn.seat, value));
  }

  get back() {
    const { state, seat } = this.session;
    return centimBack(playerAt(state.you, seat ?? 0)?.back, this.view.options.goal);
  }

  get lessonMove() {
    return /** @type {CentimMove | undefined} */ (this.session.guide?.cue?.move);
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
    const [laying, rival] = [turn?.draft.laying, turn?.preview.rival];
    if (laying && turn?.seat === seat)
      return { value: laying.score, cards: laying.laid, wins: laying.wins };
    if (rival?.seat === seat) return { value: rival.score, cards: rival.cards };
    return this.shown.scores.get(seat) ?? scoreIn(view, seat);
  }

  /** @param {number} seat @returns {import("./race.js").Pawn["pose"]} */
  poseOf(seat) {
    const { turn, shown, walking } = this;
    if (walking?.seat === seat) return "hopping";
    const hasLaid = turn?.seat === seat && turn.hasSum && turn.draft.laying;
    return hasLaid || shown.scores.get(seat)?.wins ? "cheering" : undefined;
  }

  render() {
    // The seat's help may be changed from anywhere, even another tab.
    if (this.myTurn && this.myTurn.help !== this.#preparedFor) queueMicrotask(() => this.reset());
    return layout(this);
  }

  reset() {
    const { session } = this;
    const isSame = this.turn?.version === session.state.version && this.turn.seat === session.seat;
    const isDealt = session.view.seat === session.seat;
    if (!session.myTurn || session.closed || !isDealt) this.turn = null;
    else if (!isSame) this.turn = new Turn(this);
    this.shown = { step: "", scores: new Map() };
    if (session.closed) return;
    this.#askBest();
    const { turn } = this;
    if (!turn || (isSame && this.#preparedFor === turn.help)) return;
    this.#preparedFor = turn.help;
    if (turn.help === "add" && !turn.draft.laying && isSame)
      turn.change({ ...EMPTY_SLOTS, step: "add" });
    this.prepare(turn);
  }

  /** @param {Turn} turn */
  async prepare(turn) {
    try {
      await turn.prepare();
    } catch (error) {
      if (!turn.isCurrent) return;
      turn.isReady = true;
      mishap(error);
    }
    if (!turn.isCurrent) return;
    redraw();
    if (document.querySelector("dialog")) return;
    if (turn.draft.typed !== null) typeTotal(turn);
    else if (turn.flags.length && document.activeElement?.matches("main, [data-key=next]"))
      focusNext();
  }

  clause() {
    if (this.bids) return "C11";
    return this.turn?.remark?.clause ?? CLAUSES[this.turn?.draft.step ?? "add"];
  }

  /** For a seat that is shown where, a hint leads to the flag picked, or else the one advised. */
  hintAim() {
    const { turn } = this;
    if (turn?.help !== "show" || turn.draft.barter || turn.planted?.barter) return undefined;
    return turn.flag?.score ?? flagToShow(turn) ?? (turn.isStuck ? turn.score : undefined);
  }

  progress() {
    const isSolo = this.view.scores.length === 1;
    return t(isSolo ? "page_centim.turn" : "page_centim.round", { round: this.view.round });
  }

  outcome() {
    return outcome(this);
  }

  /** The pawn hops from stop to stop. @param {number} seat @param {number[]} stops */
  async walk(seat, [start, ...landings]) {
    const walking = { seat, score: start };
    this.walking = walking;
    redraw();
    await linger(HOP_MS / 2);
    for (const score of landings) {
      if (this.walking !== walking) return;
      walking.score = score;
      sound("card");
      redraw();
      await linger(HOP_MS);
    }
    if (this.walking === walking) this.stopWalking();
  }

  stopWalking() {
    this.walking = null;
    redraw();
  }

  /** A sum made on this screen is right, and laid. @param {Turn} turn */
  cheer({ seat, stops, draft: { laying } }) {
    const spent = (laying?.spent ?? []).map((value) => this.colours.held(seat, value));
    const laid = (laying?.laid ?? []).map((value) => this.colours.laid(seat, value));
    sound("right");
    fly(spent, "sum", "discard");
    fly(laid, "sum", `score-${seat}`);
    return this.walk(seat, stops);
  }

  /** @param {LogEntry} entry @param {() => void} commit */
  async perform(entry, commit) {
    const { session } = this;
    // A turn drafted on this screen has already been seen, up to its draw.
    const drafted = this.turn?.draft.laying ? this.turn : null;
    if (drafted) this.#keepDraftOnShow(drafted);
    this.turn = null;
    for (const event of entry.events) {
      if (event.kind === "bids_shown" || event.kind === "round_began") continue;
      session.tell([event]);
      await act(this, event, Boolean(drafted) || entry.move === 0);
    }
    this.shown = { step: "", scores: new Map() };
    this.bids = ofKind(entry.events, "bids_shown").at(0) ?? null;
    // Everyone at a shared screen looks at the bids; alone, you see what you have just drawn.
    if (this.bids) session.revealed = null;
    commit();
    if (this.bids) await this.resume(entry);
    const round = ofKind(entry.events, "round_began");
    if (round.length) session.tell(round);
    if (session.table.status === "finished") await linger(1200);
  }

  /** @param {LogEntry} entry */
  async resume({ events }) {
    const [bids] = ofKind(events, "bids_shown");
    this.bids = bids;
    this.session.tell([bids]);
    sound("card");
    await this.session.pause();
    if (bids.first !== bids.holder)
      await fly(["token"], `token-${bids.holder}`, `bid-${bids.first}`);
    this.bids = null;
  }

  /** @param {Turn} turn */
  #keepDraftOnShow(turn) {
    for (const seat of upTo(this.view.scores.length)) this.shown.scores.set(seat, this.score(seat));
    this.shown.thrown = this.thrown;
    this.shown.hand = turn.hand.filter((_, index) => !turn.whereIs("hand", index));
  }

  #askBest() {
    const { table, you } = this.session.present;
    if (table.seats.length > 1 || !you.seats.length || this.#bestAsked === table.status) return;
    this.#bestAsked = table.status;
    attempt(async () => {
      this.best = await this.session.ask("read_best_scores", {});
    })();
  }
}
