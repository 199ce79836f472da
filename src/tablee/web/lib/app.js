/** The one screen on show, the dialogs above it, and redrawing both. */

import { forgetAnswers } from "../transport/index.js";
import { byId, h, patch } from "./dom.js";
import { explain, MissingScript, reload } from "./failure.js";
import { icon } from "./icons.js";
import { point, pointingLayer } from "./pointing.js";
import { hush, prepareSpeech, sayWhatIsNew } from "./speech.js";
import { guardTaps } from "./taps.js";
import { t } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{render: () => Child, title?: () => string, drawn?: () => void, leave?: () => void}} Screen
 * @typedef {{title: () => string, body: () => Child, wide?: boolean, closed?: () => void}} Dialog
 */

const NAME = "Tablée";
const NOTICE_MS = 7000;

/** @type {Screen | null} */
let screen = null;
/** @type {(Dialog & {id: number})[]} */
let dialogs = [];
let dialogCount = 0;
let notice = { text: "", offersReload: false, isCalm: false };
let noticeTimer = 0;
let tabTitle = NAME;
/** The address of the screen on show. */
let shownAt = "";

guardTaps();
prepareSpeech(redraw);

/** @param {Screen} next */
export function show(next) {
  const isFirst = screen === null;
  screen?.leave?.();
  screen = next;
  shownAt = location.hash;
  hush();
  forgetAnswers();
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

/** Opens the address on show afresh. */
export function reopen() {
  dispatchEvent(new Event("hashchange"));
}

export function redraw() {
  if (!screen) return;
  const focused = document.activeElement;
  try {
    patch(
      byId("app"),
      !dialogs.length && noticeNode(),
      screen.render(),
      dialogs.length ? dialogs.map(dialogNode) : pointingLayer(),
    );
    entitle(screen.title?.());
    screen.drawn?.();
  } catch (error) {
    dialogs = [];
    patch(
      byId("app"),
      h("main.starting", null, h("h1", null, explain(error)), retryButton(reopen)),
    );
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!dialog.open) dialog.showModal();
  }
  if (focused && focused !== document.body && document.activeElement === document.body) {
    restoreFocus(focused);
  }
  point(front());
  sayWhatIsNew(front());
}

/** The last dialog, or else the whole page. */
function front() {
  return [...document.querySelectorAll("dialog")].at(-1) ?? document;
}

/** @param {string} [title] */
function entitle(title) {
  const whole = title ? `${title} · ${NAME}` : NAME;
  if (whole !== tabTitle) document.title = whole;
  tabTitle = whole;
}

/** Put the focus where the screen says that the next thing to do is. */
export function focusNext() {
  const target = front().querySelector("[data-focus]") ?? document.querySelector("main");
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
  const isFront = id === dialogs.at(-1)?.id;
  return h(
    "dialog.sheet",
    {
      key: id,
      id: `dialog-${id}`,
      class: { wide },
      "aria-labelledby": `dialog-title-${id}`,
      onclose: close,
      onclick: (/** @type {MouseEvent} */ event) => event.target === event.currentTarget && close(),
    },
    h(
      ".sheet-head",
      null,
      h("h2", { id: `dialog-title-${id}` }, title()),
      h("button.tool", { "aria-label": t("page.close"), onclick: close }, icon("close")),
    ),
    isFront && noticeNode(),
    h(".sheet-body", { tabindex: 0 }, body()),
    isFront && pointingLayer(),
  );
}

/** A short message, above the screen so that it covers nothing. @param {string} text */
export function notify(text, { offersReload = false, isCalm = false } = {}) {
  notice = { text, offersReload, isCalm };
  clearTimeout(noticeTimer);
  if (text && !offersReload) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
  redraw();
}

/** Tells the player of a failure. @param {unknown} error */
export function mishap(error) {
  notify(explain(error), { offersReload: error instanceof MissingScript });
}

function noticeNode() {
  const { text, offersReload, isCalm } = notice;
  const props = {
    role: "alert",
    class: { "with-action": offersReload, calm: isCalm },
    onclick: () => notify(""),
  };
  return text && h(".notice", props, text, offersReload && retryButton(reload));
}

/** @param {() => unknown} retry */
function retryButton(retry) {
  return h("button.button.primary", { onclick: attempt(retry) }, t("page.trouble.retry"));
}

/**
 * Wraps an action so that its failure is told to the player, and the screen is redrawn after it.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} action
 * @returns {(...values: Arguments) => Promise<void>}
 */
export function attempt(action) {
  return async (...values) => {
    try {
      await action(...values);
      redraw();
    } catch (error) {
      mishap(error);
    }
    // On the way to another screen, what was created is not on show until that one is.
    if (location.hash === shownAt) forgetAnswers();
  };
}
