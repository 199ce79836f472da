/** How other devices reach a table: a QR code, an address and a short code. */

import { redraw } from "../../lib/app.js";
import { menu } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { qrCode } from "../../transport/index.js";
import { network, openingButton } from "./network.js";

const PATIENCE_MS = 40_000;
const CAUSES = ["wifi", "firewall", "isolation"];

export class Invitation {
  #chosen = "";
  #patience = 0;
  #isLate = false;

  /** @param {string} code @param {string} [screen] The word of its address, after `#/`. */
  constructor(code, screen = "t") {
    this.code = code;
    this.screen = screen;
    this.words = screen === "class" ? "page_class.invite" : "page.invite";
  }

  /** @param {boolean} nobodyCame */
  render(nobodyCame) {
    const reach = network();
    if (!reach) return h("section.invitation");
    const base = reach.urls.includes(this.#chosen) ? this.#chosen : reach.urls[0];
    return h(
      "section.invitation",
      null,
      h("h2", null, t(`${this.words}.title`)),
      !reach.open &&
        h(
          ".shut",
          null,
          icon("people"),
          h("p", null, t(`${this.words}.closed`)),
          openingButton("primary.big"),
        ),
      reach.open && (base ? this.#ways(base) : h("p.shut", null, t("page.invite.no_network"))),
      this.#codeNode(),
      reach.open && this.#trouble(nobodyCame, reach.urls, base),
    );
  }

  /** @param {string} base */
  #ways(base) {
    const link = `${base}#/${this.screen}/${this.code}`;
    return [
      h("img.qr", { src: qrCode(link), alt: t(`${this.words}.scan`) }),
      h("p", null, t("page.invite.how")),
      h("a.address", { href: link, target: "_blank" }, base.replace(/^http:\/\/|\/$/g, "")),
    ];
  }

  #codeNode() {
    const letters = [...this.code];
    return h(
      "p.code",
      {
        role: "img",
        translate: "no",
        "aria-label": t("page.invite.code", { letters: letters.join(" ") }),
      },
      letters.map((letter) => h("span", null, letter)),
    );
  }

  /** @param {boolean} nobodyCame @param {string[]} urls @param {string} base */
  #trouble(nobodyCame, urls, base) {
    this.#patience ||= setTimeout(() => {
      this.#isLate = true;
      redraw();
    }, PATIENCE_MS);
    /** @param {string} url */
    const choose = (url) => {
      this.#chosen = url;
    };
    return [
      urls.length > 1 &&
        h(
          "label.named",
          null,
          t("page.invite.address"),
          menu(
            t("page.invite.address"),
            urls.map((url) => [url, url]),
            base,
            choose,
          ),
        ),
      h(
        "details",
        { open: (this.#isLate && nobodyCame) || null },
        h("summary", null, t("page.invite.trouble")),
        h(
          "ul",
          null,
          CAUSES.map((cause) => h("li", null, t(`page.invite.${cause}`))),
        ),
      ),
    ];
  }
}
