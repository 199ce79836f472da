/** The six characters that the page offers, and the one who should make a close game. */

import { currentPlayer, introduce } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, isRefused } from "../../transport/index.js";

/**
 * @import {Player} from "../../lib/players.js"
 * @import {GameInfo, Rung} from "../../transport/operations.js"
 */

/** Each level's character, the gentlest first. Their picture is `face-NAME`. @type {Record<string, string>} */
export const CHARACTERS = {
  level1: "Pompon",
  level2: "Biscotte",
  level3: "Gribouille",
  level4: "Filou",
  level5: "Merlin",
  level6: "Minerve",
};

export const OFFERED_LEVELS = Object.keys(CHARACTERS);

/** @param {GameInfo} game @returns {[string, string][]} The bots that can play on this server. */
export function botOptions(game) {
  return OFFERED_LEVELS.filter((level) => game.levels[level]).map((level) => [
    level,
    t("page_players.character", { name: CHARACTERS[level], number: rungOf(level) }),
  ]);
}

/** From 1 to 6. @param {string} level */
export function rungOf(level) {
  return OFFERED_LEVELS.indexOf(level) + 1;
}

/** Where a player stands in each game. @param {Player | null} player @returns {Promise<Record<string, Rung>>} */
export async function laddersOf(player) {
  if (!player) return {};
  await introduce(player);
  try {
    return (await call("see_ladders", {}, player.token)).ladders;
  } catch (error) {
    if (!isRefused(error, "unknown_token")) throw error;
    return {};
  }
}

/** @param {string} game @param {Player | null} [player] The current one, if not given. */
export async function suggestedLevel(game, player = currentPlayer()) {
  return (await laddersOf(player))[game]?.level ?? OFFERED_LEVELS[0];
}
