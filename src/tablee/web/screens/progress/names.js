/** The first names that have results. When there are many, a few letters find one. */

import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const SHOWN_AT_FIRST = 12;

export class NameList {
  /** @type {string[]} */
  all = [];
  #typed = "";
  #limit = SHOWN_AT_FIRST;

  /** @param {string} current @param {(name: string) => unknown} choose */
  render(current, choose) {
    const { all } = this;
    const chosen = all.includes(current) ? current : current.toLowerCase();
    if (all.every((name) => name === chosen)) return null;
    const isLong = all.length > SHOWN_AT_FIRST;
    const found = isLong ? this.#found() : all;
    const count = found.length - this.#limit;
    /** @param {string} text */
    const type = (text) => {
      this.#typed = text;
      this.#limit = SHOWN_AT_FIRST;
    };
    const more = () => {
      this.#limit *= 4;
    };
    return [
      isLong &&
        h(
          "label.named",
          null,
          t("page_progress.find"),
          field(this.#typed, type, { type: "search" }),
        ),
      h(
        ".pills",
        { role: "group", "aria-label": t("page_progress.others") },
        found.slice(0, this.#limit).map((name) =>
          button(h("bdi", null, capitalised(name)), () => choose(name), {
            kind: "pill",
            key: name,
            "aria-pressed": name === chosen,
          }),
        ),
        count > 0 && button(t("page_progress.more", { count }), more, { kind: "quiet" }),
        !found.length && h("p.hint", { role: "status" }, t("page_progress.not_found")),
      ),
    ];
  }

  /** The shortest first, so that a whole name is never hidden by those that contain it. */
  #found() {
    const wanted = plain(this.#typed.trim());
    if (!wanted) return this.all;
    return this.all
      .filter((name) => plain(name).includes(wanted))
      .sort((a, b) => a.length - b.length);
  }
}

/** With no accent and no capital. @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
}

/** First names are stored in lower case. @param {string} name */
export function capitalised(name) {
  return name.replace(/(^|[ -])(\p{Ll})/gu, (whole, before, letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? before + capital : whole;
  });
}
