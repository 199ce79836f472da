/** What leaves a device without a network: a QR code, or a small file. */

import { script } from "../../lib/failure.js";
import { fileStem, saveFile } from "../../lib/files.js";
import { edition } from "../../transport/index.js";

/** @param {string} [text] @returns {Promise<string[]>} */
export async function drawCode(text) {
  return text && edition.qrCodes ? script(edition.qrCodes.draw(text)) : [];
}

/** Plain text, which every mail program and tablet lets through. @param {string} text @param {string} name */
export function saveText(text, name) {
  saveFile(new Blob([`${text}\n`], { type: "text/plain" }), `${fileStem(`tablee ${name}`)}.txt`);
}
