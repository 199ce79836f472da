/** Sending again without doing twice: after a lost answer, and after a second click. */

import { isRefused } from "./refused.js";

const RETRY_MS = 700;
const CREATING_TRIES = 3;

/**
 * What has been asked for lately. One with no outcome was never answered, and keeps its key.
 * @type {Map<string, {key: string, outcome: Promise<unknown> | null, isAnswered: boolean}>}
 */
const wishes = new Map();

/** `crypto.randomUUID` is missing on a home network, which is not a secure context. */
export function randomKey() {
  const parts = [...crypto.getRandomValues(new Uint32Array(4))];
  return parts.map((part) => part.toString(16).padStart(8, "0")).join("");
}

/**
 * Sends until an answer comes, for a request that counts once however often it arrives.
 * @template Answer
 * @param {number} tries @param {() => Promise<Answer>} send @returns {Promise<Answer>}
 */
export async function insist(tries, send) {
  for (let tried = 1; ; tried++) {
    try {
      return await send();
    } catch (error) {
      if (!isRefused(error, "unreachable") || tried === tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tried));
    }
  }
}

/**
 * The same wish gets the same outcome, until `forgetAnswers`.
 * @param {string} text What is asked for. @param {(key: string) => Promise<unknown>} send
 */
export function once(text, send) {
  const wish = wishes.get(text) ?? { key: randomKey(), outcome: null, isAnswered: false };
  wishes.set(text, wish);
  wish.outcome ??= insist(CREATING_TRIES, () => send(wish.key)).then(
    (answer) => {
      wish.isAnswered = true;
      return answer;
    },
    (error) => {
      wish.outcome = null;
      if (!isRefused(error, "unreachable")) wishes.delete(text);
      throw error;
    },
  );
  return wish.outcome;
}

/** What was created is on show: from now on, to ask again is to want another. */
export function forgetAnswers() {
  for (const [text, { isAnswered }] of wishes) if (isAnswered) wishes.delete(text);
}
