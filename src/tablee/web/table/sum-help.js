/** After two misses, the table works a sum out with the player, one addition at a time. */

import { announce } from "../lib/announce.js";
import { openDialog } from "../lib/app.js";
import { button, keypad } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";

export const MISSES_BEFORE_HELP = 2;

/** @param {number[]} terms @returns {Promise<void>} Resolves when the help is closed. */
export function workOut(terms) {
  const running = terms.map((_, last) => terms.slice(0, last + 1).reduce((a, b) => a + b));
  let step = 1;
  let digits = "";
  /** @param {number} at @param {number | string} result */
  const line = (at, result) => `${running[at - 1]} + ${terms[at]} = ${result}`;

  /** A wrong answer is put right and the sum goes on: nobody stays stuck. @param {number} total */
  function answer(total) {
    if (total === running[step]) sound("right");
    announce(line(step, running[step]));
    digits = "";
    step++;
  }

  return new Promise((resolve) => {
    const close = openDialog({
      title: () => t("page.sum.together"),
      closed: resolve,
      body: () =>
        h(
          ".worked",
          null,
          h("p.hint", null, terms.join(" + ")),
          terms.map(
            (_, at) => at > 0 && at < step && h("p.worked-done", null, line(at, running[at])),
          ),
          step < terms.length
            ? [
                h("p.worked-now", null, line(step, "?")),
                keypad(
                  line(step, "?"),
                  digits,
                  (text) => {
                    digits = text;
                  },
                  answer,
                ),
              ]
            : button(t("page.sum.makes", { total: running.at(-1) }), () => close(), {
                kind: "primary.big",
                "data-focus": true,
              }),
        ),
    });
  });
}
