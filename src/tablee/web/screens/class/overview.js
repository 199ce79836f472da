/** A lesson at a glance: how far each pupil is, each table, and the slips that keep coming back. */

import { tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { panel, pupilChip, sign } from "./parts.js";

/** @import {Board, PupilRow, TableOverview} from "../../transport/operations.js" */

/** @type {Record<string, "right" | "helped" | "wrong">} */
const MARKS = {
  right: "right",
  solved: "right",
  helped: "helped",
  shown: "helped",
  wrong: "wrong",
};

/** Finished, right alone and helped are three figures. @param {Board} board */
export function whoHasDone({ pupils, activity }) {
  /** @param {PupilRow} pupil */
  const marksOf = ({ marks, outcomes }) => [...marks, ...outcomes].map((one) => one && MARKS[one]);
  const begun = pupils.filter((pupil) => marksOf(pupil).some(Boolean));
  if (begun.length === 0) return null;
  /** @param {PupilRow} pupil */
  const chip = (pupil) => {
    const marks = marksOf(pupil);
    /** @param {string | null} mark */
    const count = (mark) => marks.filter((one) => one === mark).length;
    const done = marks.length - count(null);
    const figures = [
      activity?.kind === "check"
        ? t("page_class.now.answered", { count: done })
        : t("page_class.now.done", { count: done, all: marks.length }),
      t("page_class.now.right", { count: count("right") }),
      count("helped") > 0 && t("page_class.now.helped", { count: count("helped") }),
    ];
    return pupilChip(pupil, h("small.hint", null, figures.filter(Boolean).join(" · ")));
  };
  const names = pupils.filter((pupil) => !begun.includes(pupil)).map(({ name }) => name);
  return [
    h("ul.doing", null, begun.map(chip)),
    names.length > 0 && h("p.hint", { translate: "no" }, t("page_class.now.not_yet", { names })),
  ];
}

/** @param {Board} board */
export function whoIsStuck({ pupils }) {
  const stuck = pupils.flatMap((pupil) => {
    const slips = pupil.progress.sums.filter(({ stuck, slip }) => stuck && slip !== "unknown");
    const said = slips.map(({ kind, slip }) =>
      t("page_class.slips.one", {
        kind: t(`page_sums.kind.${kind}`),
        slip: t(`page_class.slip.${slip}`),
      }),
    );
    return said.length ? pupilChip(pupil, h("small.hint", null, said.join(" · "))) : [];
  });
  return (
    stuck.length > 0 &&
    panel("slips", h("ul.doing", null, stuck), h("small.hint", null, t("page_class.slips.rule")))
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
          to_move === place + 1 && sign("play", t("page_class.teacher.to_move")),
          h("bdi.clipped", null, name),
          (bot || isAmong(away, pupil)) &&
            h("small", null, t(`page_class.teacher.${bot ? "bot" : "away"}`)),
          isAmong(stuck, pupil) && sign("bulb", t("page_class.state.struggling")),
          h("strong", null, total),
        ),
      ),
    );
  return tables.length > 0 && panel("tables", h("ul.class-tables", null, tables.map(tile)));
}
