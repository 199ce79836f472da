/** Asks a server again and again while a class's screen is on show. With none, once is enough. */

import { mishap, redraw } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { edition, Refused } from "../../transport/index.js";

const PERIOD_MS = 2000;
const SHUT_OUT = ["unknown_token", "forbidden", "missing"];

export class Polling {
  #timer = 0;
  #isStopped = false;
  #isOffline = false;

  /** @param {() => Promise<void>} ask @param {(refusal: Refused) => unknown} shutOut */
  constructor(ask, shutOut) {
    this.ask = ask;
    this.shutOut = shutOut;
  }

  async now() {
    try {
      await this.ask();
      this.#isOffline = false;
    } catch (error) {
      if (!(error instanceof Refused)) mishap(error);
      else if (!SHUT_OUT.includes(error.reason)) this.#isOffline = true;
      else if (!this.#isStopped) await this.shutOut(error);
    }
    if (this.#isStopped) return;
    if (edition.hasServer || this.#isOffline) this.later();
    redraw();
  }

  later() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.now(), PERIOD_MS);
  }

  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  banner() {
    return this.#isOffline && h(".banner.offline", { role: "status" }, t("page.table.offline"));
  }
}
