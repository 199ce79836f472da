/** What an edition implements, and the one place where it is chosen. docs/page.md describes it. */

import { http } from "./http.js";

/**
 * @import {GameInfo, Message} from "./operations.js"
 *
 * @typedef {object} QrCodes
 * @property {(text: string) => Promise<string[]>} draw Its rows, of `0` and `1`.
 * @property {(picture: ImageData) => Promise<string[]>} read The text of each code in it.
 *
 * @typedef {object} Facts
 * @property {GameInfo[]} games
 * @property {number} maxNameLength
 * @property {boolean} ownsData The games, the progress and the classes are kept on this device.
 * @property {boolean} hasServer Other devices and tabs can join in, and an answer can be lost.
 * @property {string | null} [source] Where to get the edition that has a server.
 * @property {() => Promise<unknown> | null} [whenStarted] While the application is still starting.
 * @property {() => boolean} [keepsNothing] It runs, and the browser does not store what it does.
 * @property {QrCodes} [qrCodes] Where they stand in for a network.
 * @property {(key: string | null) => void} [useTeacherKey] Where a server may be another's.
 *
 * @typedef {{body?: unknown, token?: string | null, language?: string}} Sending
 * @typedef {{status: number, body: unknown}} Answer
 *
 * @typedef {object} Listener
 * @property {(message: Message) => void} message The first one is the table's state, and so is the
 *   first after a loss.
 * @property {(why: "offline" | "revoked" | "gone") => void} lost Only `offline` mends by itself.
 *
 * @typedef {object} Transport A promise is rejected only when no answer has come.
 * @property {() => Promise<Facts>} connect
 * @property {(method: string, path: string, sending?: Sending) => Promise<Answer>} request As the
 *   route at `path`, such as `/api/tables`. A body is a JSON value, or a `Blob` for a file.
 * @property {(code: string, token: string | null, listener: Listener) => () => void} subscribe
 * @property {(path: string) => Promise<string>} asset The text of `/words/fr.json`, say.
 * @property {(path: string) => string} address For a link or a picture, which the browser loads.
 */

export let transport = http;

/** Before the page starts. @param {Transport} other */
export function useTransport(other) {
  transport = other;
}
