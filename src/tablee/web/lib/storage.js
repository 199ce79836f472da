/** What this browser remembers. It may refuse to, and the game must still run. */

/**
 * @typedef {object} TableNotes
 * @property {string | null} [token]
 * @property {string} [game] With the next three, what the home screen lists.
 * @property {string[]} [names]
 * @property {boolean} [finished]
 * @property {number} [updated]
 * @property {string[]} [players] The ids of this device's players who sit at it.
 * @property {Record<string, Record<string, unknown>>} [rulesBySize] What changes if fewer come.
 *
 * @typedef {object} Stored
 * @property {Record<string, unknown>} settings
 * @property {Record<string, TableNotes>} tables
 * @property {{code?: string, token?: string}} class
 * @property {Record<string, any>} players Checked when read.
 * @property {{format?: number, notes?: any[]}} kept What is half done at a table.
 * @property {Record<string, any>} school The class screens' own notes, checked when read.
 * @property {Record<string, unknown>} lab Its form, as it was left.
 * @property {{unfinished?: number}} starts Of the pocket edition's Python.
 */

/** @type {Map<string, object>} */
const unsaved = new Map();
let suffix = "";

/** For a copy that shares its host with others. Its settings begin as the host's. @param {string} place */
export function keepApart(place) {
  const settings = recall("settings");
  suffix = `@${place}`;
  remember("settings", { ...settings, ...recall("settings") });
}

/** @template {keyof Stored} Name @param {Name} name @returns {Stored[Name]} */
export function recall(name) {
  try {
    const value =
      unsaved.get(name) ?? JSON.parse(localStorage.getItem(`tablee.${name}${suffix}`) ?? "{}");
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/** @template {keyof Stored} Name @param {Name} name @param {Stored[Name]} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`tablee.${name}${suffix}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} code @returns {string | null} */
export function tokenFor(code) {
  return recall("tables")[code]?.token ?? null;
}

/** @param {string} code @param {TableNotes} notes */
export function rememberTable(code, notes) {
  const tables = recall("tables");
  remember("tables", { ...tables, [code]: { ...tables[code], ...notes } });
}

/** @param {string} code */
export function forgetTable(code) {
  const { [code]: _, ...others } = recall("tables");
  remember("tables", others);
}

/** For a backup. @returns {Omit<Stored, "starts" | "lab" | "school" | "kept">} */
export function recallAll() {
  return {
    settings: recall("settings"),
    players: recall("players"),
    tables: recall("tables"),
    class: recall("class"),
  };
}

/**
 * From a backup, which anyone may have written. Settings and players are checked whenever they are read.
 * @param {Record<string, unknown>} stored
 */
export function replaceAll(stored) {
  const tables = Object.entries(stored.tables ?? {}).map(([code, given]) => {
    const notes = shaped(given, NOTES);
    return [code, notes.names && notes.updated ? notes : { ...notes, game: undefined }];
  });
  remember("settings", { ...Object(stored.settings) });
  remember("players", { ...Object(stored.players) });
  remember("kept", {});
  remember("tables", Object.fromEntries(tables));
  remember("class", shaped(stored.class, { code: isWord, token: isWord }));
}

/** @typedef {(value: unknown) => boolean} Check */

/** Fit for an address or a header. @type {Check} */
export const isWord = (value) => typeof value === "string" && /^[\w-]+$/.test(value);
/** @type {Check} */
const isTexts = (value) => Array.isArray(value) && value.every((one) => typeof one === "string");

/** @type {Record<keyof TableNotes, Check>} */
const NOTES = {
  rulesBySize: (value) => typeof value === "object",
  token: isWord,
  game: isWord,
  names: isTexts,
  players: isTexts,
  finished: (value) => typeof value === "boolean",
  updated: Number.isFinite,
};

/** The keys of `given` that pass their check. @param {unknown} given @param {Record<string, Check>} checks */
function shaped(given, checks) {
  const keys = Object.keys(checks).filter((key) => checks[key](Object(given)[key]));
  return Object.fromEntries(keys.map((key) => [key, Object(given)[key]]));
}
