/** The tab of results: who needs what next, the grid of pupils by skill, and the spreadsheets. */

import { go } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { fileStem, saveFile } from "../../lib/files.js";
import { dayName } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { openClassPrinting } from "../shared/class-printing.js";
import { pupilFace } from "../shared/name-tag.js";
import { give } from "./activity.js";
import { openCurve } from "./curve.js";
import { collecting } from "./devices.js";
import { mastery, masteryLegend } from "./mastery.js";
import { whoIsStuck } from "./overview.js";
import { panel, pupilChip } from "./parts.js";

/**
 * @import {Teaching} from "./teaching.js"
 * @typedef {import("../../transport/operations.js").Grid} Grid
 * @typedef {Grid["pupils"][number]} Row
 */

/** @param {Teaching} teaching */
export async function openResultsTab(teaching) {
  const { code } = teaching;
  let grid = await call("see_skills", { code });
  teaching.alsoRead = async () => {
    grid = await call("see_skills", { code });
  };
  /** @param {"skills" | "days"} layout */
  const exporting = (layout) => {
    const name = `${fileStem(`tablee ${teaching.board.name} ${t(`page_class.grid.file_${layout}`)}`)}.csv`;
    const save = async () => saveFile(await call("export_class", { code, layout }), name);
    return button(t(`page_class.grid.export_${layout}`), save, { icon: "save" });
  };
  return () => [
    needs(teaching, grid),
    panel(
      "grid",
      h(".pills", null, collecting(teaching), exporting("skills"), exporting("days")),
      h("p.hint", null, t("page_class.grid.about")),
      masteryLegend(),
      table(teaching, grid),
    ),
    whoIsStuck(teaching.board),
  ];
}

/** @param {Teaching} teaching @param {Grid} grid */
function table(teaching, { skills, pupils }) {
  const hasChecks = pupils.some(({ check }) => check);
  const hasUndated = pupils.some(({ undated }) => undated.tried);
  /** @param {string} title @param {string} [detail] */
  const heading = (title, detail) =>
    h("th", { scope: "col" }, title, detail && h("small", null, detail));
  /** @param {Row} pupil */
  const row = (pupil) => {
    const { id, name, face, cells, check, undated } = pupil;
    const curve = button(
      [pupilFace(face), h("bdi.clipped", null, name)],
      () => openCurve(teaching, pupil),
      { kind: "bare", title: t("page_class.curve.title", { name }) },
    );
    return h(
      "tr",
      { key: id },
      h("th", { scope: "row" }, curve),
      cells.map((cell) => h("td", null, mastery(cell))),
      hasChecks && h("td", null, check ? [check.right, h("small", null, dayName(check.day))] : "–"),
      hasUndated && h("td", null, undated.tried ? `${undated.right}/${undated.tried}` : "–"),
    );
  };
  return h(
    ".sideways-scroll",
    { tabindex: 0, role: "group", "aria-label": t("page_class.grid.title") },
    h(
      "table.grid-table.skill-grid",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heading(t("page_class.grid.pupil")),
          skills.map((skill) =>
            heading(t(`page_skills.skill.${skill}`), t(`page_skills.example.${skill}`)),
          ),
          hasChecks && heading(t("page_class.curve.checks")),
          hasUndated && heading(t("page_class.curve.undated")),
        ),
      ),
      h("tbody", null, pupils.map(row)),
    ),
  );
}

/** @param {Teaching} teaching @param {Grid} grid */
function needs(teaching, grid) {
  const { code, grade } = teaching;
  /** @param {Grid["needs"][number]} need */
  const card = ({ skill, pupils }) =>
    h(
      "li",
      { key: skill },
      h("h3", null, t(`page_skills.skill.${skill}`)),
      whoNeeds(
        grid.pupils.filter(({ id }) => pupils.includes(id)),
        grid.skills.indexOf(skill),
      ),
      h(
        ".pills.need-tools",
        null,
        button(
          t("page_class.needs.slates"),
          () => go(`/projector/sums/${grade}/${skill}/${code}`),
          { icon: "screen" },
        ),
        button(t("page_class.needs.sheets"), () => openClassPrinting({ code, grade, skill }), {
          icon: "print",
        }),
      ),
    );
  async function practise() {
    await give(teaching, { kind: "practice", skill: null });
    if (edition.hasServer && teaching.board.activity?.kind === "practice") go(`/teach/${code}`);
  }
  return (
    grid.pupils.some(({ cells }) => cells.some(({ tried }) => tried)) &&
    grid.needs.length > 0 &&
    panel(
      "needs",
      h("ul.needs", null, grid.needs.map(card)),
      h(
        ".pills",
        null,
        button(t("page_class.needs.start"), practise, { kind: "primary", icon: "play" }),
      ),
    )
  );
}

/** Those who find it hard stand out from those who have yet to meet it. @param {Row[]} pupils @param {number} column */
function whoNeeds(pupils, column) {
  const seen = pupils.filter(({ cells }) =>
    ["struggling", "learning"].includes(cells[column].state),
  );
  const names = pupils.filter((pupil) => !seen.includes(pupil)).map(({ name }) => name);
  return [
    h(
      "ul.pills",
      null,
      seen.map((pupil) => pupilChip(pupil, mastery(pupil.cells[column]))),
    ),
    names.length > 0 && h("p.hint", { translate: "no" }, t("page_class.needs.fresh", { names })),
  ];
}
