/** Everything in one file: saving it, and restoring it. */

import { notify, openDialog, redraw, reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pickFile, saveFile } from "../../lib/files.js";
import { recallAll, replaceAll } from "../../lib/storage.js";
import { momentName, today } from "../../lib/time.js";
import { styled, t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

/** @import {Counts, Restoration} from "../../transport/operations.js" */

/** @type {(keyof Counts)[]} */
const COUNTED = ["games", "first_names", "classes"];

export async function saveEverything() {
  const file = `tablee-${today()}.tablee`;
  saveFile(await call("save_backup", { browser: recallAll() }), file);
  notify(t("page_backup.saved", { file }), { isCalm: true });
}

export function restoreFromFile() {
  pickFile(async (file) => {
    notify(t("page_backup.reading"), { isCalm: true });
    ask(file, await call("restore_backup", { file, preview: true }));
    notify("");
  });
}

/** @param {File} file @param {Restoration} preview */
function ask(file, preview) {
  let off = false;
  const restore = async () => {
    off = true;
    redraw();
    try {
      const { browser } = await call("restore_backup", { file, preview: false });
      // What the browser could not store would not outlive a reload.
      if (edition.keepsNothing?.()) return reopen();
      replaceAll(browser);
    } catch (error) {
      off = false;
      throw error;
    }
    location.reload();
  };
  const date = momentName(preview.saved, { dateStyle: "long", timeStyle: "short" });
  const hasAny = COUNTED.some((kind) => preview.replaces[kind]);
  const close = openDialog({
    title: () => t("page_backup.restore"),
    body: () => [
      h("p", null, t("page_backup.made", { date })),
      comparison(preview),
      h("p", null, t(hasAny ? "page_backup.warning" : "page_backup.nothing_here")),
      hasAny &&
        h(
          ".actions",
          null,
          button(t("page_backup.save_first"), saveEverything, { icon: "save", off }),
        ),
      h(
        ".actions",
        null,
        button(t("page.cancel"), () => close(), { off }),
        button(t(off ? "page_backup.restoring" : "page_backup.replace"), restore, {
          kind: "primary",
          off,
        }),
      ),
    ],
  });
}

/** @param {Restoration} preview */
function comparison({ holds, replaces }) {
  const heading = (/** @type {string} */ key, scope = "col") =>
    h("th", { scope }, t(`page_backup.${key}`));
  const row = (/** @type {keyof Counts} */ kind) =>
    h(
      "tr",
      null,
      heading(kind, "row"),
      [replaces, holds].map((counts) => h("td", null, styled(counts[kind]))),
    );
  return h(
    "table.grid-table",
    null,
    h("thead", null, h("tr", null, h("td", null), heading("here"), heading("in_file"))),
    h(
      "tbody",
      null,
      COUNTED.filter((kind) => holds[kind] || replaces[kind] || kind !== "classes").map(row),
    ),
  );
}
