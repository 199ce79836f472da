/** What the pocket edition has to say: while it starts, when it cannot, and about its data. */

import { openDialog, redraw } from "../lib/app.js";
import { picture } from "../lib/art.js";
import { confirmFirst } from "../lib/confirm.js";
import { button } from "../lib/controls.js";
import { byId, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { saveEverything } from "../screens/home/backup.js";
import { eraseAll, takeOver, tryAgain } from "./python.js";
import { readPart, release } from "./release.js";
import { report, status } from "./status.js";

/** The browser's own offer to install, where it makes one. @type {{prompt(): Promise<unknown>} | null} */
let installOffer = null;
/** The trouble that the player has read of. @type {string | null} */
let heeded = null;
let onHome = "";

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = /** @type {never} */ (event);
  redraw();
});

// Whoever goes back is no longer waiting; a screen that needs Python says so again.
addEventListener("hashchange", () => status.isAwaited && report({ isAwaited: false }));

export function showNotices() {
  const notice = halted() ?? starting() ?? unkept();
  const stay = (/** @type {Event} */ event) => event.preventDefault();
  // A second Escape closes any dialog, and this one must then come back.
  const props = { "aria-labelledby": "pocket-title", oncancel: stay, onclose: showNotices };
  patch(byId("pocket"), notice && h("dialog.sheet.pocket-notice", props, notice));
  const dialog = byId("pocket").querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  const [before, now] = [onHome, `${status.unkept} ${status.isOfflineReady}`];
  onHome = now;
  if (before !== now) redraw();
}

/** Where the data is, and how not to lose it. */
export function homeNotes() {
  const place = release.folder ? "site" : "file";
  return h(
    "section.paper.pocket-notes",
    { "aria-label": t("page_pocket.data") },
    status.unkept
      ? h("p", null, h("strong", null, t("page_pocket.unkept.title")), " ", whyUnkept())
      : h("p", null, t(`page_pocket.kept.${place}`)),
    status.isOfflineReady && h("p.offline-ready", null, t("page_pocket.offline")),
    status.unkept === "damaged" && eraseButton(),
    button(t("page_pocket.licences"), openLicences, { kind: "quiet" }),
  );
}

/** Above all else, since an installed app may begin with nothing of what the browser had. */
export function homeOffer() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (!release.folder || isInstalled) return null;
  if ("standalone" in navigator && navigator.maxTouchPoints > 0)
    return h("p.paper.pocket-notes", null, t("page_pocket.install.ios"));
  const install = async () => {
    const offer = installOffer;
    installOffer = null;
    await offer?.prompt();
  };
  return installOffer && button(t("page_pocket.install.button"), install, { icon: "save" });
}

function halted() {
  const { halt } = status;
  if (!halt) return null;
  const [label, action] =
    halt === "elsewhere" ? ["page_pocket.take_over", takeOver] : ["page.trouble.retry", tryAgain];
  return sheet(
    t(`page_pocket.${halt}.title`),
    h("p", null, t(`page_pocket.${halt}.text`)),
    h(".actions", null, button(t(label), action, { kind: "primary.big" })),
  );
}

function starting() {
  if (!status.isAwaited || status.progress === null) return null;
  return sheet(
    t("page_pocket.starting.title"),
    // At 0 the bar would be left with no value, and drawn as indeterminate.
    h("progress", { value: status.progress || 0.01, "aria-labelledby": "pocket-title" }),
    release.folder && !status.isOfflineReady && h("p", null, t("page_pocket.starting.text")),
  );
}

function unkept() {
  heeded = status.unkept && heeded;
  if (!status.unkept || heeded === status.unkept) return null;
  const heed = () => {
    heeded = status.unkept;
    showNotices();
  };
  return sheet(
    t("page_pocket.unkept.title"),
    h("p", null, whyUnkept()),
    h(
      ".actions",
      null,
      status.unkept === "refused" &&
        button(t("page_backup.save"), saveEverything, { icon: "save" }),
      button(t("page_pocket.unkept.play"), heed, { kind: "primary" }),
    ),
  );
}

function whyUnkept() {
  return t(`page_pocket.unkept.${status.unkept}`);
}

async function openLicences() {
  const text = new TextDecoder().decode(await readPart("licences.txt"));
  const body = () => h("pre.licences", { lang: "en" }, text);
  openDialog({ title: () => t("page_pocket.licences"), wide: true, body });
}

function eraseButton() {
  const erase = () => confirmFirst("page_pocket.erase", "page_pocket.erase_warning", eraseAll);
  return button(t("page_pocket.erase"), erase, { icon: "bin" });
}

/** @param {string} title @param {import("../lib/dom.js").Child[]} children */
function sheet(title, ...children) {
  const heading = h("h2", { id: "pocket-title" }, title);
  return h(".sheet-body", null, picture("dwarf", ".mascot"), heading, children);
}
