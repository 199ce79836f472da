/** What the journey adds to a table: a challenge's goal and outcome, or the offer of the lesson. */

import { script } from "../../lib/failure.js";
import { lessonOffer } from "./lesson-offer.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Session} from "../../table/session.js"
 *
 * @typedef {object} Companion
 * @property {() => Child} strip Goes above the felt.
 * @property {() => Child} outcome Once there is one, it takes the place of the game.
 */

/** @param {Session} session @returns {Promise<Companion>} */
export async function companionOf(session) {
  if (session.table.attempt && session.token) {
    const { Challenge } = await script(import("./challenge.js"));
    return Challenge.open(session);
  }
  return { strip: () => !session.table.lesson && lessonOffer(session), outcome: () => null };
}
