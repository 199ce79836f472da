/** `#/pack/TEXT`: a link that sets this device up for a class. With no text, the other ways. */

import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { edition, isRefused, Refused } from "../../transport/index.js";
import { openPackIntake, takePack } from "./tablet.js";

/** @param {string} [text] @returns {Promise<import("../../lib/app.js").Screen>} */
export async function open(text) {
  let trouble = "";
  try {
    if (text) {
      await takePack(text);
      return { render: () => null };
    }
  } catch (error) {
    if (!(error instanceof Refused) || isRefused(error, "unreachable")) throw error;
    history.replaceState(null, "", "#/pack");
    trouble = error.message;
  }
  return {
    render: () =>
      framed(
        ".narrow",
        h(
          ".paper.centred",
          null,
          picture("dwarf", ".mascot"),
          h("h1", null, trouble || t("page_class.intake.pack")),
          tabletOffer("primary.big"),
        ),
      ),
  };
}

/** @param {string} [kind] */
export function tabletOffer(kind) {
  const way = edition.qrCodes ? "scan" : "type";
  return [
    h("p", null, t(`page_class.tablet.about_${way}`)),
    button(t(`page_class.tablet.${way}`), openPackIntake, {
      kind,
      icon: edition.qrCodes ? "camera" : "screen",
    }),
  ];
}
