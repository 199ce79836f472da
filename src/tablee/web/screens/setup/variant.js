/** `#/variant/…` and `#/print/…`: a variant's link, which the application reads. */

import { gameInfo } from "../../games/index.js";
import { go } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { deadEnd, framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, Refused } from "../../transport/index.js";
import { printingForm } from "../shared/printing.js";
import { Setup } from "./screen.js";
import { VariantCard } from "./variant-card.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

export async function open() {
  const link = location.hash;
  try {
    const variant = await call("open_variant_link", { link });
    const game = gameInfo(variant.game);
    if (!game) return { render: () => deadEnd(t("page.no_such_page")) };
    return link.startsWith("#/print/") ? printing(variant) : new Setup(game, variant);
  } catch (error) {
    if (!(error instanceof Refused) || error.reason !== "refused") throw error;
    return { render: () => deadEnd(t("page.variant.bad_link"), null, h("p", null, error.message)) };
  }
}

/** @param {VariantInfo} variant */
function printing(variant) {
  const form = printingForm(variant);
  const card = new VariantCard(variant);
  return {
    render: () =>
      framed(
        ".narrow",
        h(
          ".variant",
          null,
          h("h1", null, t("page.print.title")),
          card.render(),
          h(".paper", null, form()),
          button(t("page.variant.play"), () => go(variant.link.slice(1)), { icon: "play" }),
        ),
      ),
  };
}
