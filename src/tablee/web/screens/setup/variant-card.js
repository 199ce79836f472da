/** A variant's name and its rules in words, which follow the page's language. */

import { mishap, redraw } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

export class VariantCard {
  #language = language();

  /** @param {VariantInfo} variant */
  constructor(variant) {
    this.variant = variant;
  }

  render() {
    if (this.#language !== language()) this.#translate().catch(mishap);
    const { name, game, in_words: rules } = this.variant;
    return h(
      "section.paper.variant",
      null,
      h("h2", { dir: "auto" }, name || t(`common.game.${game}`)),
      rules.length
        ? h(
            "ul",
            null,
            rules.map((rule) => h("li", null, rule)),
          )
        : h("p", null, t("page.variant.usual")),
    );
  }

  async #translate() {
    this.#language = language();
    this.variant = await call("open_variant_link", { link: this.variant.link });
    redraw();
  }
}
