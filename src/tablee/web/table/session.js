/** One table, kept in step with the game. Moves wait in a queue, and are acted out one by one. */

import { announce } from "../lib/announce.js";
import { focusNext, mishap, notify, redraw } from "../lib/app.js";
import { explain } from "../lib/failure.js";
import { hurry } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { wait } from "../lib/time.js";
import { t } from "../lib/words.js";
import { call, insist, isRefused } from "../transport/index.js";
import { sentences } from "./events.js";
import { keep, kept } from "./keeping.js";
import { Standpoint } from "./standpoint.js";

/**
 * @import {Input, Name} from "../transport/index.js"
 * @import {DriverClass} from "./driver.js"
 * @import {LogEntry, GameEvent, StateMessage} from "../transport/operations.js"
 */

const LONGEST_BACKLOG = 80; // moves; past that the table skips ahead
const WATCHER_LAG = 3; // moves
const MOVE_TRIES = 6;
const RESEND_MS = 1000;
const LOG_RETRY_MS = 5000; // nobody is there to press a button on a big screen
const BUBBLE_MS = 2600;

export class Session extends Standpoint {
  /** The sentences on show about what has just happened. @type {GameEvent[]} */
  told = [];
  /** What each seat is saying. @type {Map<number, () => string>} */
  bubbles = new Map();
  /** Where the move that is being acted out leads. @type {StateMessage | null} */
  upcoming = null;
  /** Ends the pause on show. @type {(() => void) | null} */
  release = null;
  /** The seat whose move is being acted out. @type {number | null} */
  actor = null;
  /** @type {import("./guide.js").Guide | null} */
  guide = null;
  /** At a challenge, the score to point at. @type {number | null} */
  aim = null;
  /** At a challenge, the only cards to point at for a free lead, in order. @type {string[] | null} */
  leads = null;
  sending = false;
  closed = false;
  /** @type {StateMessage[]} */
  #queue = [];
  /** @type {((value: null) => void)[]} */
  #sleepers = [];
  #Driver;
  #retryTimer = 0;

  /**
   * @param {StateMessage} state
   * @param {string | null} token
   * @param {DriverClass} Driver
   */
  constructor(state, token, Driver) {
    super(state);
    /** The newest state that was heard, which may not be on show yet. */
    this.latest = state;
    this.token = token;
    this.#Driver = Driver;
    this.driver = new Driver(this);
  }

  /** The seats that are counting their cards in the pause on show. */
  get counting() {
    const isBehind = this.#queue.some(({ entry }) => entry && this.#pauses(entry));
    return isBehind ? [] : this.latest.table.counting;
  }

  /**
   * An operation on this table.
   * @template {Name} N
   * @param {N} name @param {Omit<Input<N>, "code">} input
   */
  ask(name, input) {
    return call(name, /** @type {Input<N>} */ ({ code: this.table.code, ...input }), this.token);
  }

  /** What `move` would do. A tap waits for it, so it outlasts a cut. @param {string} move @param {Omit<Input<"preview_move">, "code" | "seat" | "move">} [claim] */
  async draft(move, claim) {
    const seat = this.seat ?? 0;
    const send = () => this.ask("preview_move", { seat, move, ...claim });
    return (await this.persistHere(send)) ?? send();
  }

  /** Resolves once the move has been played and shown. @param {string} move */
  async play(move, seat = this.seat ?? 0) {
    if (this.sending) return;
    // The same `request_id` counts once, so a move is safe to send again, even after a reload.
    const { version: from } = this.present;
    const body = { seat, version: from, move, request_id: `${from} ${move}` };
    this.sending = true;
    try {
      const { version } = await insist(MOVE_TRIES, () => this.ask("play_move", body));
      await this.until(() => this.present.version >= version);
    } finally {
      this.sending = false;
      this.#wake();
    }
  }

  /**
   * For a request that is safe to repeat: sends it until it is answered, however long the cut.
   * @template Answer
   * @param {() => Promise<Answer>} send @param {() => boolean} [isWanted]
   * @returns {Promise<Answer | null>} `null` once it is no longer wanted.
   */
  async persist(send, isWanted = () => true) {
    while (!this.closed && isWanted()) {
      try {
        return await send();
      } catch (error) {
        if (!isRefused(error, "unreachable")) throw error;
        await wait(RESEND_MS);
      }
    }
    return null;
  }

