/** What several of a teacher's screens are made of. */

import { field, form, menu } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { pupilFace } from "../shared/name-tag.js";

/** @import {Child} from "../../lib/dom.js" */

/** @param {string} name Its key under `page_class`, which has a `title`. @param {Child[]} children */
export function panel(name, ...children) {
  return h(
    `section.paper.panel-${name}`,
    { key: name },
    h("h2", null, t(`page_class.${name}.title`)),
    children,
  );
}

/** @param {{id: string, name: string, face: string}} pupil @param {Child[]} more */
export function pupilChip({ id, name, face }, ...more) {
  return h("li.pupil-chip", { key: id }, pupilFace(face), h("bdi", null, name), more);
}

/** @param {import("../../lib/icons.js").IconName} name @param {string} label */
export function sign(name, label) {
  return h("span.sign-icon", { role: "img", "aria-label": label, title: label }, icon(name));
}

/** @type {typeof menu} */
export function namedMenu(label, options, chosen, change) {
  return h(
    ".setting",
    { key: label },
    h("strong", null, label),
    menu(label, options, chosen, change),
  );
}

/** A line of text, and the button that does something with it. */
export class Entry {
  /** @param {string} [text] */
  constructor(text = "") {
    this.text = text;
  }

  /** @param {string} label @param {string} deed @param {(text: string) => unknown} submit @param {object} [props] */
  render(label, deed, submit, props) {
    /** @param {string} text */
    const type = (text) => {
      this.text = text;
    };
    return form(
      ".one-line",
      () => submit(this.text.trim()),
      h("label.named.stacked", null, label, field(this.text, type, { required: true, ...props })),
      h("button.button", { type: "submit" }, deed),
    );
  }
}
