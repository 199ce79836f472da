/** The smaller things at the foot of the home screen. */

import { go, notify } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { pickFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call, edition, Refused } from "../../transport/index.js";
import { enter } from "../shared/plan.js";
import { restoreFromFile, saveEverything } from "./backup.js";
import { openPrinting } from "./printing.js";

export function shelf() {
  return [
    button(t("page.print.button"), openPrinting, { icon: "print" }),
    button(t("page.open_record"), () => pickFile(openRecord), { icon: "open" }),
    edition.ownsData && button(t("page_class.button"), () => go("/teach"), { icon: "school" }),
    edition.ownsData && button(t("page_lab.button"), () => go("/lab"), { icon: "flask" }),
    edition.ownsData && button(t("page_backup.save"), saveEverything, { icon: "save" }),
    edition.ownsData && button(t("page_backup.restore"), restoreFromFile, { icon: "undo" }),
  ];
}

/** @param {File} file */
async function openRecord(file) {
  try {
    enter(await call("open_record", { file }));
  } catch (error) {
    if (!(error instanceof Refused) || error.reason === "unreachable") throw error;
    const { move, message } = error.refusal;
    notify(
      t(move ? "page.record.bad_move" : "page.record.bad", { file: file.name, move, message }),
    );
  }
}
