/**
 * What a puzzle's board asks of its game.
 *
 * @import {Sum} from "../lib/coach/sum-help.js"
 * @import {Child} from "../lib/dom.js"
 * @import {Puzzle, Solution} from "../transport/operations.js"
 *
 * @typedef {new (puzzle: Puzzle, submit: Submit) => Picks} PicksClass
 *
 * @typedef {(answer: string, total?: number) => Promise<void>} Submit
 *
 * @typedef {object} Picks One game's cards, and what the player has done with them.
 * @property {(isOpen: boolean) => Child} render
 * @property {(() => unknown) | null} submit `null` where the answer has its own button.
 * @property {boolean} isEmpty
 * @property {Sum} sum
 * @property {(solution: Solution) => unknown} show
 */

export {};
