/** `#/progress`: a first name's results. The server's own machine sees every name, and may erase. */

import { ownName } from "../home/plan.js";
import { api, server } from "../lib/api.js";
import { confirmFirst } from "../lib/confirm.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { framed } from "../lib/frame.js";
import { t } from "../lib/words.js";
import { downloadFor, readFor } from "./learner.js";
import { results } from "./results.js";

export async function open() {
  const screen = new ProgressScreen();
  await screen.load(ownName());
  return screen;
}

class ProgressScreen {
  name = "";
  /** @type {string[]} */
  names = [];
  /** @type {import("./results.js").Progress | null} */
  progress = null;

  /** @param {string} name */
  async load(name) {
    this.progress = await readFor({ name }, "progress");
    this.name = name;
    if (server.hostKey) this.names = (await api("GET", "progress/names")).names.map(capitalised);
  }

  render() {
    const { name, names, progress } = this;
    /** @param {string} other */
    const isShown = (other) => other.toLowerCase() === name.toLowerCase();
    const erase = async () => {
      await api("DELETE", `progress?${new URLSearchParams({ name })}`);
      await this.load(name);
    };
    return framed(
      ".progress",
      h("h1", null, t("page_progress.title", { name })),
      !names.every(isShown) &&
        h(
          ".pills",
          { role: "group", "aria-label": t("page_progress.others") },
          names.map((other) =>
            button(h("bdi", null, other), () => this.load(other), {
              kind: "pill",
              "aria-pressed": isShown(other),
            }),
          ),
        ),
      progress && results(progress),
      h("p.hint.centred", null, t("page_progress.kept")),
      h(
        ".actions",
        null,
        button(
          t("page_progress.export"),
          () => downloadFor({ name }, "progress/export", `tablee-${name}.csv`),
          { icon: "save" },
        ),
        server.hostKey &&
          button(
            t("page_progress.erase"),
            () =>
              confirmFirst("page_progress.erase", "page_progress.erase_warning", erase, { name }),
            { icon: "bin" },
          ),
      ),
    );
  }
}

/** First names are stored in lower case. @param {string} name */
function capitalised(name) {
  return name.replace(/(?<=^|[ -])\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? capital : letter;
  });
}
