/** The one screen on show, the dialogs above it, and redrawing both. */

import { byId, h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{render: () => Child, leave?: () => void}} Screen
 * @typedef {{title: () => string, body: () => Child, wide?: boolean, closed?: () => void}} Dialog
 */

const NOTICE_MS = 7000;

/** @type {Screen | null} */
let screen = null;
/** @type {(Dialog & {id: number})[]} */
let dialogs = [];
let dialogCount = 0;
let notice = "";
let noticeTimer = 0;

/** @param {Screen} next */
export function show(next) {
  const isFirst = screen === null;
  screen?.leave?.();
  screen = next;
  dialogs = [];
  patch(byId("app"));
  redraw();
  scrollTo(0, 0);
  if (!isFirst) document.querySelector("main")?.focus({ preventScroll: true });
}

/** @param {string} path Such as `/t/CODE`. */
export function go(path) {
  location.hash = path;
}

export function redraw() {
  const focused = document.activeElement;
  patch(byId("app"), screen?.render(), dialogs.length ? dialogs.map(dialogNode) : noticeNode());
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!dialog.open) dialog.showModal();
  }
  if (focused && focused !== document.body && document.activeElement === document.body) {
    restoreFocus(focused);
  }
}

/** Put the focus where the screen says that the next thing to do is. */
export function focusNext() {
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  const target = scope.querySelector("[data-focus]") ?? document.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Element} lost */
function restoreFocus(lost) {
  if (lost.isConnected && lost instanceof HTMLElement) lost.focus({ preventScroll: true });
  if (document.activeElement === document.body) focusNext();
}

/** @param {Dialog} dialog @returns {() => void} A function that closes it. */
export function openDialog(dialog) {
  const id = ++dialogCount;
  dialogs.push({ ...dialog, id });
  redraw();
  return () => closeDialog(id);
}

/** @param {number} id */
function closeDialog(id) {
  const dialog = dialogs.find((other) => other.id === id);
  if (!dialog) return;
  dialogs = dialogs.filter((other) => other !== dialog);
  // Closing it first gives the focus back to whatever opened it.
  /** @type {HTMLDialogElement | null} */ (document.querySelector(`#dialog-${id}`))?.close();
  dialog.closed?.();
  redraw();
}

/** @param {Dialog & {id: number}} dialog */
function dialogNode({ id, title, body, wide }) {
  const close = () => closeDialog(id);
  return h(
    "dialog.sheet",
    {
      key: id,
      id: `dialog-${id}`,
      class: { wide },
      "aria-labelledby": `dialog-title-${id}`,
      onclose: close,
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
    },
    h(
      ".sheet-head",
      null,
      h("h2", { id: `dialog-title-${id}` }, title()),
      h("button.tool", { "aria-label": t("page.close"), onclick: close }, icon("close")),
    ),
    h(".sheet-body", { tabindex: 0 }, body()),
    id === dialogs.at(-1)?.id && noticeNode(),
  );
}

/** A short message over the screen. @param {string} text */
export function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
  redraw();
}

function noticeNode() {
  return notice && h(".notice", { role: "alert", onclick: () => notify("") }, notice);
}

/**
 * Wraps an action so that its failure is told to the player, and the screen is redrawn after it.
 * @template {any[]} Arguments
 * @param {(...values: Arguments) => unknown} action
 * @returns {(...values: Arguments) => Promise<void>}
 */
export function attempt(action) {
  return async (...values) => {
    try {
      await action(...values);
      redraw();
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "Refused") throw error;
      notify(error.message);
    }
  };
}
