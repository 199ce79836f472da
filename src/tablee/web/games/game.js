/**
 * What a game's folder gives the page.
 *
 * @import {DriverClass} from "../table/driver.js"
 * @import {DrawPosition} from "./position.js"
 * @import {PicksClass} from "./puzzle.js"
 *
 * @typedef {object} Preset The first of a game's presets is its good first game.
 * @property {string} name
 * @property {import("../lib/icons.js").IconName} [icon]
 * @property {number} bots How many characters sit down with the player.
 * @property {(seats: number) => Record<string, unknown>} [rules]
 * @property {number} [headStart] For the youngest, when several people play.
 * @property {boolean} [daily]
 *
 * @typedef {object} GamePage Each part is loaded when first needed.
 * @property {Preset[]} presets
 * @property {string[]} [needRivals] The house rules that mean nothing to a lone player.
 * @property {boolean} [hasCalculator]
 * @property {() => Promise<DriverClass>} driver
 * @property {() => Promise<PicksClass>} puzzle
 * @property {() => Promise<DrawPosition>} position
 */

export {};
