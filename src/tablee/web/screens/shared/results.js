/** One learner's results: sums by kind, puzzles, and best solo scores. */

import { isOffered } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";

/** @import {Progress, Tally} from "../../transport/operations.js" */

const DEALS_SHOWN = 5;

/** @param {Progress} progress */
export function results({ sums, puzzles, levels, best, best_by_deal }) {
  return h(
    ".results",
    null,
    h(
      "section.paper",
      null,
      h("h2", null, t("page_progress.sums")),
      h("ul.tallies", null, sums.map(tally)),
    ),
    h(
      "section.paper",
      null,
      h("h2", null, t("page_progress.puzzles")),
      h(
        ".pills",
        null,
        Object.entries(levels)
          .filter(([game]) => isOffered(game))
          .map(([game, level]) =>
            h(
              "span.tag",
              null,
              t("page_progress.level", { game: t(`common.game.${game}`), level }),
            ),
          ),
      ),
      h(
        "ul.tallies",
        null,
        puzzles.map(({ kind, solved }) =>
          h(
            "li",
            null,
            h("span", null, t(`page_puzzles.kind.${kind}`)),
            h("strong.stars", { class: { lit: solved > 0 } }, solved, icon("star")),
          ),
        ),
      ),
    ),
    h(
      "section.paper",
      null,
      h("h2", null, t("page_progress.solo")),
      best
        ? h("p", null, h("strong", null, t("page_centim.best", { count: best })))
        : h("p.hint", null, t("page_progress.no_best")),
      best_by_deal
        .slice(-DEALS_SHOWN)
        .map(([deal, count]) => h("p.hint", null, t("page_progress.deal_best", { deal, count }))),
    ),
  );
}

/** @param {Tally} tally */
function tally({ kind, tried, right, helped }) {
  return h(
    "li",
    null,
    h("span", null, t(`page_sums.kind.${kind}`)),
    tried
      ? h("strong", null, t("page_progress.sum", { right: right + helped, tried }))
      : h("small.hint", null, t("page_progress.none")),
    h(
      ".two-gauges",
      null,
      h("span.unaided", { style: { width: `${(100 * right) / (tried || 1)}%` } }),
      h("span.aided", { style: { width: `${(100 * helped) / (tried || 1)}%` } }),
    ),
    helped > 0 &&
      h("small.hint.with-help", null, icon("flag"), t("page_progress.helped", { count: helped })),
  );
}
