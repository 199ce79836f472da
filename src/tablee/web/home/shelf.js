/** The smaller things at the foot of the home screen. */

import { api, server } from "../lib/api.js";
import { attempt, go } from "../lib/app.js";
import { button } from "../lib/controls.js";
import { t } from "../lib/words.js";
import { enter } from "./plan.js";
import { openPrinting } from "./printing.js";

export function shelf() {
  return [
    button(t("page.print.button"), openPrinting, { icon: "print" }),
    button(t("page.open_record"), pickRecord, { icon: "open" }),
    server.hostKey && button(t("page_class.button"), () => go("/teach"), { icon: "school" }),
    server.hostKey && button(t("page_lab.button"), () => go("/lab"), { icon: "flask" }),
  ];
}

function pickRecord() {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = attempt(async () => {
    const body = picker.files?.[0];
    if (body) enter(await api("POST", "records", { body }));
  });
  picker.click();
}
