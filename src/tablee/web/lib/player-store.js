/** This device's players. They are made and listed here, and the application keeps their results. */

import { call, edition, isRefused, Refused, randomKey } from "../transport/index.js";
import { faceName, STARTING_FACES } from "./art.js";
import { forgetTable, isWord, recall, remember, rememberTable } from "./storage.js";

/**
 * @typedef {"show" | "find" | "add"} Help
 *
 * @typedef {object} Kept
 * @property {string} token
 * @property {string | null} id Once the application has heard of them.
 * @property {string} name Empty until one is given.
 * @property {string} face
 * @property {Help} help
 * @property {string | null} back
 * @property {string | null} formerly The first name under which this device used to play.
 *
 * @typedef {Kept & {isNamed: boolean, twin?: number}} Player
 *   One who has given no name is called after their face, and numbered if another is too.
 */

const FORMAT = 1;
export const MOST_PLAYERS = 12;
/** @type {Help[]} */
export const HELPS = ["show", "find", "add"];

/** What has been sent since the page was loaded, by token. @type {Map<string, {text: string, sent: Promise<void>}>} */
const savings = new Map();

/** @returns {Player[]} */
export function allPlayers() {
  const players = read().players.map(shown);
  // Two browsers of the machine that has the data may each have made a nameless Koala.
  return players.map((player, index) => {
    const twins = players.slice(0, index).filter(({ name }) => name === player.name).length;
    if (!twins || player.isNamed) return player;
    return { ...player, name: `${player.name} ${twins + 1}`, twin: twins + 1 };
  });
}

/** @returns {Player | null} */
export function currentPlayer() {
  const { current } = read();
  return allPlayers().find(({ token }) => token === current) ?? null;
}

/** @param {{token: string}} player */
export function becomePlayer({ token }) {
  write({ ...read(), current: token });
}

/** @param {Partial<Kept>} traits @returns {Player} */
export function addPlayer(traits) {
  const player = checked({ ...traits, token: randomKey() });
  const stored = read();
  write({ ...stored, players: [...stored.players, player] });
  return shown(player);
}

/**
 * It shows at once, and the promise waits for the application.
 * @param {Partial<Kept>} changes @param {{token: string} | null} [player] The current one, if not given.
 */
export async function changePlayer(changes, player = currentPlayer()) {
  if (!player) return;
  amend(player.token, changes);
  await enrol(player);
}

/** The application knows this player, as they now are, when this is done. @param {{token: string}} player */
export function enrol({ token }) {
  const player = read().players.find((other) => other.token === token);
  if (!player) return Promise.resolve();
  const text = JSON.stringify({ ...player, id: null });
  const earlier = savings.get(token);
  if (earlier?.text === text) return earlier.sent;
  // One after another, so that the latest change is the one that stays.
  const sent = Promise.allSettled([earlier?.sent]).then(() => save(player));
  savings.set(token, { text, sent });
  return sent;
}

/** @param {Player} player */
export async function erasePlayer({ token }) {
  await Promise.allSettled([savings.get(token)?.sent]);
  await call("erase_player", {}, token).catch((error) => {
    if (!isRefused(error, "unknown_token")) throw error;
  });
  forgetPlayer(token);
}

/** On the machine that has the data, its list is the true one: a browser may forget, or be stale. */
export async function recoverPlayers() {
  if (!edition.ownsData) return;
  const before = read().players;
  const { players } = await call("list_players", {});
  for (const { id, token } of before) {
    if (!id || players.some((other) => other.id === id)) continue;
    // Data that could not be opened may still hold their results.
    if (edition.keepsNothing?.()) savings.delete(token);
    else forgetPlayer(token);
  }
  const stored = read();
  const lost = players.filter(
    ({ token }) => token && ![...before, ...stored.players].some((own) => own.token === token),
  );
  if (!lost.length) return;
  const current = stored.current ?? (lost.length === 1 ? lost[0].token : null);
  write({ current, players: [...stored.players, ...lost.map(checked)] });
}

/** @param {Kept} player */
async function save({ token, name, face, help, back, formerly }) {
  try {
    const { id } = await call("save_player", {
      token,
      name: name || null,
      face,
      help,
      back,
      formerly,
    });
    amend(token, { id });
  } catch (error) {
    savings.delete(token);
    if (!(error instanceof Refused)) throw error;
    // What the application refuses must not stay, or this player could never play again.
    const { code, message } = error.refusal;
    if (code.includes("name")) amend(token, { name: "", formerly: null });
    else if (code === "bad_request")
      amend(token, message.includes("face") ? { face: STARTING_FACES[0] } : { back: null });
    throw error;
  }
}

/** @param {string} token */
function forgetPlayer(token) {
  const { current, players } = read();
  const id = players.find((one) => one.token === token)?.id;
  savings.delete(token);
  for (const [code, notes] of Object.entries(recall("tables"))) {
    if (!id || !notes.players?.includes(id)) continue;
    // The names of a game that others here go on with are read again from the table.
    if (notes.players.length > 1) rememberTable(code, { names: [] });
    else forgetTable(code);
  }
  write({
    current: current === token ? null : current,
    players: players.filter((other) => other.token !== token),
  });
}

/** @param {string} token @param {Partial<Kept>} changes */
function amend(token, changes) {
  const { current, players } = read();
  const changed = players.map((one) =>
    one.token === token ? checked({ ...one, ...changes }) : one,
  );
  write({ current, players: changed });
}

/** @returns {{current: string | null, players: Kept[]}} */
function read() {
  const { format, current, players } = recall("players");
  if (!format) return carriedOver();
  const sound = Array.isArray(players) ? players.filter((one) => isToken(one?.token)) : [];
  return { current: isToken(current) ? current : null, players: sound.map(checked) };
}

/** @param {{current: string | null, players: Kept[]}} stored */
function write(stored) {
  remember("players", { ...stored, format: FORMAT });
}

/** Before there were players, a device had one first name, and whoever had it did their own sums. */
function carriedOver() {
  const { name } = recall("settings");
  if (typeof name !== "string" || !name.trim()) return { current: null, players: [] };
  const player = checked({ token: randomKey(), name, formerly: name.trim(), help: "find" });
  const stored = { current: player.token, players: [player] };
  write(stored);
  remember("settings", { ...recall("settings"), name: "" }); // erasing her must leave it nowhere
  return stored;
}

/** Anyone may have written a backup. @param {Record<string, any>} given @returns {Kept} */
function checked({ token, id, name, face, help, back, formerly }) {
  return {
    token,
    id: typeof id === "string" ? id : null,
    name: typeof name === "string" ? name.trim() : "",
    face: isWord(face) ? face : STARTING_FACES[0],
    help: HELPS.includes(help) ? help : HELPS[0],
    back: isWord(back) ? back : null,
    formerly: typeof formerly === "string" ? formerly : null,
  };
}

/** @param {any} value */
function isToken(value) {
  return isWord(value) && value.length >= 24 && value.length <= 128;
}

/** @param {Kept} player @returns {Player} */
function shown(player) {
  return { ...player, name: player.name || faceName(player.face), isNamed: player.name !== "" };
}
