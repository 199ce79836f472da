/** What an edition may add to the home screen: above the games, and at its foot. */

/** @type {Record<"offer" | "notes", () => import("../../lib/dom.js").Child>} */
export const extras = { offer: () => null, notes: () => null };
