/**
 * What a table asks of the game that is played at it. It is handed one, and knows no game itself.
 *
 * @import {Child} from "../lib/dom.js"
 * @import {GameEvent, LogEntry} from "../transport/operations.js"
 * @import {Session} from "./session.js"
 *
 * @typedef {new (session: Session) => Driver} DriverClass
 *
 * @typedef {object} Driver One game's table, for one session.
 * @property {string} pausingEvent The event after which bots wait for people.
 * @property {() => Child} render
 * @property {(entry: LogEntry, commit: () => void) => Promise<void>} perform Acts a move out, and
 *   calls `commit` at the moment that the table should show its outcome.
 * @property {(entry: LogEntry) => Promise<void>} resume Shows again the pause that `entry` began.
 * @property {() => void} reset The position, or the hand on show, has changed.
 * @property {() => string} clause The rule that matters now.
 * @property {() => string} progress Such as "Round 3".
 * @property {Record<string, "glad" | "sorry">} [moods] How a seat takes each kind of event.
 * @property {() => number | undefined} [hintAim] The score that a hint should lead to.
 * @property {() => Child} [settings]
 * @property {() => Child} [menu]
 * @property {(event: GameEvent) => string | null} [reword] In place of the application's sentence.
 * @property {() => {isUrged: boolean} | null} [lessonOffer] Keeps it open after a first move.
 * @property {() => Outcome} outcome
 *
 * @typedef {object} Outcome
 * @property {number[]} totals For each seat.
 * @property {number[][]} history The totals, from the start to the end.
 * @property {string} caption Of the chart.
 * @property {Child} [note]
 */

export {};
