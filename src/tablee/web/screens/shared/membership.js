/** The class that this device is in, if any: as a pupil's own, or as a tablet that pupils share. */

import { recall, remember } from "../../lib/storage.js";

/**
 * @typedef {{token: string, isHome: boolean, isCopy: boolean}} TabletNotes
 * @typedef {{name: string, face: string, company: string[], round: number, day: string}} Seated
 *
 * @typedef {object} School
 * @property {Record<string, TabletNotes>} tablets By their class's code.
 * @property {string} [tablet] The code of the last one set up.
 * @property {Seated} [seated] Who is at work here, as the class last said.
 * @property {string} [device] By which a class knows this device again.
 * @property {string} [key] A teacher's.
 * @property {string} [projectedGrade] The last one chosen for the projector.
 */

const FORMAT = 1;
const CLASS_CODE_LENGTH = 7; // a table's code is shorter, and a tablet's longer
const TABLET_CODE_LENGTH = 17;

export function membership() {
  return recall("class");
}

/** @param {{code: string, token: string} | null} joined */
export function setMembership(joined) {
  remember("class", joined ? { code: joined.code, token: joined.token } : {});
  noteSchool({ seated: undefined });
}

/** @returns {School} */
export function school() {
  const stored = recall("school");
  return { tablets: {}, ...((stored.format ?? FORMAT) === FORMAT && stored) };
}

/** @param {Partial<School>} changes */
export function noteSchool(changes) {
  remember("school", { ...school(), ...changes, format: FORMAT });
}

/** @param {string} code @returns {TabletNotes | null} */
export function tabletOf(code) {
  const { tablets } = school();
  return Object.hasOwn(tablets, code) ? tablets[code] : null;
}

/** Whether whoever is in the class here got in by tapping a face. */
export function isSharedTablet() {
  return tabletOf(membership().code ?? school().tablet ?? "") !== null;
}

/** Where a typed code leads: a table, a class, or the setting up of a tablet. @param {string} typed */
export function pathOfCode(typed) {
  const { length } = typed.normalize("NFKD").replace(/[^a-z\d]/gi, "");
  const screen = { [CLASS_CODE_LENGTH]: "class", [TABLET_CODE_LENGTH]: "pack" }[length] ?? "t";
  return `/${screen}/${encodeURIComponent(typed.trim())}`;
}

/** Where a pupil goes when they leave a table of their class. */
export function classPath() {
  const code = membership().code ?? school().tablet;
  return code ? `/class/${code}` : "/";
}
