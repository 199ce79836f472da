/** A class list, pasted or from a file, and seen before it is kept. The application reads it. */

import { mishap, openDialog, redraw } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h, typed } from "../../lib/dom.js";
import { pickFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call, Refused } from "../../transport/index.js";

/**
 * @import {Teaching} from "./teaching.js"
 * @typedef {import("../../transport/operations.js").Enrolment} Reading
 * @typedef {{message: string, parameter?: string, choices?: {value: string, label: string}[]}} Doubt
 */

const TYPING_PAUSE_MS = 500;

export class RosterForm {
  #text = "";
  /** @type {File | null} */
  #file = null;
  /** What she has answered to the application's questions. @type {Record<string, string>} */
  #answers = {};
  /** @type {Reading | null} */
  #reading = null;
  /** @type {Doubt | null} */
  #doubt = null;
  #turn = 0;
  #timer = 0;

  /** @param {Teaching} teaching @param {() => void} [kept] */
  constructor(teaching, kept) {
    this.teaching = teaching;
    this.kept = kept;
  }

  /** @param {boolean} preview */
  #send(preview) {
    const file = this.#file ?? new Blob([this.#text]);
    return call("add_roster", { code: this.teaching.code, file, preview, ...this.#answers });
  }

  /** @param {string} text @param {File | null} file */
  #replace(text, file) {
    clearTimeout(this.#timer);
    this.#turn++;
    [this.#text, this.#file, this.#answers] = [text, file, {}];
    this.#reading = this.#doubt = null;
  }

  async #preview() {
    const turn = ++this.#turn;
    const outcome = await this.#send(true).catch((error) => {
      if (error instanceof Refused && error.reason === "refused") return error;
      throw error;
    });
    if (turn !== this.#turn) return;
    const isRead = !(outcome instanceof Refused);
    this.#reading = isRead ? outcome : null;
    this.#doubt = isRead ? null : outcome.refusal;
    redraw();
  }

  /** @param {InputEvent} event */
  #type(event) {
    this.#replace(typed(event), null);
    const pause = event.inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS;
    if (this.#text.trim()) this.#timer = setTimeout(() => this.#preview().catch(mishap), pause);
    redraw();
  }

  /** @param {File} file */
  #open(file) {
    this.#replace("", file);
    return this.#preview();
  }

  async #keep() {
    await this.teaching.after(this.#send(false));
    this.#replace("", null);
    this.kept?.();
  }

  render() {
    /** @param {DragEvent} event */
    const drop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#open(file).catch(mishap);
    };
    return h(
      ".roster",
      { ondrop: drop, ondragover: (/** @type {DragEvent} */ event) => event.preventDefault() },
      h(
        ".class-column",
        null,
        h(
          "label.named.stacked",
          null,
          t("page_class.roster.paste"),
          h("textarea.field", {
            value: this.#text,
            oninput: (/** @type {InputEvent} */ event) => this.#type(event),
            placeholder: t("page_class.roster.example"),
            rows: 7,
            autocomplete: "off",
            spellcheck: "false", // some browsers check spelling on their maker's servers
            translate: "no",
          }),
        ),
        button(t("page_class.roster.file"), () => pickFile((file) => this.#open(file)), {
          icon: "open",
        }),
        h("small.hint", null, t("page_class.roster.privacy")),
      ),
      h(
        ".class-column",
        { "aria-live": "polite" },
        this.#file && h("strong", null, h("bdi", null, this.#file.name)),
        this.#doubt && this.#question(this.#doubt),
        this.#reading && this.#outcome(this.#reading),
        !this.#doubt && !this.#reading && h("p.hint", null, t("page_class.roster.about")),
      ),
    );
  }

  /** @param {Doubt} doubt */
  #question({ message, parameter = "", choices = [] }) {
    /** @param {string} value */
    const answer = (value) => {
      this.#answers[parameter] = value;
      return this.#preview();
    };
    return [
      h("p.doubt", null, message),
      h(
        ".menu",
        null,
        choices.map(({ value, label }) => button(h("bdi", null, label), () => answer(value))),
      ),
    ];
  }

  /** @param {Reading} reading */
  #outcome({ added, known, renamed, alike, skipped }) {
    /** @param {string} key @param {readonly string[]} names */
    const remark = (key, names) =>
      names.length > 0 &&
      h("p.hint", null, t(`page_class.roster.${key}`, { names, count: names.length }));
    const rethink = () => {
      this.#answers = {};
      return this.#preview();
    };
    return [
      h(
        "ul.pills.read-names",
        null,
        added.map((name) => h("li", null, h("bdi", null, name))),
      ),
      remark("known", known),
      remark("alike", alike),
      remark("skipped", skipped.map(String)),
      renamed.map((change) => h("p.hint", null, t("page_class.roster.renamed", { ...change }))),
      added.length + renamed.length > 0 &&
        button(t("page_class.roster.keep", { count: added.length }), () => this.#keep(), {
          kind: "primary.big",
          icon: "check",
        }),
      Object.keys(this.#answers).length > 0 &&
        button(t("page_class.roster.rethink"), rethink, { kind: "quiet", icon: "undo" }),
    ];
  }
}

/** @param {Teaching} teaching */
export function openRoster(teaching) {
  const roster = new RosterForm(teaching, () => close());
  const close = openDialog({
    title: () => t("page_class.pupils.add"),
    wide: true,
    body: () => roster.render(),
  });
}
