/** What a player has half done at a table, kept through a reload. */

import { recall, remember } from "../lib/storage.js";

/**
 * @import {Session} from "./session.js"
 * @typedef {{code: string, name: string, version: number | null, value: unknown}} Note
 */

const FORMAT = 1;
const MOST_NOTES = 60;

/** Oldest first. @returns {Note[]} */
function notes() {
  const { format, notes } = recall("kept");
  return format === FORMAT && Array.isArray(notes) ? notes.filter(Boolean) : [];
}

/**
 * Keeps `value` until the table's next move or, if it is `lasting`, for the whole game.
 * @param {Session} session @param {string} name
 * @param {unknown} value Anything that JSON holds. `null` forgets it.
 */
export function keep(session, name, value, { lasting = false } = {}) {
  const { version, table } = session.present;
  const all = notes().filter((note) => note.code !== table.code || note.name !== name);
  if (value != null) all.push({ code: table.code, name, version: lasting ? null : version, value });
  remember("kept", { format: FORMAT, notes: all.slice(-MOST_NOTES) });
}

/** @param {Session} session @param {string} name @returns {any} What still holds, or else `null`. */
export function kept(session, name) {
  const { version, table } = session.present;
  const note = notes().find((note) => note.code === table.code && note.name === name);
  return note && (note.version ?? version) === version ? note.value : null;
}
