/** The purses after each deal. */

import { openDialog } from "../../lib/app.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { ofKind } from "../../table/events.js";

/** @import {NainJauneDriver} from "./driver.js" */

/** @param {NainJauneDriver} driver @returns {number[][]} At the start, then after each deal. */
export function purseHistory({ session, view }) {
  const settled = session.entries.flatMap(({ events }) => ofKind(events, "deal_settled"));
  return [session.table.seats.map(() => view.options.chips), ...settled.map(({ chips }) => chips)];
}

/** @param {NainJauneDriver} driver */
export function openScoreSheet(driver) {
  const { session } = driver;
  const seats = upTo(session.table.seats.length);
  /** @param {number[]} chips @param {number} deal @param {number[][]} history */
  const row = (chips, deal, history) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, deal || t("page_nain_jaune.sheet.start")),
      chips.map((purse, index) => {
        const gain = deal ? purse - history[deal - 1][index] : 0;
        return h(
          "td",
          null,
          purse,
          " ",
          deal > 0 && h("small", null, gain < 0 ? `−${-gain}` : `+${gain}`),
        );
      }),
    );
  openDialog({
    title: () => t("page_nain_jaune.sheet.title"),
    wide: seats.length > 4,
    body: () =>
      h(
        "table.grid-table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("th", { scope: "col" }, t("page_nain_jaune.sheet.deal")),
            seats.map((seat) => h("th", { scope: "col" }, h("bdi", null, session.name(seat)))),
          ),
        ),
        h("tbody", null, purseHistory(driver).map(row)),
      ),
  });
}
