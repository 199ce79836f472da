/** The print-and-play kit, as a PDF to download. */

import { offeredGames } from "../../games/index.js";
import { openDialog, redraw } from "../../lib/app.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { fileStem, sharedAddress } from "./variants.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

/** @type {Record<string, string[]>} */
const OPTIONS = {
  content: ["kit", "worksheets"],
  paper: ["a4", "letter"],
  ink: ["colour", "saving"],
};

/** @param {VariantInfo} [variant] */
export function openPrinting(variant) {
  openDialog({ title: () => t("page.print.title"), body: printingForm(variant) });
}

/** @param {VariantInfo} [variant] Without one, the form asks for the game and the contents. */
export function printingForm(variant) {
  /** @type {Record<string, string>} */
  const chosen = { content: "kit", paper: "a4", ink: "colour" };
  const asked = Object.entries(OPTIONS).filter(([name]) => !variant || name !== "content");
  let game = variant?.game ?? offeredGames()[0].name;
  let busy = false;

  async function fetchKit() {
    busy = true;
    redraw();
    const name = `${variant ? fileStem(variant) : game}-${chosen.content}.pdf`;
    try {
      saveFile(await call("print_kit", { game, ...chosen, ...(await ownOf(variant)) }), name);
    } finally {
      busy = false;
    }
  }

  return () =>
    h(
      ".settings",
      null,
      !variant &&
        choice(
          t("page.print.game"),
          offeredGames().map(({ name }) => [name, t(`common.game.${name}`)]),
          game,
          (name) => {
            game = name;
          },
        ),
      asked.map(([name, values]) =>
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
    );
}

/** @param {VariantInfo} [variant] */
async function ownOf(variant) {
  if (!variant) return {};
  const rules = Object.entries(variant.rules).map(([name, value]) => `${name}=${value}`);
  return { name: variant.name, rules: rules.join(" "), address: await sharedAddress() };
}
