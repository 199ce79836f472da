// Stands in for main.js: a session with a fake driver, a fake transport and a clock that is wound by hand.

import { show } from "/web/lib/app.js";
import { loadWords } from "/web/lib/words.js";
import { Session } from "/web/table/session.js";
import { transport } from "/web/transport/edition.js";

const realTimeout = window.setTimeout.bind(window);
const timers = new Map();
let timerCount = 0;
window.setTimeout = (ring) => timers.set(++timerCount, ring) && timerCount;
window.clearTimeout = (id) => timers.delete(id);

/** Every promise that can settle has settled. */
const settled = () => new Promise((done) => realTimeout(done));

const bench = {
  /** What the drivers were asked to show, and the last word of each path that was sent. */
  shown: [],
  sent: [],
  bodies: [],
  /** The game so far. */
  log: [],
  /** By the last word of a path: how many more requests get no answer, and any fixed answer. */
  losing: {},
  answers: {},
  /** With `isSlow`, a move stays on show until `finish`. */
  isSlow: false,
  throwsAt: null,
  drivers: 0,
  settled,

  /** The state after `move` moves, with the entry that led to it. */
  state(move, { version = move + 1, seats = [1], waiting = [], kind = "laid", ...entry } = {}) {
    bench.log = [...bench.log.slice(0, move), { move, seat: 2, events: [{ kind, say: [] }], ...entry }];
    const players = [{ name: "Léa" }, { name: "Minerve", bot: "expert" }];
    return {
      version,
      table: { code: "CODE", status: "playing", moves: move, waiting, counting: [], seats: players },
      you: { seats },
      views: [{ seat: seats[0] ?? null, to_move: 1, winners: [] }],
      entry: bench.log[move],
    };
  },

  /** Sits down at a table where `moves` have been played. */
  async sit(moves, options) {
    for (let move = 0; move < moves; move++) bench.state(move);
    const state = { ...bench.state(moves, options), entry: null };
    window.session = new Session(state, "token", Driver);
    await bench.hear(state);
  },

  async hear(...states) {
    for (const state of states) session.receive(state);
    await settled();
  },

  /** Rings the timers that are set now. */
  async wait() {
    const due = [...timers.values()];
    timers.clear();
    for (const ring of due) ring();
    await settled();
  },

  notice: () => document.querySelector(".notice")?.textContent ?? null,
};

class Driver {
  pausingEvent = "pause";

  constructor() {
    bench.drivers++;
  }

  reset() {}

  async perform(entry, commit) {
    bench.shown.push(entry.move);
    if (bench.throwsAt === entry.move) throw new Error("broken on purpose");
    if (entry.events[0].kind === this.pausingEvent) await session.pause();
    if (bench.isSlow) {
      await new Promise((done) => {
        bench.finish = () => settled(done());
      });
    }
    commit();
  }

  async resume(entry) {
    bench.shown.push(`pause of ${entry.move}`);
    if (bench.throwsAt === entry.move) throw new Error("broken on purpose");
    await session.pause();
  }
}

Object.assign(transport, {
  connect: async () => ({}),
  asset: async (path) => (await fetch(path)).text(),
  async request(_, path, { body }) {
    const { pathname, searchParams } = new URL(path, location.href);
    const word = pathname.split("/").at(-1);
    bench.sent.push(word);
    bench.bodies.push(body);
    if (bench.losing[word]-- > 0) throw new Error("no answer");
    const since = Number(searchParams.get("since"));
    const entries = bench.log.slice(since, since + 3);
    return bench.answers[word] ?? { status: 200, body: { entries, version: body?.version + 1 } };
  },
});

await loadWords("fr");
show({ render: () => null });
window.bench = bench;
