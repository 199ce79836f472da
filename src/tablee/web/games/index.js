/** What the page knows of each game. A new game is one more folder, and one more entry here. */

import { CENTIM } from "./centim/index.js";
import { NAIN_JAUNE } from "./nain_jaune/index.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {Session} from "../table/session.js"
 * @import {Entry} from "../types.js"
 *
 * @typedef {object} Driver One game's table, for one session.
 * @property {() => Child} render
 * @property {(entry: Entry, commit: () => void) => Promise<void>} perform Acts a move out, and
 *   calls `commit` at the moment that the table should show its outcome.
 * @property {(entry: Entry) => Promise<void>} resume Shows again the pause that `entry` began.
 * @property {() => void} reset The position, or the hand on show, has changed.
 * @property {() => string} clause The rule that matters now.
 * @property {() => string} progress Such as "Round 3".
 * @property {() => Child} [settings]
 * @property {() => Child} [menu]
 * @property {() => Outcome} outcome
 *
 * @typedef {object} Outcome
 * @property {number[]} totals For each seat.
 * @property {number[][]} history The totals, from the start to the end.
 * @property {string} caption Of the chart.
 * @property {Child} [note]
 *
 * @typedef {object} Preset The first of a game's presets is its good first game.
 * @property {string} name
 * @property {string[]} bots
 * @property {Record<string, any>} [rules]
 * @property {boolean} [adds]
 * @property {boolean} [daily]
 *
 * @typedef {object} GamePage
 * @property {Preset[]} presets
 * @property {string} pausingEvent The event after which bots wait for people.
 * @property {() => Promise<new (session: Session) => Driver>} driver
 */

/** @type {Record<string, GamePage>} */
export const GAMES = { centim: CENTIM, "nain-jaune": NAIN_JAUNE };
