/**
 * What a puzzle's board asks of its game.
 *
 * @import {Sum} from "../lib/coach/sum-help.js"
 * @import {Child} from "../lib/dom.js"
 * @import {Phrase} from "../transport/types.js"
 *
 * @typedef {new (puzzle: Puzzle, submit: Submit) => Picks} PicksClass
 *
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} kind
 * @property {number} level
 * @property {number} seed
 * @property {Phrase} question
 * @property {any[]} hand
 * @property {number | null} score
 * @property {number[]} score_cards
 * @property {number | null} target
 * @property {Record<string, number>} boxes
 *
 * @typedef {{phrase: Phrase, cards: any[], tapped: number[], total: number | null}} Solution
 * @typedef {(answer: string, total?: number) => Promise<void>} Submit
 *
 * @typedef {object} Picks One game's cards, and what the player has done with them.
 * @property {(isOpen: boolean) => Child} render
 * @property {(() => unknown) | null} submit `null` where the answer has its own button.
 * @property {boolean} isEmpty
 * @property {Sum} sum
 * @property {(solution: Solution) => void} show
 */

export {};
