/** Hands the chosen rules on: as a link, a QR code or a file. */

import { mishap, notify, openDialog, redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { fileStem, sharedAddress } from "../shared/variants.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

const QUIET_ZONE = 4; // squares of white that a camera needs around the code

/** @param {VariantInfo} variant */
export async function openSharing(variant) {
  let address = await sharedAddress();
  /** @type {string[]} */
  let rows = [];

  async function draw() {
    if (address) ({ rows } = await call("draw_variant_link", { link: variant.link, address }));
    redraw();
  }
  async function openNetwork() {
    [address = null] = (await call("open_network", {})).urls;
    if (!address) notify(t("page.invite.no_network"));
    await draw();
  }
  const save = () =>
    saveFile(new Blob([variant.toml], { type: "application/toml" }), `${fileStem(variant)}.toml`);

  openDialog({
    title: () => t("page.variant.share_title"),
    body: () =>
      h(
        ".sharing",
        null,
        address
          ? [qrPicture(rows), linkNodes(address + variant.link)]
          : h("p", null, t(`page.variant.${edition.hasServer ? "closed" : "no_address"}`)),
        !address && edition.hasServer && button(t("page.invite.open"), openNetwork),
        button(t("page.variant.save"), save, { icon: "save" }),
        h("small.hint", null, t("page.variant.file_help")),
      ),
  });
  draw().catch(mishap);
}

/** @param {string} link */
function linkNodes(link) {
  const select = () => document.querySelector(".sharing")?.querySelector("input")?.select();
  // A page of the home network is not secure, and so has only the older way.
  async function copy() {
    select();
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) return;
    notify(t("page.variant.copied"), { isCalm: true });
  }
  const props = { value: link, readonly: true, onfocus: select };
  return [
    h("input.field", { ...props, "aria-label": t("page.variant.link") }),
    button(t("page.variant.copy"), copy, { kind: "primary" }),
  ];
}

/** Blank until it has come, so that nothing moves. @param {string[]} rows */
function qrPicture(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) =>
        `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`,
    ),
  );
  return h(
    "svg.qr",
    { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": t("page.variant.scan") },
    rows.length > 0 && h("path", { d: runs.join(""), "shape-rendering": "crispEdges" }),
  );
}
