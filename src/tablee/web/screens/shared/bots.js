/** The bots that the page offers. */

import { t } from "../../lib/words.js";

/** @import {GameInfo} from "../../transport/operations.js" */

export const OFFERED_LEVELS = ["easy", "normal", "expert"];

/** @param {GameInfo} game @returns {[string, string][]} The bots that can play on this server. */
export function botOptions(game) {
  return OFFERED_LEVELS.filter((level) => game.levels[level]).map((level) => [
    level,
    t(`page.setup.bot.${level}`),
  ]);
}
