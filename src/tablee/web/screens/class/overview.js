/** The class at a glance: who needs help, each table, and every pupil's sums. */

import { tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";

/** @import {Board, PupilRow, TableOverview, Tally} from "../../transport/operations.js" */

/** @param {Board} board */
export function whoIsStuck({ pupils }) {
  const kinds = pupils[0].progress.sums.map(({ kind }, index) => ({
    kind,
    stuck: pupils.flatMap(({ name, progress }) =>
      progress.sums[index].stuck ? { name, slip: progress.sums[index].slip } : [],
    ),
  }));
  const hard = kinds.filter(({ stuck }) => stuck.length);
  return h(
    "section.paper.stuck",
    null,
    h("h2", null, t("page_class.teacher.stuck")),
    hard.length === 0 && h("p", null, t("page_class.teacher.nobody_stuck")),
    hard.map(({ kind, stuck }) => [
      h("h3", null, t(`page_sums.kind.${kind}`)),
      h(
        "ul.pills",
        null,
        stuck.map(({ name, slip }) =>
          h("li", null, h("strong", null, h("bdi", null, name)), t(`page_class.slip.${slip}`)),
        ),
      ),
    ]),
    h("small.hint", null, t("page_class.teacher.stuck_rule")),
  );
}

/** @param {Board} board */
export function classTables({ tables, pupils }) {
  const stuck = pupils.filter(({ progress }) => progress.sums.some((tally) => tally.stuck));
  const away = pupils.filter(({ present }) => !present);
  /** @param {PupilRow[]} some @param {string | null} id */
  const isAmong = (some, id) => some.some((pupil) => pupil.id === id);
  /** @param {TableOverview} table @param {number} index */
  const tile = ({ code, moves, to_move, winners, seats }, index) =>
    h(
      "li.class-table",
      { key: code },
      h(
        ".class-table-head",
        null,
        h("h3", null, t("page_class.teacher.table", { number: index + 1 })),
        seats.length === 1 && h("small", null, t("page_class.teacher.turns", { count: moves })),
        to_move === null && h("small", null, t("page_class.teacher.finished")),
        tool("eye", t("page_class.teacher.watch", { number: index + 1 }), () =>
          open(`#/t/${code}/tv`),
        ),
      ),
      seats.map(({ name, pupil, bot, total }, place) =>
        h(
          "p",
          { class: { winner: winners.includes(place + 1) } },
          to_move === place + 1 && sign("play", "to_move"),
          h("bdi.clipped", null, name),
          (bot || isAmong(away, pupil)) &&
            h("small", null, t(`page_class.teacher.${bot ? "bot" : "away"}`)),
          isAmong(stuck, pupil) && sign("bulb", "stuck_mark"),
          h("strong", null, total),
        ),
      ),
    );
  return (
    tables.length > 0 &&
    h(
      "section.paper",
      null,
      h("h2", null, t("page_class.teacher.tables")),
      h("ul.class-tables", null, tables.map(tile)),
    )
  );
}

/** @param {import("../../lib/icons.js").IconName} name @param {string} key */
function sign(name, key) {
  const label = t(`page_class.teacher.${key}`);
  return h("span.sign-icon", { role: "img", "aria-label": label, title: label }, icon(name));
}

/** @param {Board} board @param {(pupil: PupilRow) => void} manage */
export function pupilsGrid({ pupils }, manage) {
  const title = t("page_class.teacher.pupils");
  const hasSet = pupils[0].outcomes.length > 0;
  const headings = [
    t("page_class.teacher.pupil"),
    ...pupils[0].progress.sums.map(({ kind }) => t(`page_sums.kind.${kind}`)),
    t("page_class.teacher.puzzles"),
    ...(hasSet ? [t("page_class.teacher.set")] : []),
  ];
  /** @param {PupilRow} pupil */
  const row = (pupil) => {
    const { name, present, progress, outcomes } = pupil;
    const finished = { right: outcomes.filter(Boolean).length, tried: outcomes.length };
    return h(
      "tr",
      { key: pupil.id },
      h(
        "th",
        { scope: "row" },
        h(
          "button.button.bare",
          { onclick: () => manage(pupil), title: t("page_class.teacher.manage", { name }) },
          h("bdi", null, name),
          !present && h("small", null, t("page_class.teacher.away")),
        ),
      ),
      progress.sums.map(cell),
      h(
        "td",
        null,
        progress.puzzles.reduce((count, { solved }) => count + solved, 0),
      ),
      hasSet && h("td", null, t("page_progress.sum", finished)),
    );
  };
  return h(
    "section.paper",
    null,
    h("h2", null, title),
    h(
      ".sideways-scroll",
      { tabindex: 0, role: "group", "aria-label": title },
      h(
        "table.grid-table.pupils",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            headings.map((heading) => h("th", { scope: "col" }, heading)),
          ),
        ),
        h("tbody", null, pupils.map(row)),
      ),
    ),
  );
}

/** @param {Tally} tally */
function cell({ tried, right, stuck }) {
  return h(
    "td",
    { class: { stuck } },
    tried ? t("page_progress.sum", { right, tried }) : "–",
    stuck && sign("bulb", "stuck_mark"),
  );
}
