/** What the page knows of each game. A new game is one more folder, and one more entry here. */

import { edition } from "../transport/index.js";
import { CENTIM } from "./centim/index.js";
import { NAIN_JAUNE } from "./nain_jaune/index.js";

/**
 * @import {GameInfo} from "../transport/operations.js"
 * @import {GamePage} from "./game.js"
 */

/** @type {Record<string, GamePage>} */
export const GAMES = { centim: CENTIM, "nain-jaune": NAIN_JAUNE };

/** The application's games, less any that the page cannot draw. */
export function offeredGames() {
  return edition.games.filter(({ name }) => isOffered(name));
}

/** @param {string} name */
export function isOffered(name) {
  return Object.hasOwn(GAMES, name);
}

/** @param {string} name */
export function gameInfo(name) {
  return /** @type {GameInfo} */ (offeredGames().find((game) => game.name === name));
}
