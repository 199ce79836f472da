/** What the page may ask of the application, in any edition: operations, by their names. */

import { transport } from "./edition.js";
import { Refused, unreachable, wording } from "./refused.js";
import { once } from "./repeats.js";
import { REPEATABLE, ROUTES } from "./routes.js";

export { isRefused, Refused, unreachable, wording } from "./refused.js";
export { forgetAnswers, insist, randomKey } from "./repeats.js";

/**
 * @import {Facts, Listener, Sending} from "./edition.js"
 * @import {Operations, Reason} from "./operations.js"
 * @typedef {keyof Operations} Name
 */
/** @template {Name} N @typedef {Operations[N]["input"] & {request_key?: string}} Input */
/** @template {Name} N @typedef {Promise<Operations[N]["answer"]>} Outcome */

/** A network may fail in silence. Only work that is known to be long is awaited without end. */
const PATIENCE_MS = 30_000;
/** @type {Name[]} */
const LONG_WORK = [
  "cancel_study",
  "draw_variant_link",
  "open_record",
  "print_kit",
  "print_lesson_plan",
  "print_name_cards",
  "print_notes_home",
  "print_skill_sheets",
  "restore_backup",
  "review_game",
  "save_backup",
  "try_again",
];

/** Known before the first screen is opened. @type {Facts} */
export const edition = { games: [], maxNameLength: 0, ownsData: false, hasServer: true };

/** @type {Promise<unknown> | undefined} */
let connected;

export function connect() {
  connected ??= transport.connect().then((facts) => Object.assign(edition, facts));
  return connected;
}

/** The page's public way in, as `window.tablee.request`. @param {string} method @param {string} path @param {Sending} [sending] */
export async function request(method, path, sending) {
  await connect();
  return transport.request(method, path, { language: wording.language, ...sending });
}

/**
 * Rejects with a `Refused`. An operation that creates something does so once, however often it is
 * sent or clicked; a `request_key` of the caller's own makes it another wish.
 * @template {Name} N
 * @param {N} name @param {Input<N>} input @param {string | null} [token] @returns {Outcome<N>}
 */
export function call(name, input, token = null) {
  return /** @type {Outcome<N>} */ (sendOnce(name, input, token));
}

/** @param {string} code @param {string | null} token @param {Listener} listener */
export function subscribe(code, token, listener) {
  return transport.subscribe(code, token, listener);
}

/** @param {string} name A language, or `class-and-lab`. */
export function readWords(name) {
  return answerTo(transport.asset(`/words/${name}.json`));
}

/** @param {string} sheet @param {string} language */
export function readArt(sheet, language) {
  return answerTo(transport.asset(`/art/${sheet}.${language}.svg`));
}

/** For a link to what an operation answers. @template {Name} N @param {N} name @param {Input<N>} input */
export function linkTo(name, input) {
  return transport.address(routed(name, input).path);
}

/** Where this page is, for another device to open. */
export function ownAddress() {
  return transport.address("/");
}

/** The source of a picture. @param {string} link */
export function qrCode(link) {
  return transport.address(`/qr.svg?${new URLSearchParams({ link })}`);
}

/** @param {Name} name @param {Record<string, unknown>} input @param {string | null} token */
function sendOnce(name, input, token) {
  if (!REPEATABLE.includes(name)) return send(name, input, token);
  const wish = JSON.stringify([name, input, token], (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  return once(wish, (request_key) => send(name, { request_key, ...input }, token));
}

/** @param {Name} name @param {Record<string, unknown>} input @param {string | null} token */
async function send(name, input, token) {
  const { method, path, body } = routed(name, input);
  const asking = request(method, path, { body, token });
  const answer = await answerTo(asking, LONG_WORK.includes(name) || !edition.hasServer);
  if (answer.status < 300) return answer.body;
  // With no refusal in it, the answer is a proxy's, and the application has not been heard.
  const refusal = /** @type {{error?: Reason} | null} */ (answer.body)?.error;
  throw refusal?.message ? new Refused(answer.status, refusal) : unreachable();
}

/** @param {Name} name @param {Record<string, unknown>} input */
function routed(name, { file, ...rest }) {
  const [method, template] = ROUTES[name].split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, key) => {
    const value = String(rest[key]);
    delete rest[key];
    return encodeURIComponent(value);
  });
  if (!file && method !== "GET" && method !== "DELETE") return { method, path, body: rest };
  const given = Object.entries(rest).filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return { method, path: given.length ? `${path}?${query}` : path, body: file };
}

/** @template Answer @param {Promise<Answer>} asking @returns {Promise<Answer>} */
function answerTo(asking, isLong = false) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(unreachable());
    const timer = isLong ? 0 : setTimeout(giveUp, PATIENCE_MS);
    asking.then(resolve, giveUp).finally(() => clearTimeout(timer));
  });
}
