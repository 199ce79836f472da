/** What leaves a device without a network: a QR code, or a small file. */

import { script } from "../../lib/failure.js";
import { saveFile } from "../../lib/files.js";
import { language } from "../../lib/words.js";
import { edition } from "../../transport/index.js";

/** @param {string} [text] @returns {Promise<string[]>} */
export async function drawCode(text) {
  return text && edition.qrCodes ? script(edition.qrCodes.draw(text)) : [];
}

/** Plain text, which every mail program and tablet lets through. @param {string} text @param {string} name */
export function saveText(text, name) {
  saveFile(new Blob([`${text}\n`], { type: "text/plain" }), `${fileStem(name)}.txt`);
}

/** One that any system allows. @param {string} name */
export function fileStem(name) {
  return ["tablee", ...(name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
}

/** @param {string} day Such as `2026-03-12`. */
export function dayName(day) {
  const date = new Date(`${day}T12:00`);
  return date.toLocaleDateString(language(), { day: "numeric", month: "short" });
}
