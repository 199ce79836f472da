/** Where a pupil stands in one skill: by a sign and by figures, as well as by a colour. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";

/** @type {Record<string, import("../../lib/icons.js").IconName>} */
const SIGNS = { secure: "check", learning: "up", struggling: "bulb", begun: "clock" };

/** @param {import("./grid.js").Row["cells"][number]} cell */
export function mastery({ state, right, tried, helped }) {
  const name = t(`page_class.state.${state}`);
  const details = [
    name,
    tried > 0 && t("page_progress.sum", { right, tried }),
    helped > 0 && t("page_class.now.helped", { count: helped }),
  ];
  const label = details.filter(Boolean).join(", ");
  return h(
    "span.mastery",
    { role: "img", "aria-label": label, title: label, "data-state": state },
    tried > 0 ? [icon(SIGNS[state] ?? SIGNS.begun), `${right}/${tried}`] : "–",
  );
}

export function masteryLegend() {
  return h(
    "ul.pills",
    null,
    Object.entries(SIGNS).map(([state, sign]) =>
      h("li.mastery", { "data-state": state }, icon(sign), t(`page_class.state.${state}`)),
    ),
  );
}
