/** Why something was not done, in a player's words. */

/** @import {Reason} from "./operations.js" */

/** @type {Record<number, "unknown_token" | "forbidden" | "missing" | "unreachable" | undefined>} */
const REASONS = { 0: "unreachable", 401: "unknown_token", 403: "forbidden", 404: "missing" };

/** The language that refusals are asked for in, and the one that no answer can bring. */
export const wording = { language: "fr", unreachable: "" };

export class Refused extends Error {
  /** @param {number} status @param {Reason} refusal */
  constructor(status, refusal) {
    super(refusal.message);
    this.name = "Refused";
    this.reason = REASONS[status] ?? "refused";
    this.refusal = refusal;
  }
}

export function unreachable() {
  const message = wording.unreachable;
  return new Refused(0, { code: "unreachable", move: null, clause: null, message });
}

/** @param {unknown} error @param {Refused["reason"]} reason @returns {boolean} */
export function isRefused(error, reason) {
  return error instanceof Refused && error.reason === reason;
}
