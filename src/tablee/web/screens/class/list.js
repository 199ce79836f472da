/** `#/teach`: a teacher's classes, opening one more, and what needs no class. */

import { go } from "../../lib/app.js";
import { button, choice, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { openClassPrinting } from "../shared/class-printing.js";
import { forgetKeyButton } from "./key.js";
import { tabletOffer } from "./pack.js";
import { panel } from "./parts.js";
import { asGrade, gradeOptions } from "./teaching.js";

export async function openClassList() {
  const [{ classes }, programme] = await Promise.all([
    call("list_classes", {}),
    call("list_skills", {}),
  ]);
  const chosen = { name: "", grade: "CE1" };
  /** @param {keyof typeof chosen} key */
  const setter = (key) => (/** @type {string} */ value) => {
    chosen[key] = value;
  };
  async function create() {
    const [name, grade] = [chosen.name, asGrade(chosen.grade)];
    const { code } = await call("open_class", { name: name.trim() || grade, grade, guarded: true });
    go(`/teach/${code}`);
  }
  const kept = edition.hasServer ? (edition.ownsData ? "computer" : "server") : "browser";
  const opening = () =>
    form(
      ".paper",
      create,
      h("h2", null, t("page_class.list.new")),
      choice(t("page_class.options.grade"), gradeOptions(programme), chosen.grade, setter("grade")),
      h(
        "label.named.stacked",
        null,
        t("page_class.options.name"),
        field(chosen.name, setter("name"), {
          maxlength: edition.maxNameLength,
          placeholder: chosen.grade,
        }),
      ),
      h("button.button.primary.big", { type: "submit" }, t("page_class.list.open")),
      h("small.hint", null, t(`page_class.list.kept.${kept}`)),
    );
  return {
    render: () =>
      framed(
        ".classes",
        h("h1", null, t("page_class.list.title")),
        classes.length > 0 &&
          h(
            ".class-list",
            null,
            classes.map(({ code, name, locked }) =>
              button(h("bdi", null, name), () => go(`/teach/${code}`), {
                kind: "big",
                icon: locked ? "lock" : "school",
              }),
            ),
          ),
        h(
          ".class-columns",
          null,
          opening(),
          h(
            ".class-column",
            null,
            panel(
              "no_class",
              h("p", null, t("page_class.no_class.about")),
              h(
                ".pills",
                null,
                button(t("page_class.no_class.project"), () => go("/projector"), {
                  icon: "screen",
                }),
                button(
                  t("page_class.no_class.print"),
                  () => openClassPrinting({ grade: chosen.grade }),
                  { icon: "print" },
                ),
              ),
            ),
            panel("tablet", tabletOffer()),
            forgetKeyButton(),
          ),
        ),
      ),
  };
}
