/**
 * What the server sends. docs/http.md describes it.
 *
 * @typedef {{key: string, figures: Record<string, any>}} Phrase
 * @typedef {{kind: string, say: Phrase[], [field: string]: any}} GameEvent
 * @typedef {{move: number, seat: number | null, events: GameEvent[], stand_in?: boolean}} Entry
 * @typedef {{code: string, move: number | null, clause: string | null, message: string}} Refusal
 *
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {string | null} face
 * @property {boolean} open
 * @property {boolean} host
 * @property {boolean} present
 * @property {boolean} adds
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {string} game
 * @property {Record<string, any>} rules
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} moves
 * @property {number | null} deal
 * @property {boolean} lobby
 * @property {number[]} waiting
 * @property {boolean} hints
 * @property {number[]} hinted
 * @property {number | null} lesson
 * @property {boolean} classroom
 * @property {string | null} rematch
 * @property {boolean} host_present
 * @property {Seat[]} seats
 *
 * @typedef {{seat: number | null, to_move: number | null, winners: number[]}} View
 *
 * @typedef {object} State
 * @property {number} version
 * @property {Table} table
 * @property {{seats: number[], host: boolean, may_undo: boolean, may_save: boolean}} you
 * @property {View[]} views One for each of your seats, or else a spectator's.
 * @property {Entry | null} entry The move that led here, if one did.
 *
 * @typedef {any} Message
 *
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {"switch" | "choice" | "number" | "number_per_seat"} type
 * @property {any} default
 * @property {string[]} [choices]
 * @property {number} [lowest]
 * @property {number} [highest]
 *
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {string} slug
 * @property {number} fewest
 * @property {number} most
 * @property {HouseRule[]} house_rules
 * @property {Record<string, boolean>} levels Each level, and whether it can play on this server.
 */

export {};
