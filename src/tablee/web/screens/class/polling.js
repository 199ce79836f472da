/** Asks the server again and again, for as long as a class's screen is on show. */

import { mishap, redraw } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { Refused } from "../../transport/index.js";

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
    clearTimeout(this.#timer);
    if (this.#isStopped) return;
    this.#timer = setTimeout(() => this.now(), PERIOD_MS);
    redraw();
  }

  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  banner() {
    return this.#isOffline && h(".banner.offline", { role: "status" }, t("page.table.offline"));
  }
}
