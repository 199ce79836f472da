/** What is behind the home screen's one door: the tools of teachers and designers. */

import { go, notify, openDialog } from "../../lib/app.js";
import { menuItem } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { script } from "../../lib/failure.js";
import { pickFile } from "../../lib/files.js";
import { currentPlayer, introduce } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, edition, Refused } from "../../transport/index.js";
import { enter } from "../shared/plan.js";
import { restoreFromFile, saveEverything } from "./backup.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {IconName} from "../../lib/icons.js"
 */

export function openDoor() {
  const close = openDialog({ title: () => t("page_home.door"), body: () => groups(() => close()) });
}

/** @param {() => void} close */
function groups(close) {
  /** @param {string} key @param {IconName} icon @param {() => unknown} action */
  const entry = (key, icon, action) => menuItem(close, icon, t(key), action);
  /** @param {string} name @param {Child[]} entries */
  const group = (name, ...entries) =>
    h("section.tools", null, h("h3", null, t(`page_home.tools.${name}`)), entries);
  return [
    group(
      "teach",
      entry("page_home.tool.class", "school", () => go("/teach")),
      entry("page_home.tool.projector", "screen", () => go("/projector")),
      entry("page.print.button", "print", openPrinting),
    ),
    group(
      "design",
      entry("page.variant.open", "sliders", () => pickFile(naming(openVariant))),
      edition.ownsData && entry("page_home.tool.lab", "flask", () => go("/lab")),
    ),
    group(
      "keep",
      entry("page.open_record", "open", () => pickFile(naming(openRecord))),
      edition.ownsData && entry("page_backup.save", "save", saveEverything),
      edition.ownsData && entry("page_backup.restore", "undo", restoreFromFile),
    ),
  ];
}

async function openPrinting() {
  (await script(import("../shared/printing.js"))).openPrinting();
}

/** @param {File} file */
async function openRecord(file) {
  const player = currentPlayer();
  if (player) await introduce(player);
  enter(await call("open_record", { file }, player?.token));
}

/** @param {File} file */
async function openVariant(file) {
  go((await call("open_variant_file", { file })).link.slice(1));
}

/** A refusal names the file. @param {(file: File) => Promise<void>} open */
function naming(open) {
  return (/** @type {File} */ file) =>
    open(file).catch((error) => {
      if (!(error instanceof Refused) || error.reason === "unreachable") throw error;
      const { move, message } = error.refusal;
      notify(
        t(move ? "page.record.bad_move" : "page.record.bad", { file: file.name, move, message }),
      );
    });
}
