/** Waiting, and dates on this device's own calendar. */

import { language } from "./words.js";

/** @param {number} ms @returns {Promise<void>} */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Such as `2026-03-12`. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {number} seconds Since 1970. @param {Intl.DateTimeFormatOptions} [style] */
export function momentName(seconds, style = { day: "numeric", month: "short" }) {
  return new Date(seconds * 1000).toLocaleString(language(), style);
}

/** @param {string} day As `today` writes it. */
export function dayName(day) {
  return momentName(Date.parse(`${day}T12:00`) / 1000);
}
