/** What to put on the wall. Everything here starts in one tap, and needs no class. */

import { offeredGames } from "../../games/index.js";
import { go } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { say, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { openClassPrinting, savePlan } from "../shared/class-printing.js";
import { noteSchool, school } from "../shared/membership.js";
import { playTogether } from "./together.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {LessonInfo} from "../../transport/operations.js"
 */

export async function chooser() {
  const [{ skills, grades, examples }, { lessons }] = await Promise.all([
    call("list_skills", {}),
    call("list_sequences", {}),
  ]);
  let grade = grades.find((one) => one === school().projectedGrade) ?? grades[1];
  /** @param {string} chosen */
  const setGrade = (chosen) => {
    grade = chosen;
    noteSchool({ projectedGrade: grade });
  };
  /** @param {string} skill */
  const slates = (skill) =>
    tile(
      h("span.tile-sum", null, examples[grade][skill] ?? "+ + +"),
      t(`page_skills.skill.${skill}`),
      () => go(`/projector/sums/${grade}/${skill}`),
    );
  const render = () =>
    framed(
      ".projector",
      h(
        ".projector-head",
        null,
        h("h1", null, t("page_home.tool.projector")),
        choice(
          t("page_skills.print.grade"),
          grades.map((one) => [one, t(`page_skills.grade.${one}`)]),
          grade,
          setGrade,
        ),
        button(t("page_projector.worksheets"), () => openClassPrinting({ grade }), {
          icon: "print",
        }),
      ),
      section("slates", h(".projector-tiles", null, [...skills, "mixed"].map(slates))),
      section("together", h(".projector-tiles", null, games(grade))),
      section(
        "lessons",
        h("ol.sequence", null, lessons.filter((one) => one.grade === grade).map(lessonRow)),
      ),
    );
  return { render };
}

/** @param {string} name @param {Child} body */
function section(name, body) {
  return h(
    `section.paper.for-${name}`,
    null,
    h("h2", null, t(`page_projector.${name}.title`)),
    h("p.hint", null, t(`page_projector.${name}.about`)),
    body,
  );
}

/** @param {Child} emblem @param {string} label @param {() => unknown} action */
function tile(emblem, label, action) {
  return button([emblem, h("span", null, label)], action, { kind: "projector-tile" });
}

/** @param {string} grade */
function games(grade) {
  return offeredGames().flatMap((game) =>
    /** @type {const} */ (["character", "teams"]).map((rival) =>
      tile(
        picture(`cover-${game.name}`, ".tile-lid"),
        t(`page_projector.together.${rival}`, { game: t(`common.game.${game.name}`) }),
        () => playTogether(game.name, grade, rival),
      ),
    ),
  );
}

/** @param {LessonInfo} lesson */
function lessonRow({ id, number, title, aim }) {
  const about = { "aria-describedby": `lesson-${id}` };
  return h(
    "li",
    { key: id },
    h("span.sequence-number", { "aria-hidden": true }, number),
    h(
      ".setting-text",
      null,
      h("strong", { id: `lesson-${id}` }, say(title)),
      h("small", null, say(aim)),
    ),
    h(
      ".actions",
      null,
      button(t("page_projector.lessons.plan"), () => savePlan(id), { icon: "print", ...about }),
      button(t("page_projector.lessons.start"), () => go(`/projector/lesson/${id}`), {
        kind: "primary",
        icon: "play",
        ...about,
      }),
    ),
  );
}
