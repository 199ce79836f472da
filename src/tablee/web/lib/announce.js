/** Speaks to a screen reader. */

import { byId } from "./dom.js";

const KEPT = 6; // older lines are dropped, so that a fast run of bot moves leaves no backlog

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const region = byId("announcer");
  region.appendChild(document.createElement("p")).textContent = text;
  while (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
