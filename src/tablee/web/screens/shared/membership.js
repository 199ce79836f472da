/** The class that this device is in, if any. */

import { recall, remember } from "../../lib/storage.js";

const CODE_LENGTH = 7; // a table's code is shorter

export function membership() {
  return recall("class");
}

/** @param {{code: string, token: string} | null} joined */
export function setMembership(joined) {
  remember("class", joined ?? {});
}

/** Where a typed code leads: a class or a table. @param {string} typed */
export function pathOfCode(typed) {
  const isClass = typed.normalize("NFKD").replace(/[^a-z\d]/gi, "").length === CODE_LENGTH;
  return `/${isClass ? "class" : "t"}/${encodeURIComponent(typed.trim())}`;
}

/** Where a pupil goes when they leave a table of their class. */
export function classPath() {
  const { code } = membership();
  return code ? `/class/${code}` : "/";
}
