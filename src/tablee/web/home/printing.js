/** The print-and-play kit, as a PDF to download. */

import { download, server } from "../lib/api.js";
import { openDialog, redraw } from "../lib/app.js";
import { button, choice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @type {Record<string, string[]>} */
const OPTIONS = {
  content: ["kit", "worksheets"],
  paper: ["a4", "letter"],
  ink: ["colour", "saving"],
};

export function openPrinting() {
  /** @type {Record<string, string>} */
  const chosen = { content: "kit", paper: "a4", ink: "colour" };
  let game = server.games[0].name;
  let busy = false;

  async function fetchKit() {
    busy = true;
    redraw();
    const path = `games/${game}/print?${new URLSearchParams(chosen)}`;
    await download(path, `${game}-${chosen.content}.pdf`).finally(() => {
      busy = false;
    });
  }

  openDialog({
    title: () => t("page.print.title"),
    body: () =>
      h(
        ".settings",
        null,
        choice(
          t("page.print.game"),
          server.games.map(({ name }) => [name, t(`common.game.${name}`)]),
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
