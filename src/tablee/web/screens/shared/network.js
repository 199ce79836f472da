/** At which addresses other devices can reach this server. */

import { redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { call, edition, ownAddress } from "../../transport/index.js";

const FRESH_MS = 4000;

/** @type {import("../../transport/operations.js").Network | null} */
let known = null;
let isFresh = false;

/** Asked again for as long as it is on show: the Wi-Fi may change, and a restart may shut the door. */
export function network() {
  if (!edition.ownsData) return { open: true, urls: [ownAddress()], may_close: false };
  if (!isFresh) refresh();
  return known;
}

/** Where someone else could open this page, if anywhere. @returns {Promise<string | null>} */
export async function sharedAddress() {
  if (!edition.hasServer)
    return location.protocol.startsWith("http") ? location.origin + location.pathname : null;
  if (!edition.ownsData) return ownAddress();
  const { open, urls } = await call("see_network", {});
  return (open && urls[0]) || null;
}

/** @param {string} [kind] */
export function openingButton(kind = "primary") {
  const open = async () => {
    known = await call("open_network", {});
  };
  return button(t("page.invite.open"), open, { kind });
}

/** On the machine that has the data: that other devices can come, and the way to stop that. */
export function networkNotice() {
  const reach = edition.hasServer ? network() : null;
  if (!reach?.may_close) return null;
  const close = async () => {
    known = await call("close_network", {});
  };
  return h(
    ".network-notice",
    null,
    icon("people"),
    h("span", null, t("page.invite.is_open")),
    button(t("page.invite.close"), close),
  );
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
