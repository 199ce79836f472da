/**
 * Children tap twice. The second tap of a pair is dropped before any control hears of it.
 * A control marked `data-repeats`, such as a keypad's digit, may be tapped twice on purpose.
 */

const PAIR_MS = 450; // from lifting the finger to putting it down again
const SLOW_CLICKS_MS = 1500; // for a mouse that calls it a double click, at its owner's own speed
const SLIP_PX = 12; // this near, it is the same spot, even across the edge of a card
const FINGER_PX = 44; // this near, it is only meant for what was already there
const HABIT = 2; // pairs in a row, after which a repeated digit is taken for a pair too
const CONTROLS = "button, a, label, input, select, textarea, summary, dialog, [role=button]";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/**
 * @typedef {{time: number, x: number, y: number, byMouse: boolean}} Press
 * @typedef {Map<Element, {box: DOMRect, label: string}>} Scene
 * @typedef {Press & {control: Element | null, scene: Scene, isDoubled: boolean}} Tap
 */

/** The finger that is down. A click from a keyboard or a script has none. @type {Press | null} */
let press = null;
/** The last tap that counted. @type {Tap | null} */
let first = null;
let pairsInARow = 0;

export function guardTaps() {
  addEventListener("pointerdown", notePress, true);
  // The press alone would move the focus, or unroll a menu.
  addEventListener("mousedown", (event) => isSecond(event) && drop(event), true);
  addEventListener("click", hearClick, true);
  addEventListener("keydown", hearKey, true);
}

/** @param {PointerEvent} event */
function notePress({ timeStamp, clientX, clientY, pointerType }) {
  press = { time: timeStamp, x: clientX, y: clientY, byMouse: pointerType === "mouse" };
}

/** @param {MouseEvent} event */
function hearClick(event) {
  if (!press || !event.isTrusted) return;
  if (first && (isSecond(event) || isSecondOnNothing(event))) {
    if (controlOf(event)) drop(event);
    if (!first.isDoubled) pairsInARow++;
    first.isDoubled = true;
  } else {
    if (!first?.isDoubled) pairsInARow = 0;
    const control = controlOf(event);
    first = { ...press, time: event.timeStamp, control, scene: scene(), isDoubled: false };
  }
  press = null;
}

/** A key that is held down would press each button that takes the focus. @param {KeyboardEvent} event */
function hearKey(event) {
  press = null;
  if (event.repeat && event.key === "Enter") drop(event);
}

/** @param {MouseEvent} event */
function isSecond(event) {
  const control = controlOf(event);
  if (!press || !first || !control) return false;
  const longest = press.byMouse && event.detail === 2 ? SLOW_CLICKS_MS : PAIR_MS;
  if (press.time - first.time > longest) return false;
  const wasThere = stood(control, first.scene, press);
  if (control === first.control && wasThere) {
    if (control.matches(TEXT_FIELDS)) return false;
    return !control.matches("[data-repeats]") || pairsInARow >= HABIT;
  }
  const distance = Math.hypot(press.x - first.x, press.y - first.y);
  return distance <= SLIP_PX || (!wasThere && (distance <= FINGER_PX || control === first.control));
}

/** What was tapped has gone, as a card does. It is a pair all the same. @param {MouseEvent} event */
function isSecondOnNothing(event) {
  if (!press || !first || controlOf(event) || press.time - first.time > PAIR_MS) return false;
  return Math.hypot(press.x - first.x, press.y - first.y) <= SLIP_PX;
}

/** Whether `control` was under this point, and read the same. @param {Element} control @param {Scene} then @param {Press} point */
function stood(control, then, { x, y }) {
  const { box, label } = then.get(control) ?? {};
  if (!box || label !== labelOf(control)) return false;
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** @returns {Scene} */
function scene() {
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  return new Map(
    [...scope.querySelectorAll(CONTROLS)].map((control) => [
      control,
      { box: control.getBoundingClientRect(), label: labelOf(control) },
    ]),
  );
}

/** An element is kept from one drawing to the next, and may come to mean something else. @param {Element} control */
function labelOf(control) {
  return control.getAttribute("aria-label") ?? control.textContent ?? "";
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {Event} event */
function drop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}
