/** What this browser remembers. It may refuse to, and the game must still run. */

/**
 * @typedef {object} TableNotes
 * @property {string | null} [token]
 * @property {string} [game] With the next three, what the home screen lists.
 * @property {string[]} [names]
 * @property {boolean} [finished]
 * @property {number} [updated]
 * @property {string[]} [counted] The hands that have been counted here.
 *
 * @typedef {object} Stored
 * @property {Record<string, unknown>} settings
 * @property {Record<string, TableNotes>} tables
 * @property {{code?: string, token?: string}} class
 */

/** @type {Map<string, object>} */
const unsaved = new Map();

/** @template {keyof Stored} Name @param {Name} name @returns {Stored[Name]} */
export function recall(name) {
  try {
    const value = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`tablee.${name}`) ?? "{}");
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/** @template {keyof Stored} Name @param {Name} name @param {Stored[Name]} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`tablee.${name}`, JSON.stringify(value));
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
