/** The controls for stepping through a finished game. */

import { attempt } from "../../lib/app.js";
import { tool } from "../../lib/controls.js";
import { h, typed } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @param {import("../../table/session.js").Session} session */
export function stepper(session) {
  const move = session.table.moves;
  const last = session.present.table.moves;
  const label = t("page.stepper.move", { move, last });
  return h(
    "nav.bar.stepper",
    { "aria-label": t("page.ending.step_through") },
    tool("back", t("page.stepper.back"), () => session.revisit(move - 1), { off: move === 0 }),
    h("input", {
      type: "range",
      min: 0,
      max: last,
      value: String(move),
      "aria-label": label,
      onchange: attempt((/** @type {Event} */ event) => session.revisit(Number(typed(event)))),
    }),
    h("span", { "aria-hidden": true }, `${move}/${last}`),
    tool("next", t("page.stepper.next"), () => session.revisit(move + 1), {
      off: move === last,
      "data-focus": true,
    }),
    tool("close", t("page.close"), () => session.revisit(null)),
  );
}
