/** A game that is being chosen, and starting it. */

import { go } from "../../lib/app.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { rememberTable } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { HouseRules } from "./house-rules.js";

/**
 * @import {Preset} from "../../games/game.js"
 * @import {GameInfo, Invitation, SeatWishInput} from "../../transport/operations.js"
 * @typedef {{name: string, bot: string | null, adds: boolean}} Player
 * @typedef {{players: Player[], rules: HouseRules, devices: boolean, hints: boolean, deal: string}} Plan
 */

/** Today's date as a number, such as 20261225: the same deal for everyone, everywhere. */
export function dealOfTheDay() {
  const today = new Date();
  return today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
}

/** @param {GameInfo} game @param {Preset} preset @returns {Plan} */
export function planOf(game, preset) {
  const { bots, daily } = preset;
  return {
    players: [
      { name: settings.name, bot: null, adds: true },
      ...bots.map((bot) => ({ name: "", bot, adds: true })),
    ],
    rules: new HouseRules(game, preset),
    devices: false,
    hints: true,
    deal: daily ? String(dealOfTheDay()) : "",
  };
}

/** What a person who gives no name is called. @param {number} index */
export function defaultName(index) {
  return index ? t("page.setup.player", { number: index + 1 }) : t("page.default_name");
}

/** The first name under which this device's results are kept. */
export function ownName() {
  return settings.name.trim() || defaultName(0);
}

/** @param {GameInfo} game @param {Plan} plan @param {string} [variant] A name for its rules. */
export async function startGame(game, { players, rules, devices, hints, deal }, variant) {
  /** @type {SeatWishInput[]} */
  const seats = players.map(({ name, bot, adds }, index) =>
    bot ? { bot } : { name: name.trim() || defaultName(index), adds },
  );
  while (devices && seats.length < rules.mostSeats) seats.push({ adds: players[0]?.adds ?? true });
  const table = {
    game: game.name,
    seats,
    rules: rules.at(seats.length),
    variant,
    lobby: devices,
    pauses: true,
    hints,
    deal: seats.length === 1 && deal ? Number(deal) : null,
  };
  if (players[0] && !players[0].bot) changeSettings({ name: players[0].name.trim() });
  const invitation = await call("create_table", table);
  if (devices) rememberTable(invitation.code, { rulesBySize: rules.bySize(seats.length) });
  enter(invitation);
}

/** @param {Invitation} invitation */
export function enter({ code, token }) {
  rememberTable(code, { token });
  go(`/t/${code}`);
}
