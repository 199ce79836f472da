/** A guest gives a first name, and sits down. */

import { pathOfCode } from "../class/membership.js";
import { api, server } from "../lib/api.js";
import { go, notify } from "../lib/app.js";
import { picture } from "../lib/art.js";
import { button, field, form } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { deadEnd, framed } from "../lib/frame.js";
import { changeSettings, settings } from "../lib/settings.js";
import { rememberTable, tokenFor } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** @param {import("../types.js").Table} table @param {() => Promise<void>} seated */
export function door(table, seated) {
  let name = settings.name;
  let joining = false;

  /** @param {string} name */
  async function join(name) {
    if (joining) return;
    joining = true;
    try {
      // Another tab may have sat down meanwhile: a second token would orphan its seat.
      if (!tokenFor(table.code)) {
        const { token } = await api("POST", `tables/${table.code}/join`, { body: { name } });
        changeSettings({ name: name.trim() });
        rememberTable(table.code, { token });
      }
      notify("");
      await seated();
    } finally {
      joining = false;
    }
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
              { required: true, maxlength: server.maxNameLength, autocomplete: "given-name" },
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

/** After a typo, the code can be mended on the spot. @param {string} typed @param {string} message */
export function wrongDoor(typed, message) {
  let code = typed.replace(/%[\da-f]{2}|\W/gi, "").toUpperCase();
  /** @param {string} text */
  const type = (text) => {
    code = text;
  };
  const retry = () => code.trim() && go(pathOfCode(code));
  const props = { maxlength: 20, autocapitalize: "characters", spellcheck: "false" };
  return {
    render: () =>
      deadEnd(
        message,
        form(
          ".actions.mend",
          retry,
          field(code, type, { ...props, "aria-label": t("page.door.code") }),
          h("button.button.primary", { type: "submit" }, t("page.join.go")),
        ),
      ),
  };
}
