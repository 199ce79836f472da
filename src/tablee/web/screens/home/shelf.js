/** The smaller things at the foot of the home screen. */

import { go, notify } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { script } from "../../lib/failure.js";
import { pickFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call, edition, Refused } from "../../transport/index.js";
import { enter } from "../shared/plan.js";
import { restoreFromFile, saveEverything } from "./backup.js";

export function shelf() {
  return [
    button(t("page.print.button"), openPrinting, { icon: "print" }),
    button(t("page.open_record"), () => pickFile(naming(openRecord)), { icon: "open" }),
    button(t("page.variant.open"), () => pickFile(naming(openVariant)), { icon: "sliders" }),
    edition.ownsData && button(t("page_class.button"), () => go("/teach"), { icon: "school" }),
    edition.ownsData && button(t("page_lab.button"), () => go("/lab"), { icon: "flask" }),
    edition.ownsData && button(t("page_backup.save"), saveEverything, { icon: "save" }),
    edition.ownsData && button(t("page_backup.restore"), restoreFromFile, { icon: "undo" }),
  ];
}

async function openPrinting() {
  (await script(import("../shared/printing.js"))).openPrinting();
}

/** @param {File} file */
async function openRecord(file) {
  enter(await call("open_record", { file }));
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
