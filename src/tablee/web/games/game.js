/**
 * What a game's folder gives the page.
 *
 * @import {DriverClass} from "../table/driver.js"
 * @import {DrawPosition} from "./position.js"
 * @import {PicksClass} from "./puzzle.js"
 *
 * @typedef {object} Preset The first of a game's presets is its good first game.
 * @property {string} name
 * @property {string[]} bots
 * @property {(seats: number) => Record<string, unknown>} [rules]
 * @property {boolean} [daily]
 *
 * @typedef {object} GamePage Each part is loaded when first needed.
 * @property {Preset[]} presets
 * @property {() => Promise<DriverClass>} driver
 * @property {() => Promise<PicksClass>} puzzle
 * @property {() => Promise<DrawPosition>} position
 */

export {};
