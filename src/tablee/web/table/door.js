/** A guest gives a first name, and sits down. */

import { api, server } from "../lib/api.js";
import { go } from "../lib/app.js";
import { picture } from "../lib/art.js";
import { button, field, form } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { framed } from "../lib/frame.js";
import { changeSettings, settings } from "../lib/settings.js";
import { rememberTable } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** @param {import("../types.js").Table} table @param {() => Promise<void>} seated */
export function door(table, seated) {
  let name = settings.name;
  let joining = false;

  async function join() {
    if (joining) return;
    joining = true;
    try {
      const { token } = await api("POST", `tables/${table.code}/join`, { body: { name } });
      changeSettings({ name: name.trim() });
      rememberTable(table.code, { token });
      await seated();
    } finally {
      joining = false;
    }
  }

  const names = table.seats.flatMap((seat) => (seat.open ? [] : (seat.name ?? [])));
  return {
    render: () =>
      framed(
        ".narrow",
        form(
          ".paper.centred.door",
          join,
          picture(`cover-${table.game}`, ".lid"),
          h("h1", null, t("page.door.title", { game: t(`common.game.${table.game}`) })),
          names.length > 0 && h("p", null, t("page.door.seated", { names })),
          h(
            "label.named",
            null,
            t("page.your_name"),
            field(
              name,
              (text) => {
                name = text;
              },
              { required: true, maxlength: server.maxNameLength, autocomplete: "given-name" },
            ),
          ),
          h("button.button.primary.big", { type: "submit" }, t("page.door.sit")),
          button(t("page.door.watch"), () => go(`/t/${table.code}/tv`), { icon: "screen" }),
        ),
      ),
  };
}
