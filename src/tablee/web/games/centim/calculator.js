/** The first-player token is a calculator, which its holder may use on their own turn. */

import { attempt, openDialog } from "../../lib/app.js";
import { button, digitOf, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const KEYS = [..."789C456+123−0"];
const LONGEST = 40;

/** @param {string} expression Whole numbers, with plus and minus signs. */
function calculate(expression) {
  const terms = expression.replaceAll("−", "-").match(/[+-]?\d+/g) ?? [];
  return terms.reduce((total, term) => total + BigInt(term), 0n);
}

export function openCalculator() {
  let expression = "";
  let isResult = false;
  /** @param {string} text */
  const set = (text) => {
    if (text.includes("=")) return equals();
    expression = text.replace(/[^\d+−-]/g, "").slice(0, LONGEST);
    isResult = false;
  };
  const equals = () => {
    expression = String(calculate(expression));
    isResult = true;
  };
  /** @param {string} key */
  const press = (key) =>
    set(key === "C" ? "" : isResult && /\d/.test(key) ? key : expression + key);
  /** With Shift, a key of the top row may be the plus or the equals sign. @param {KeyboardEvent} event */
  const hearKey = (event) => {
    const digit = event.shiftKey ? null : digitOf(event);
    if (digit === null) return;
    event.preventDefault();
    press(digit);
  };
  openDialog({
    title: () => t("page_centim.calculator"),
    body: () =>
      form(
        ".calculator",
        equals,
        field(expression, set, {
          "aria-label": t("page_centim.calculator"),
          inputmode: "none",
          placeholder: "0",
          dir: "ltr",
          autofocus: true,
          onkeydown: attempt(hearKey),
        }),
        h("output.unseen", null, isResult && expression),
        KEYS.map((key) =>
          button(key, () => press(key), {
            kind: "key",
            "data-repeats": /\d/.test(key),
            "aria-label": key === "C" ? t("page.erase") : null,
          }),
        ),
        h("button.button.primary.key", { type: "submit" }, "="),
      ),
  });
}
