/** At which addresses other devices can reach this server. */

import { redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { t } from "../../lib/words.js";
import { call, edition, ownAddress } from "../../transport/index.js";

const FRESH_MS = 4000;

/** @type {import("../../transport/operations.js").Network | null} */
let known = null;
let isFresh = false;

/** Asked again for as long as it is on show: the Wi-Fi may change, and a restart shuts the door. */
export function network() {
  if (!edition.ownsData) return { open: true, urls: [ownAddress()] };
  if (!isFresh) refresh();
  return known;
}

/** @param {string} [kind] */
export function openingButton(kind = "primary") {
  const open = async () => {
    known = await call("open_network", {});
  };
  return button(t("page.invite.open"), open, { kind });
}

async function refresh() {
  isFresh = true;
  const before = known;
  const answer = await call("see_network", {}).catch(() => before);
  if (known === before) known = answer; // or else it was opened meanwhile
  redraw();
  setTimeout(() => {
    isFresh = false;
    redraw();
  }, FRESH_MS);
}
