/** A game that is being chosen, and starting it. */

import { GAMES, gameInfo } from "../../games/index.js";
import { go } from "../../lib/app.js";
import { allPlayers, choosePlayer, currentPlayer, introduce, seatOf } from "../../lib/players.js";
import { rememberTable } from "../../lib/storage.js";
import { today } from "../../lib/time.js";
import { call } from "../../transport/index.js";
import { suggestedLevel } from "./bots.js";
import { HouseRules } from "./house-rules.js";
import { isNewTo } from "./newcomers.js";

/**
 * @import {Preset} from "../../games/game.js"
 * @import {GameInfo, SeatWishInput} from "../../transport/operations.js"
 *
 * @typedef {object} Place
 * @property {boolean} isBot
 * @property {string | null} who A player's token, or a bot's level. With none, it is the current
 *   player, or the character who suits them.
 * @property {{level: string, name: string}} [shown] The character seen there, who stays while others come and go.
 *
 * @typedef {object} Plan
 * @property {Place[]} places
 * @property {HouseRules} rules
 * @property {boolean} devices Guests will join from their own.
 * @property {boolean} hints
 * @property {boolean} calculator
 * @property {string} deal
 */

/** Today's date as a number, such as 20261225: the same deal for everyone, everywhere. */
export function dealOfTheDay() {
  return Number(today().replaceAll("-", ""));
}

/** @param {GameInfo} game @param {Preset} preset @returns {Plan} */
export function planOf(game, preset) {
  const bots = Array.from({ length: preset.bots }, () => ({ isBot: true, who: null }));
  return {
    places: [{ isBot: false, who: null }, ...bots],
    rules: new HouseRules(game, preset),
    devices: false,
    hints: true,
    calculator: true,
    deal: preset.daily ? String(dealOfTheDay()) : "",
  };
}

/** @param {Place} place */
export function playerIn({ isBot, who }) {
  if (isBot) return null;
  return who ? (allPlayers().find(({ token }) => token === who) ?? null) : currentPlayer();
}

/** A game's good first game, against the character who suits the player. @param {string} name */
export async function playNow(name) {
  const game = gameInfo(name);
  if (await choosePlayer()) await startGame(game, planOf(game, GAMES[name].presets[0]));
}

/**
 * @param {GameInfo} game @param {Plan} plan Every person of it has been chosen.
 * @param {{variant?: string, overrides?: Record<string, unknown>}} [more] A name for its rules, and rules to put over them.
 */
export async function startGame(game, plan, { variant, overrides } = {}) {
  const { places, rules, devices, hints, calculator, deal } = plan;
  await Promise.all(places.flatMap((place) => playerIn(place) ?? []).map(introduce));
  const people = places.flatMap((place) => playerIn(place) ?? []);
  const needsLevel = places.some(({ isBot, who }) => isBot && !who);
  const level = needsLevel ? await suggestedLevel(game.name, people[0]) : null;
  /** @type {SeatWishInput[]} */
  const seats = places.map((place) => {
    const player = playerIn(place);
    if (player) return seatOf(player);
    const bot = place.isBot ? (place.who ?? level) : null;
    return { bot, name: place.shown?.level === bot ? place.shown.name : null };
  });
  while (devices && seats.length < rules.mostSeats) seats.push({});
  const invitation = await call("create_table", {
    game: game.name,
    seats,
    rules: { ...rules.at(seats.length), ...overrides },
    variant,
    lobby: devices,
    pauses: true,
    hints,
    calculator,
    first_deal: devices || people.some((player) => isNewTo(game.name, player)),
    deal: seats.length === 1 && deal ? Number(deal) : null,
  });
  rememberTable(invitation.code, {
    players: people.flatMap(({ id }) => id ?? []),
    rulesBySize: devices ? rules.bySize(seats.length) : undefined,
  });
  enter(invitation);
}

/** @param {{code: string, token: string | null}} table @param {string} [mode] The last word of its address. */
export function enter({ code, token }, mode) {
  rememberTable(code, { token });
  go(mode ? `/t/${code}/${mode}` : `/t/${code}`);
}
