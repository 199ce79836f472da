/** What this browser remembers. It may refuse to, and the game must still run. */

/** @type {Map<string, any>} */
const unsaved = new Map();

/** @param {string} name @returns {Record<string, any>} */
export function recall(name) {
  try {
    const value = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`tablee.${name}`) ?? "{}");
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/** @param {string} name @param {Record<string, any>} value */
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

/** @param {string} code @param {Record<string, any>} notes Its token, or how to list it. */
export function rememberTable(code, notes) {
  const tables = recall("tables");
  remember("tables", { ...tables, [code]: { ...tables[code], ...notes } });
}

/** @param {string} code */
export function forgetTable(code) {
  const { [code]: _, ...others } = recall("tables");
  remember("tables", others);
}
