/** `#/progress`: a first name's results. The device that owns the data sees every name, and may erase. */

import { confirmFirst } from "../../lib/confirm.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { ownName } from "../shared/plan.js";
import { results } from "../shared/results.js";
import { capitalised, NameList } from "./names.js";

export async function open() {
  const screen = new ProgressScreen();
  await Promise.all([screen.choose(ownName(), ownName()), screen.list()]);
  return screen;
}

class ProgressScreen {
  /** Exactly as it was listed, which is how it is asked for. */
  name = "";
  shownName = "";
  names = new NameList();
  /** @type {import("../../transport/operations.js").Progress | null} */
  progress = null;

  /** @param {string} name */
  async choose(name, shownName = capitalised(name)) {
    const progress = await call("see_progress", { name });
    Object.assign(this, { name, shownName, progress });
  }

  async list() {
    if (edition.ownsData) this.names.all = (await call("list_first_names", {})).names;
  }

  render() {
    const { name, progress } = this;
    const shown = { name: this.shownName };
    const save = async () =>
      saveFile(await call("export_progress", { name }), `tablee-${shown.name}.csv`);
    const erase = async () => {
      await call("erase_progress", { name });
      // A name that is no longer listed may be one that cannot be asked for.
      await Promise.all([this.choose(ownName(), ownName()), this.list()]);
    };
    const kept = edition.hasServer ? "page_progress.kept" : "page_pocket.kept.progress";
    return framed(
      ".progress",
      h("h1", null, t("page_progress.title", shown)),
      this.names.render(name, (other) => this.choose(other)),
      progress && results(progress),
      h("p.hint.centred", null, t(kept)),
      h(
        ".actions",
        null,
        button(t("page_progress.export"), save, { icon: "save" }),
        edition.ownsData &&
          button(
            t("page_progress.erase"),
            () => confirmFirst("page_progress.erase", "page_progress.erase_warning", erase, shown),
            { icon: "bin" },
          ),
      ),
    );
  }
}
