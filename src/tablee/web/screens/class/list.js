/** `#/teach`: the classes kept on this machine, and opening one more. */

import { go } from "../../lib/app.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

export async function openClassList() {
  const { classes } = await call("list_classes", {});
  let name = "";
  /** @param {string} text */
  const type = (text) => {
    name = text;
  };
  const create = async () => {
    const { code } = await call("open_class", {
      name: name.trim() || t("page_class.list.example"),
    });
    go(`/teach/${code}`);
  };
  return {
    render: () =>
      framed(
        ".narrow",
        h("h1", null, t("page_class.list.title")),
        classes.length > 0 &&
          h(
            ".menu",
            null,
            classes.map((one) =>
              button(h("bdi", null, one.name), () => go(`/teach/${one.code}`), { icon: "school" }),
            ),
          ),
        form(
          ".paper",
          create,
          h("p", null, t("page_class.list.about")),
          h(
            "label.named",
            null,
            t("page_class.list.name"),
            field(name, type, {
              maxlength: edition.maxNameLength,
              placeholder: t("page_class.list.example"),
            }),
          ),
          h("button.button.primary.big", { type: "submit" }, t("page_class.list.open")),
          h("small.hint", null, t("page_class.list.stored")),
        ),
      ),
  };
}
