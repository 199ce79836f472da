/** What the ending shows of a finished race. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @import {CentimDriver} from "./driver.js" */

/** @param {CentimDriver} driver @returns {import("../../table/driver.js").Outcome} */
export function outcome(driver) {
  const { session, view } = driver;
  /** @type {number[][]} */
  const history = [];
  /** @type {number[]} */
  let scores = [];
  for (const event of session.entries.flatMap(({ events }) => events)) {
    if (event.kind === "started") scores = [...event.scores];
    if (event.kind === "advanced" || event.kind === "discards_added")
      scores[event.seat - 1] = event.score;
    if (event.kind === "bartered") scores[event.rival - 1] = event.rival_score;
    if (["started", "round_began", "won"].includes(event.kind)) history.push([...scores]);
  }
  return {
    totals: view.scores,
    history,
    caption: t("page_centim.chart", { goal: view.options.goal }),
    note: bestNote(driver),
  };
}

/** @param {CentimDriver} driver */
function bestNote({ best, view }) {
  if (!best) return null;
  if (!best.counts) return h("p.hint", null, t("page_centim.best_not_counted"));
  const count = best.this_deal ?? best.any_deal;
  const key = best.this_deal ? "page_centim.best_on_deal" : "page_centim.best";
  return count && h("p", null, t(count === view.round ? "page_centim.best_now" : key, { count }));
}
