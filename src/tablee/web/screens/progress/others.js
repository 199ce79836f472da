/** On the machine that has the data: other devices' players, and first names that have results. */

import { faceName, picture } from "../../lib/art.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

/**
 * @typedef {object} Stranger
 * @property {string} shown
 * @property {string} [name] A first name, exactly as it was listed, which is how it is asked for.
 * @property {string} [id] A player's. Only their own device can read their results.
 * @property {string} [face]
 */

const SHOWN_AT_FIRST = 12;

export class Others {
  /** @type {Stranger[]} */
  all = [];
  #typed = "";
  #startsOpen = false;
  #limit = SHOWN_AT_FIRST;

  async load() {
    if (!edition.ownsData) return;
    const [{ names }, { players }] = await Promise.all([
      call("list_first_names", {}),
      call("list_players", {}),
    ]);
    this.all = [
      ...names.map((name) => ({ name, shown: capitalised(name) })),
      ...players.flatMap(({ id, token, name, face }) =>
        token ? [] : { id, face, shown: name ?? faceName(face) },
      ),
    ];
  }

  /** @param {Stranger | undefined} chosen @param {boolean} isOpen @param {(one: Stranger) => unknown} choose */
  render(chosen, isOpen, choose) {
    if (!this.all.length) return null;
    this.#startsOpen ||= isOpen;
    const found = this.#found();
    const count = found.length - this.#limit;
    /** @param {string} text */
    const type = (text) => {
      this.#typed = text;
      this.#limit = SHOWN_AT_FIRST;
    };
    const more = () => {
      this.#limit *= 4;
    };
    /** @param {Stranger} one */
    const pill = (one) => {
      const show = async () => {
        await choose(one);
        scrollTo(0, 0);
      };
      return button([one.face && picture(`face-${one.face}`), h("bdi", null, one.shown)], show, {
        kind: "pill",
        key: one.id ?? one.name,
        "aria-pressed": one === chosen,
      });
    };
    return h(
      "details.more.others",
      { open: this.#startsOpen },
      h("summary", null, t("page_progress.others")),
      this.all.length > SHOWN_AT_FIRST &&
        h(
          "label.named",
          null,
          t("page_progress.find"),
          field(this.#typed, type, { type: "search" }),
        ),
      h(
        ".pills",
        null,
        found.slice(0, this.#limit).map(pill),
        count > 0 && button(t("page_progress.more", { count }), more, { kind: "quiet" }),
        !found.length && h("p.hint", { role: "status" }, t("page_progress.not_found")),
      ),
    );
  }

  /** @param {Stranger} stranger @param {() => unknown} erased */
  eraser({ id, name = "", shown }, erased) {
    const erase = async () => {
      await (id ? call("erase_player", { id }) : call("erase_progress", { name }));
      await erased();
    };
    const warning = id ? "page_players.erase_warning" : "page_progress.erase_warning";
    const ask = () => confirmFirst("page_progress.erase", warning, erase, { name: shown });
    return button(t("page_progress.erase"), ask, { icon: "bin" });
  }

  /** The shortest first, so that a whole name is never hidden by those that contain it. */
  #found() {
    const wanted = plain(this.#typed.trim());
    if (!wanted) return this.all;
    return this.all
      .filter(({ shown }) => plain(shown).includes(wanted))
      .sort((a, b) => a.shown.length - b.shown.length);
  }
}

/** With no accent and no capital. @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
}

/** First names are stored in lower case. @param {string} name */
function capitalised(name) {
  return name.replace(/(^|[ -])(\p{Ll})/gu, (whole, before, letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? before + capital : whole;
  });
}
