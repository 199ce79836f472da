/** Who has not yet met a game on this device. They get its lesson offered, and a first deal. */

import { changeSettings, settings } from "../../lib/settings.js";

/** @typedef {{token: string}} Someone */

/** Before there were players, a game's bare name stood for the whole device. @param {string} game @param {Someone | null} player */
export function isNewTo(game, player) {
  const met = settings.taught.split(" ");
  return !met.includes(game) && !(player && met.includes(mark(game, player)));
}

/** @param {string} game @param {Someone[]} players */
export function haveMet(game, players) {
  const marks = players.filter((one) => isNewTo(game, one)).map((one) => mark(game, one));
  if (marks.length) changeSettings({ taught: [settings.taught, ...marks].join(" ").trim() });
}

/** @param {string} game @param {Someone} player */
function mark(game, { token }) {
  return `${game}:${token.slice(0, 6)}`;
}
