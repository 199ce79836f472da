/** The print-and-play kit, as a PDF to download. */

import { offeredGames } from "../../games/index.js";
import { openDialog, redraw } from "../../lib/app.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { fileStem, saveFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { sharedAddress } from "./network.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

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

  let game = variant?.game ?? offeredGames()[0].name;
  const download = downloader(async () => {
    const name = `${(variant && fileStem(variant.name)) || game}-${chosen.content}.pdf`;
    saveFile(await call("print_kit", { game, ...chosen, ...(await ownOf(variant)) }), name);
  });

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
      !variant && printChoice("content", chosen),
      printChoice("paper", chosen),
      printChoice("ink", chosen),
      download(),
    );
}

/** @param {keyof typeof OPTIONS} name @param {Record<string, string>} chosen */
export function printChoice(name, chosen) {
  return choice(
    t(`page.print.${name}.name`),
    OPTIONS[name].map((value) => [value, t(`page.print.${name}.${value}`)]),
    chosen[name],
    (value) => {
      chosen[name] = value;
    },
  );
}

/** Gives what draws a form's button, which is off while the PDF is made. @param {() => Promise<void>} save */
export function downloader(save) {
  let isBusy = false;
  const download = () => {
    isBusy = true;
    redraw();
    return save().finally(() => {
      isBusy = false;
    });
  };
  return (off = false) =>
    h(
      ".actions",
      null,
      button(t(isBusy ? "page.print.busy" : "page.print.go"), download, {
        kind: "primary",
        icon: "save",
        off: isBusy || off,
      }),
    );
}

/** @param {VariantInfo} [variant] */
async function ownOf(variant) {
  if (!variant) return {};
  const rules = Object.entries(variant.rules).map(([name, value]) => `${name}=${value}`);
  return { name: variant.name, rules: rules.join(" "), address: await sharedAddress() };
}
