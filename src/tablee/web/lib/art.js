/** The pictures of `tablee.art`, which the server sends as sheets of symbols. */

import { readArt } from "../transport/index.js";
import { byId, h } from "./dom.js";

const SHEETS = ["common", "centim", "nain-jaune"];

/** @param {string} language Card indices follow it. */
export async function loadArt(language) {
  const sheets = await Promise.all(SHEETS.map((sheet) => readArt(sheet, language)));
  const parser = new DOMParser();
  byId("sprites").replaceChildren(
    ...sheets.map((text) => parser.parseFromString(text, "image/svg+xml").documentElement),
  );
}

/** @param {string} id @param {string} [classes] Such as `.card`. @param {object} [props] */
export function picture(id, classes = "", props = {}) {
  return h(
    `svg.picture${classes}`,
    { "aria-hidden": true, ...props },
    h("use", { href: `#${id}` }),
  );
}

/** @param {string} id @param {string} [label] Without one, a screen reader skips the card. */
export function card(id, label) {
  const named = label ? { role: "img", "aria-label": label, "aria-hidden": null } : {};
  return picture(id, ".card", named);
}
