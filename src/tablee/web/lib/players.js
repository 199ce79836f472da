/** Who is playing on this device. */

import { isRefused } from "../transport/index.js";
import { mishap } from "./app.js";
import { pickPlayer } from "./player-picker.js";
import { allPlayers, becomePlayer, currentPlayer, enrol } from "./player-store.js";

export { allPlayers, changePlayer, currentPlayer, HELPS } from "./player-store.js";

/**
 * @typedef {import("./player-store.js").Player} Player
 * @typedef {import("./player-store.js").Help} Help
 */

/**
 * The current player, who is asked for if there is none. Their token is then fit to send.
 * @returns {Promise<Player | null>} Nobody, if the question is closed.
 */
export async function choosePlayer() {
  const player = currentPlayer() ?? (await pickPlayer());
  if (!player) return null;
  becomePlayer(player);
  await introduce(player);
  return currentPlayer();
}

/** A refusal, such as a full server's, is told and does not stop the game. @param {Player} player */
export function introduce(player) {
  return enrol(player).catch((error) => {
    if (!isRefused(error, "refused")) throw error;
    mishap(error);
  });
}

/** To spread into a seat's wish, or a join. @param {Player} player */
export function seatOf({ name, token, face, help }) {
  return { name, player: token, face, help };
}

/**
 * The player of this device who sits in that seat, if one does.
 * @param {import("../transport/operations.js").You} you @param {number} seat
 */
export function playerAt(you, seat) {
  const id = you.players[you.seats.indexOf(seat)];
  return allPlayers().find((player) => id && player.id === id) ?? null;
}
