/** A link, for another device: as a QR code, and to copy. */

import { notify } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const QUIET_ZONE = 4; // squares of white that a camera needs around the code

/** @param {string} link */
export function linkNodes(link) {
  const select = () =>
    /** @type {HTMLInputElement | null} */ (document.querySelector("input.link"))?.select();
  // A page of the home network is not secure, and so has only the older way.
  async function copy() {
    select();
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) return;
    notify(t("page.variant.copied"), { isCalm: true });
  }
  const props = { value: link, readonly: true, onfocus: select };
  return [
    h("input.field.link", { ...props, "aria-label": t("page.variant.link") }),
    button(t("page.variant.copy"), copy, { kind: "primary" }),
  ];
}

/** Blank until it has come, so that nothing moves. @param {string[]} rows @param {string} label */
export function qrPicture(rows, label) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) =>
        `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`,
    ),
  );
  return h(
    "svg.qr",
    { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    rows.length > 0 && h("path", { d: runs.join(""), "shape-rendering": "crispEdges" }),
  );
}