  /** `persist`, for as long as the position stands. @template Answer @param {() => Promise<Answer>} send */
  persistHere(send) {
    const { version } = this.present;
    return this.persist(send, () => this.present.version === version);
  }

  /** Resolves once no move is being acted out. */
  atRest() {
    return this.until(() => !this.acting);
  }

  /** Asks again whenever something is heard or shown. @param {() => boolean} isDone */
  async until(isDone) {
    while (!this.closed && !isDone()) await new Promise((wake) => this.#sleepers.push(wake));
  }

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake(null);
  }

  /** @param {StateMessage} state */
  receive(state) {
    this.#queue.push(state);
    this.latest = state;
    if (this.acting) this.seeCompany(state);
    this.#wake();
    // Nobody is there to end a pause on a screen that only watches.
    const hasMovedOn =
      state.entry !== null && state.you.seats.length === 0 && this.#queue.length > WATCHER_LAG;
    if (hasMovedOn || this.#playersWentOn) this.release?.();
    this.retry();
  }

  /** Goes on with the moves that are waiting. */
  retry() {
    clearTimeout(this.#retryTimer);
    if (!this.acting) this.#drain();
  }

  /** A screen that only watches keeps in step with the people who play. */
  get #playersWentOn() {
    const { table, you } = this.#queue.at(-1) ?? {};
    return !you?.seats.length && !table?.waiting.length && table?.seats.some((seat) => !seat.bot);
  }

  close() {
    this.closed = true;
    clearTimeout(this.#retryTimer);
    this.release?.();
    this.driver.reset();
    this.#wake();
    hurry(false);
  }

  /** @param {GameEvent[]} events */
  sentences(events) {
    return events.flatMap((event) => this.driver.reword?.(event) ?? sentences([event]));
  }

  /** Put events into words, on screen and for a screen reader. @param {GameEvent[]} events */
  tell(events) {
    this.told = events;
    announce(this.sentences(events).join(" "));
    redraw();
  }

  /** @param {number} seat @param {() => string} text */
  bubble(seat, text) {
    this.bubbles.set(seat, text);
    setTimeout(() => {
      if (this.bubbles.get(seat) === text) this.bubbles.delete(seat);
      redraw();
    }, BUBBLE_MS);
    redraw();
  }

  /** Keeps the table still until `release` is called, then tells the server. */
  async pause() {
    const isAwaited = this.present.you.seats.length > 0;
    if (this.closed || (!isAwaited && this.#queue.length > LONGEST_BACKLOG)) return;
    await new Promise((resolve) => {
      this.release = () => resolve(null);
      if (!isAwaited) setTimeout(resolve, this.#playersWentOn ? BUBBLE_MS : this.watchingMs);
      redraw();
      focusNext();
    });
    this.release = null;
    if (isAwaited && !this.closed) this.sayReady();
  }

  /** How long a spectator is shown a pause. */
  get watchingMs() {
    return 4000 + 2500 * this.table.seats.length;
  }

  /** The bots wait for this, so it is said again until it is heard. */
  async sayReady() {
    while (!(await this.ask("say_ready", {}).catch(() => null))) {
      await wait(RESEND_MS);
      await this.atRest();
      if (this.closed || !awaitsMe(this.present)) return;
    }
  }

  reveal() {
    this.revealed = this.seat;
    this.#settle(true);
  }

  /** Draws the curtain again. */
  conceal() {
    this.revealed = null;
    this.#settle(false);
  }

  /** Step through a finished game. @param {number | null} move `null` returns to its end. */
  async revisit(move) {
    const seen = move === null ? null : await this.ask("see_position", { move });
    const { present } = this;
    this.past = seen && {
      ...present,
      views: seen.views,
      table: { ...present.table, moves: seen.move },
    };
    this.driver.reset();
    this.tell(this.entries.at(-1)?.events ?? []);
  }

  async #drain() {
    const before = this.present.version;
    const wasIdle = this.log.length > 0;
    for (let state = this.#queue.shift(); state && !this.closed; state = this.#queue.shift()) {
      const { entry } = state;
      if (state.version === this.present.version && this.log.length && !this.stalled) {
        this.#adopt(state);
        continue;
      }
      this.acting = true;
      hurry(this.#queue.length > LONGEST_BACKLOG);
      if (entry?.stand_in) this.#meetStandIn(entry);
      const follows = !this.stalled && entry?.move && entry.move === this.log.length;
      if (follows && (await this.#safely(() => this.#act(state, entry)))) continue;
      if (!(await this.#jump(state))) break;
    }
    hurry(false);
    if (this.closed) return;
    const hasActed = this.acting;
    this.acting = false;
    if (hasActed && !this.stalled) this.#settle(wasIdle && before !== this.present.version);
    else redraw();
    this.#wake();
    if (this.forced) this.#playForced();
  }

  async #playForced() {
    await this.until(() => !this.sending && !this.acting);
    const { forced, toMove } = this;
    if (!forced || !toMove || this.closed) return;
    try {
      await this.play(forced, toMove);
    } catch (error) {
      // Another tab may have been quicker, and a lost network has its own banner.
      if (!isRefused(error, "unreachable") && this.forced) mishap(error);
      this.#retryTimer = setTimeout(() => this.retry(), LOG_RETRY_MS);
    }
  }

  /** @param {LogEntry} entry */
  #pauses({ events }) {
    return events.some(({ kind }) => kind === this.driver.pausingEvent);
  }

  /** @param {StateMessage} state @param {LogEntry} entry */
  async #act(state, entry) {
    this.actor = entry.seat;
    this.upcoming = state;
    await this.driver.perform(entry, () => {
      this.log.push(entry);
      this.#adopt(state);
      redraw();
    });
    this.actor = null;
  }

  /**
   * A show that breaks must not stop the game. The driver is left halfway, so it is replaced.
   * @param {() => Promise<void>} show
   */
  async #safely(show) {
    try {
      await show();
      return true;
    } catch (error) {
      Object.assign(this, { actor: null, release: null, withheld: null });
      this.driver = new this.#Driver(this);
      mishap(error);
      return false;
    }
  }

  /** Show a position that does not follow from the last one, if it can be had. @param {StateMessage} state */
  async #jump(state) {
    try {
      this.log = await this.#readLog(state);
    } catch (error) {
      this.stalled = explain(error);
      this.#queue = [this.#queue.at(-1) ?? state];
      this.#retryTimer = setTimeout(() => this.retry(), LOG_RETRY_MS);
      return false;
    }
    this.stalled = "";
    this.#adopt(state);
    const isShown = await this.#safely(() => this.#arrive(state));
    // The pause that could not be shown would keep the bots waiting.
    if (!isShown && awaitsMe(state)) this.sayReady();
    return true;
  }

  /** @param {StateMessage} state */
  async #readLog({ table }) {
    /** @type {LogEntry[]} */
    const log = [];
    while (table.status !== "waiting" && log.length <= table.moves) {
      const { entries } = await this.ask("read_log", { since: log.length });
      if (!entries.length) break; // moves were undone meanwhile, and a newer state is on its way
      log.push(...entries);
    }
    return log.slice(0, table.moves + 1);
  }

  /** After a jump: the pause that the table is in, or else its first deal. @param {StateMessage} state */
  async #arrive(state) {
    const { driver, log } = this;
    driver.reset();
    this.told = log.at(-1)?.events ?? [];
    const paused = [...log].reverse().find((entry) => this.#pauses(entry));
    if (paused && (awaitsMe(state) || state.table.counting.length)) {
      this.told = [];
      await driver.resume(paused);
    } else if (log.length === 1) {
      await driver.perform(log[0], redraw);
    }
  }

  /** A searching bot was not ready, and a simpler one has played for it. @param {LogEntry} entry */
  #meetStandIn({ seat }) {
    if (!seat || kept(this, "stand-in")) return;
    keep(this, "stand-in", true, { lasting: true });
    notify(t("page.table.stand_in", { name: this.name(seat) }));
  }

  /** @param {StateMessage} state */
  #adopt(state) {
    const wasSeat = this.present.you.seats.join();
    this.moveTo(state);
    if (wasSeat !== state.you.seats.join()) this.driver.reset();
    this.#wake();
  }

  /** The table has come to rest. @param {boolean} isNews */
  #settle(isNews) {
    this.driver.reset();
    redraw();
    const isAnothersMove = this.entries.at(-1)?.seat !== this.seat;
    if (isNews && this.seat === this.toMove && this.seat && isAnothersMove && !this.forced) {
      sound("turn");
      announce(t("page.table.your_turn", { name: this.name(this.seat) }));
    }
    if (document.activeElement?.matches("main")) focusNext();
  }
}

/** @param {StateMessage} state */
function awaitsMe({ table, you }) {
  return table.waiting.some((seat) => you.seats.includes(seat));
}
