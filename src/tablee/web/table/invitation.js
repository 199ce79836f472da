/** How other devices reach a table: a QR code, an address and a short code. */

import { api, server } from "../lib/api.js";
import { attempt, redraw } from "../lib/app.js";
import { button, menu } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

const PATIENCE_MS = 40_000;

export class Invitation {
  /** @type {{open: boolean, urls: string[]} | null} */
  #network = null;
  #chosen = "";
  #asked = false;
  #isLate = false;

  /** @param {string} code @param {string} [screen] The word of its address, after `#/`. */
  constructor(code, screen = "t") {
    this.code = code;
    this.screen = screen;
  }

  /** @param {boolean} nobodyCame */
  render(nobodyCame) {
    if (!this.#asked) this.#prepare();
    const network = this.#network;
    if (!network) return h("section.invitation");
    if (!network.open) {
      return h(
        "section.invitation",
        null,
        h("h2", null, t("page.invite.title")),
        h("p", null, t("page.invite.closed")),
        button(t("page.invite.open"), () => this.#ask("POST"), { kind: "primary" }),
        this.#codeNode(),
      );
    }
    const base = this.#chosen || network.urls[0];
    const link = `${base}#/${this.screen}/${this.code}`;
    return h(
      "section.invitation",
      null,
      h("h2", null, t("page.invite.title")),
      base
        ? [
            h("img.qr", {
              src: `qr.svg?link=${encodeURIComponent(link)}`,
              alt: t("page.invite.scan"),
            }),
            h("p", null, t("page.invite.how")),
            h("a.address", { href: link, target: "_blank" }, base.replace(/^http:\/\/|\/$/g, "")),
          ]
        : h("p", null, t("page.invite.no_network")),
      this.#codeNode(),
      h(
        "details",
        { open: (this.#isLate && nobodyCame) || null },
        h("summary", null, t("page.invite.trouble")),
        h(
          "ul",
          null,
          ["wifi", "firewall", "isolation"].map((cause) =>
            h("li", null, t(`page.invite.${cause}`)),
          ),
        ),
      ),
      network.urls.length > 1 &&
        h(
          "label.named",
          null,
          t("page.invite.address"),
          menu(
            t("page.invite.address"),
            network.urls.map((url) => [url, url]),
            base,
            (url) => {
              this.#chosen = url;
            },
          ),
        ),
    );
  }

  #codeNode() {
    return h(
      "p.code",
      null,
      h("span.unseen", null, t("page.invite.code")),
      `${this.code.slice(0, 3)} ${this.code.slice(3)}`,
    );
  }

  #prepare() {
    this.#asked = true;
    if (server.hostKey) attempt(() => this.#ask("GET"))();
    else this.#network = { open: true, urls: [new URL(".", document.baseURI).href] };
    setTimeout(() => {
      this.#isLate = true;
      redraw();
    }, PATIENCE_MS);
  }

  /** @param {string} method */
  async #ask(method) {
    this.#network = await api(method, "local/network");
  }
}
