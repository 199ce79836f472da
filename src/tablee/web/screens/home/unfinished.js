/** The games that this device can carry on with, and whose turn it is in those played with others. */

import { isOffered } from "../../games/index.js";
import { redraw } from "../../lib/app.js";
import { allPlayers } from "../../lib/players.js";
import { recall, rememberTable, tokenFor } from "../../lib/storage.js";
import { call, edition, isRefused } from "../../transport/index.js";

/**
 * @import {Player} from "../../lib/players.js"
 * @import {TableInfo, TableSight} from "../../transport/operations.js"
 *
 * @typedef {object} Saved
 * @property {string} code
 * @property {string} game
 * @property {string[]} names
 * @property {string[]} players The ids of those whose game it is.
 * @property {number} updated
 * @property {boolean} [local] It was made on this machine.
 * @property {TableInfo} [table] Once the application has answered.
 * @property {number[]} [seats] This device's.
 * @property {number | null} [toMove]
 */

const ASKED_ABOUT = 12; // the latest games
const POLL_MS = 15_000;

export class Unfinished {
  /** @type {Saved[]} */
  #games = remembered();
  #timer = 0;
  #isStopped = false;

  async load() {
    const games = new Map(remembered().map((saved) => [saved.code, saved]));
    const local = edition.ownsData
      ? await call("list_unfinished_games", {}).catch(() => null)
      : null;
    for (const table of local?.tables ?? []) {
      const { code, game, seats, players, updated, challenge } = table;
      const names = seats.flatMap((seat) => seat.name ?? []);
      if (!challenge) games.set(code, { code, game, names, players, updated, table, local: true });
    }
    const latest = [...games.values()].sort((a, b) => b.updated - a.updated);
    // With no server nobody else can play, and the list is complete.
    if (edition.hasServer) await Promise.all(latest.slice(0, ASKED_ABOUT).map(look));
    this.#games = latest.filter(({ code, local }) => local || !recall("tables")[code]?.finished);
    this.#watch();
  }

  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  /** Theirs, and those that are nobody's. The ones that wait come first. @param {Player | null} player */
  of(player) {
    const here = allPlayers().map(({ id }) => id);
    const isTheirs = (/** @type {Saved} */ { players }) =>
      players.some((id) => id === player?.id) || !players.some((id) => here.includes(id));
    return this.#games
      .filter((saved) => isOffered(saved.game) && (!player || isTheirs(saved)))
      .sort((a, b) => Number(waitsForMe(b)) - Number(waitsForMe(a)) || b.updated - a.updated);
  }

  /** The games in which other people are waiting for this device. */
  get awaited() {
    return this.#games.filter(waitsForMe);
  }

  /** @param {Player} player */
  awaits({ id }) {
    return this.awaited.some(({ players }) => players.some((one) => one === id));
  }

  #watch() {
    clearTimeout(this.#timer);
    if (this.#isStopped) return;
    const shared = this.#games.filter(
      (saved) => isShared(saved) && saved.table?.status !== "finished",
    );
    const poll = async () => {
      await Promise.all(shared.map(glance));
      this.#watch();
      redraw();
    };
    if (shared.length) this.#timer = setTimeout(poll, POLL_MS);
  }
}

/** Someone plays it on another device. @param {Saved} saved */
export function isShared({ table, seats }) {
  return (
    !!seats?.length && !!table?.seats.some((seat, index) => !seat.bot && !seats.includes(index + 1))
  );
}

/** @param {Saved} saved */
export function waitsForMe(saved) {
  const { table, seats = [], toMove } = saved;
  if (!isShared(saved) || table?.status !== "playing") return false;
  const bot = toMove && table.seats[toMove - 1].bot;
  return seats.some((seat) => seat === toMove || (bot && table.waiting.includes(seat)));
}

/** @returns {Saved[]} */
function remembered() {
  return Object.entries(recall("tables")).flatMap(([code, notes]) => {
    const { game, names = [], players = [], updated = 0, finished } = notes;
    return game && !finished ? { code, game, names, players, updated } : [];
  });
}

/** @param {Saved} saved */
async function look(saved) {
  const token = tokenFor(saved.code);
  if (!token) return;
  try {
    const sight = await call("see_table", { code: saved.code }, token);
    const players = sight.you.players.flatMap((id) => id ?? []);
    Object.assign(saved, { seats: sight.you.seats, players }, seen(sight));
    rememberTable(saved.code, { players, names: saved.names });
  } catch (error) {
    // The token is kept, since the server may only have been started on other data.
    if (isRefused(error, "missing")) rememberTable(saved.code, { finished: true });
  }
}

/** As a spectator: a host who only waits at home must not seem to be at the table. @param {Saved} saved */
async function glance(saved) {
  try {
    Object.assign(saved, seen(await call("see_table", { code: saved.code })));
  } catch (error) {
    if (isRefused(error, "missing")) saved.seats = [];
  }
}

/** @param {TableSight} sight */
function seen({ table, view }) {
  return { table, toMove: view.to_move, names: table.seats.flatMap((seat) => seat.name ?? []) };
}
