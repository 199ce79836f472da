/** A guest gives a first name, and sits down. */

import { go, notify, reopen } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { rememberTable, tokenFor } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

/** @param {import("../../transport/operations.js").TableInfo} table */
export function door(table) {
  let name = settings.name;

  /** @param {string} name */
  async function join(name) {
    // Another tab may have sat down meanwhile: a second token would orphan its seat.
    if (!tokenFor(table.code)) {
      const { token } = await call("join_table", { code: table.code, name });
      changeSettings({ name: name.trim() });
      rememberTable(table.code, { token });
    }
    notify("");
    reopen();
  }

  const names = table.seats.flatMap((seat) => (seat.open ? [] : (seat.name ?? [])));
  const kept = table.seats.flatMap((seat) => (seat.open ? (seat.name ?? []) : []));
  return {
    render: () =>
      framed(
        ".narrow",
        form(
          ".paper.centred.door",
          () => join(name),
          picture(`cover-${table.game}`, ".lid"),
          h("h1", null, t("page.door.title", { game: t(`common.game.${table.game}`) })),
          names.length > 0 && h("p", null, t("page.door.seated", { names })),
          kept.map((name) =>
            button(t("page.table.reveal", { name }), () => join(name), { kind: "primary.big" }),
          ),
          kept.length > 0 && h("p.hint", null, t("page.door.someone_else")),
          h(
            "label.named",
            null,
            t("page.your_name"),
            field(
              name,
              (text) => {
                name = text;
              },
              { required: true, maxlength: edition.maxNameLength, autocomplete: "given-name" },
            ),
          ),
          h(
            kept.length ? "button.button" : "button.button.primary.big",
            { type: "submit" },
            t("page.door.sit"),
          ),
          button(t("page.door.watch"), () => go(`/t/${table.code}/tv`), { icon: "screen" }),
        ),
      ),
  };
}
