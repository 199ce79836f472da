/** Talks to the server. Every address is relative, so the page works under any path prefix. */

import { language, t } from "./words.js";

/** @import {GameInfo, Refusal} from "../types.js" */

export const server = {
  /** @type {GameInfo[]} */
  games: [],
  maxNameLength: 0,
  /** Proves that this page is on the server's own machine. @type {string | null} */
  hostKey: null,
};

export class Refused extends Error {
  /** @param {number} status 0 if the server could not be reached. @param {Refusal} refusal */
  constructor(status, refusal) {
    super(refusal.message);
    this.name = "Refused";
    this.status = status;
    this.refusal = refusal;
  }
}

export async function meetServer() {
  const info = await (await fetch("api/server")).json();
  server.games = info.games;
  server.maxNameLength = info.max_name_length;
  if (info.own_origins.includes(location.origin)) {
    const answer = await fetch(`http://127.0.0.1:${info.key_port}/`).catch(() => null);
    server.hostKey = answer?.ok ? (await answer.json()).key : null;
  }
}

/** @param {string} name */
export function gameInfo(name) {
  return /** @type {GameInfo} */ (server.games.find((game) => game.name === name));
}

/**
 * @param {string} method
 * @param {string} path After `api/`.
 * @param {{body?: any, token?: string | null}} [options] A `Blob` is sent as it is.
 */
export async function send(method, path, { body, token } = {}) {
  /** @type {Record<string, string>} */
  const headers = { "accept-language": language() };
  if (token) headers.authorization = `Bearer ${token}`;
  if (server.hostKey) headers["x-tablee-key"] = server.hostKey;
  if (body !== undefined) headers["content-type"] = "application/json";
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, { method, headers, body: content }).catch(() => null);
  if (response?.ok) return response;
  const refusal = (await response?.json().catch(() => null))?.error;
  if (response && refusal) throw new Refused(response.status, refusal);
  throw new Refused(0, { code: "unreachable", clause: null, message: t("page.unreachable") });
}

/** @param {Parameters<typeof send>} request @returns {Promise<any>} */
export async function api(...request) {
  const response = await send(...request);
  return response.status === 204 ? null : response.json();
}

/** @param {string} path @param {string} fileName @param {string | null} [token] */
export async function download(path, fileName, token) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await send("GET", path, { token })).blob());
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** `crypto.randomUUID` is missing on a home network, which is not a secure context. */
export function randomId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
