/** The print-and-play kit, as a PDF to download. */

import { offeredGames } from "../../games/index.js";
import { openDialog, redraw } from "../../lib/app.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/** @type {Record<string, string[]>} */
const OPTIONS = {
  content: ["kit", "worksheets"],
  paper: ["a4", "letter"],
  ink: ["colour", "saving"],
};

export function openPrinting() {
  /** @type {Record<string, string>} */
  const chosen = { content: "kit", paper: "a4", ink: "colour" };
  let game = offeredGames()[0].name;
  let busy = false;

  async function fetchKit() {
    busy = true;
    redraw();
    const name = `${game}-${chosen.content}.pdf`;
    const kit = await call("print_kit", { game, ...chosen }).finally(() => {
      busy = false;
    });
    saveFile(kit, name);
  }

  openDialog({
    title: () => t("page.print.title"),
    body: () =>
      h(
        ".settings",
        null,
        choice(
          t("page.print.game"),
          offeredGames().map(({ name }) => [name, t(`common.game.${name}`)]),
          game,
          (name) => {
            game = name;
          },
        ),
        Object.entries(OPTIONS).map(([name, values]) =>
          choice(
            t(`page.print.${name}.name`),
            values.map((value) => [value, t(`page.print.${name}.${value}`)]),
            chosen[name],
            (value) => {
              chosen[name] = value;
            },
          ),
        ),
        h(
          ".actions",
          null,
          button(t(busy ? "page.print.busy" : "page.print.go"), fetchKit, {
            kind: "primary",
            icon: "save",
            off: busy,
          }),
        ),
      ),
  });
}
