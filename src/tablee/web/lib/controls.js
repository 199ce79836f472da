/** Buttons and fields, the same on every screen. */

import { attempt } from "./app.js";
import { h, typed } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * @import {Child, Props} from "./dom.js"
 * @import {IconName} from "./icons.js"
 */

/**
 * A button that is `off` keeps its focus, which a disabled one would lose.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {{kind?: string, icon?: IconName, off?: boolean} & Props} [options]
 */
export function button(label, action, { kind, icon: name, off, ...props } = {}) {
  return h(
    kind ? `button.button.${kind}` : "button.button",
    {
      type: "button",
      "aria-disabled": off || null,
      "aria-description": props.class?.hinted ? t("page_coach.starred") : null,
      onclick: off ? null : attempt(action),
      ...props,
    },
    name && icon(name),
    label,
  );
}

/**
 * An icon. In a bar it shows its label, or the `short` one.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {{off?: boolean, short?: string} & Props} [options]
 */
export function tool(name, label, action, { off, short, ...props } = {}) {
  return h(
    "button.tool",
    {
      type: "button",
      key: name,
      title: label,
      "aria-label": label,
      "aria-disabled": off || null,
      onclick: off ? null : attempt(action),
      ...props,
    },
    icon(name),
    h("span.tool-label", null, short ?? label),
  );
}

/**
 * A button that closes its dialog first.
 * @param {() => void} close @param {IconName} name @param {string} label @param {() => unknown} action
 */
export function menuItem(close, name, label, action) {
  const choose = () => {
    close();
    return action();
  };
  return button(label, choose, { icon: name });
}

/** @param {string} label @param {string | false} [help] */
export function settingText(label, help) {
  return h("span.setting-text", null, h("strong", null, label), help && h("small", null, help));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {string} [help]
 */
export function toggle(label, checked, change, help) {
  return h(
    "label.setting",
    null,
    settingText(label, help),
    h("input.switch", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange: attempt(() => change(!checked)),
    }),
  );
}

/**
 * One of a few, all on show.
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} change
 * @param {string} [help]
 */
export function choice(label, options, chosen, change, help) {
  return h(
    ".setting.stacked",
    { role: "group", "aria-label": label },
    settingText(label, help),
    h(
      ".pills",
      null,
      options.map(([value, text]) =>
        button(text, () => change(value), { kind: "pill", "aria-pressed": value === chosen }),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} change
 */
export function menu(label, options, chosen, change) {
  return h(
    "select.field",
    {
      "aria-label": label,
      value: chosen,
      onchange: attempt((/** @type {Event} */ event) => change(typed(event))),
    },
    options.map(([value, text]) => h("option", { key: value, value }, text)),
  );
}

/** @param {string} value @param {(value: string) => unknown} change @param {object} [props] */
export function field(value, change, props) {
  const oninput = attempt((/** @type {Event} */ event) => change(typed(event)));
  return h("input.field", { value, oninput, autocomplete: "off", dir: "auto", ...props });
}

/** @param {string} selector @param {() => unknown} submit @param {Child[]} children */
export function form(selector, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return attempt(submit)();
  };
  return h(`form${selector}`, { onsubmit }, children);
}

/**
 * A number to tap out, or to type.
 * @param {string} label
 * @param {string} digits What has been entered so far.
 * @param {(digits: string) => unknown} change
 * @param {(total: number) => unknown} submit
 */
export function keypad(label, digits, change, submit) {
  /** @param {string} text */
  const set = (text) => change(text.replace(/\D/g, "").slice(0, 3));
  /** @param {string} digit */
  const key = (digit) =>
    button(digit, () => set(digits + digit), { kind: "key", "data-repeats": true });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const digit = digitOf(event);
    // The field types a plain digit by itself, where its caret is.
    if (!digit || (digit === event.key && event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    attempt(set)(digits + digit);
  };
  const pad = form(
    ".keypad",
    () => digits && submit(Number(digits)),
    field(digits, set, {
      "aria-label": label,
      inputmode: "none",
      placeholder: "?",
      "data-focus": true,
      autofocus: true,
    }),
    button(null, () => set(digits.slice(0, -1)), {
      kind: "key",
      icon: "erase",
      "data-repeats": true,
      "aria-label": t("page.erase"),
    }),
    h(
      "button.button.primary.key",
      { type: "submit", "aria-label": t("page.confirm") },
      icon("check"),
    ),
    [..."1234567890"].map(key),
  );
  return { ...pad, props: { ...pad.props, onkeydown } };
}

/** The digit on a key, with or without Shift: AZERTY's top row gives "é" for 2. @param {KeyboardEvent} event */
export function digitOf({ key, code, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey) return null;
  return /^\d$/.test(key) ? key : (code.match(/^Digit(\d)$/)?.[1] ?? null);
}
