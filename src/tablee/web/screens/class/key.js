/** On a hosted server, a teacher gives her key once. It travels in a header, never in an address. */

import { notify, reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition, isRefused } from "../../transport/index.js";
import { noteSchool, school } from "../shared/membership.js";
import { tabletOffer } from "./pack.js";
import { Entry, panel } from "./parts.js";

/** @returns {import("../../lib/app.js").Screen} */
export function askForKey() {
  const entry = new Entry();
  const props = { type: "password", spellcheck: "false", maxlength: 200, dir: null };
  return {
    render: () =>
      framed(
        ".narrow",
        h("h1", null, t("page_home.tool.class")),
        panel(
          "key",
          h("p", null, t(`page_class.key.${school().key ? "withdrawn" : "about"}`)),
          entry.render(t("page_class.key.name"), t("page_class.key.open"), tryKey, props),
          h(
            "small.hint",
            null,
            t("page_class.key.where"),
            " ",
            h("code", null, "tablee teacher add"),
          ),
        ),
        panel("tablet", tabletOffer()),
      ),
  };
}

/** @param {string} typed */
async function tryKey(typed) {
  const key = typed.replace(/[^!-~]/g, ""); // all that a header can hold
  edition.useTeacherKey?.(key);
  try {
    await call("list_classes", {});
  } catch (error) {
    edition.useTeacherKey?.(null);
    if (!isRefused(error, "forbidden")) throw error;
    return notify(t("page_class.key.wrong"));
  }
  noteSchool({ key });
  reopen();
}

export function forgetKeyButton() {
  const forget = () => {
    noteSchool({ key: undefined });
    edition.useTeacherKey?.(null);
    reopen();
  };
  return school().key && button(t("page_class.key.forget"), forget, { kind: "quiet" });
}
