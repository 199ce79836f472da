/** Hands the chosen rules on: as a link, a QR code or a file. */

import { mishap, notify, openDialog, redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { fileStem, saveFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { linkNodes, qrPicture } from "../shared/handing.js";
import { sharedAddress } from "../shared/network.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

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
    saveFile(
      new Blob([variant.toml], { type: "application/toml" }),
      `${fileStem(variant.name) || variant.game}.toml`,
    );

  openDialog({
    title: () => t("page.variant.share_title"),
    body: () =>
      h(
        ".sharing",
        null,
        address
          ? [qrPicture(rows, t("page.variant.scan")), linkNodes(address + variant.link)]
          : h("p", null, t(`page.variant.${edition.hasServer ? "closed" : "no_address"}`)),
        !address && edition.hasServer && button(t("page.invite.open"), openNetwork),
        button(t("page.variant.save"), save, { icon: "save" }),
        h("small.hint", null, t("page.variant.file_help")),
      ),
  });
  draw().catch(mishap);
}
