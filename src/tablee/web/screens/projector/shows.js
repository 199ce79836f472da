/** What the projector shows: a run of sums for slates, or a whole lesson. */

import { go, reopen } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { say, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { questionCards, questionText } from "../shared/question.js";
import { workedAnswer } from "../shared/worked-answer.js";
import { keepPlace, keptPlace, Slideshow } from "./slideshow.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Question, WorkedAnswer} from "../../transport/operations.js"
 * @import {Slide} from "./slideshow.js"
 */

/** @param {string} grade @param {string} skill @param {string} exit */
export async function sumsShow(grade, skill, exit) {
  const kept = Number(keptPlace().seed) || null;
  const run = await call("set_questions", { skill, grade, seed: kept, worked: true });
  keepPlace({ seed: run.seed });
  const name = () => t(`page_skills.skill.${skill}`);
  const again = () => {
    keepPlace({ seed: null, slide: 0 });
    reopen();
  };
  const actions = () => [
    button(t("page_projector.again"), again, { kind: "primary.big" }),
    button(t("page_projector.leave"), () => go(exit), { kind: "big" }),
  ];
  const slides = [
    ...numbered(name, run.questions, run.solutions),
    notice(name, () => t("page_projector.well_done"), actions),
  ];
  return new Slideshow(slides, exit);
}

/** @param {string} id @param {string} exit */
export async function lessonShow(id, exit) {
  const { questions, solutions, activity } = await call("read_class_lesson", { id });
  /** @param {string} part */
  const own = (part) => () => t(`page_sequences.${id}.${part}`);
  /** @param {string} part */
  const stage = (part) => () => t(`page_projector.stage.${part}`);
  const last = questions.length - 1;
  const hasTablets = exit !== "/projector";
  const leave = () => button(t("page_projector.leave"), () => go(exit), { kind: "primary.big" });
  const slides = [
    notice(own("title"), own("goal")),
    ...asked(stage("example"), questions[0], solutions[0]),
    ...numbered(stage("slates"), questions.slice(1, last), solutions.slice(1, last)),
    workshop(own, hasTablets ? String(activity.kind) : null),
    ...asked(stage("ticket"), questions[last], solutions[last]),
    notice(stage("remember"), own("remember"), leave),
  ];
  return new Slideshow(slides, exit);
}

/** @param {() => string} name @param {Question[]} questions @param {WorkedAnswer[]} solutions */
function numbered(name, questions, solutions) {
  return questions.flatMap((question, index) => {
    const place = { number: index + 1, count: questions.length };
    const heading = () => t("page_projector.numbered", { name: name(), ...place });
    return asked(heading, question, solutions[index]);
  });
}

/** @param {() => string} heading @param {Question} question @param {WorkedAnswer} solution @returns {Slide[]} */
function asked(heading, question, solution) {
  const written = String(solution.answer);
  return [
    {
      heading,
      asks: true,
      text: () => questionText(question),
      draw: () => h(".slide-question", null, questionCards(question)),
    },
    {
      heading,
      text: () => `${questionText(question, written)} ${say(solution.method)}`,
      draw: () =>
        h(
          ".slide-answer",
          null,
          questionCards(question, { written, isAnswer: true }),
          workedAnswer(solution),
          h("p.slide-method", null, say(solution.method)),
        ),
    },
  ];
}

/** @param {() => string} heading @param {() => string} text @param {() => Child} [actions] @returns {Slide} */
function notice(heading, text, actions) {
  const draw = () =>
    h(
      ".slide-notice",
      null,
      picture("face-Minerve", ".slide-face"),
      h("p", null, text()),
      actions && h(".actions", null, actions()),
    );
  return { heading, text, draw };
}

/**
 * It stays on the wall while the class plays.
 * @param {(part: string) => () => string} own @param {string | null} tablets Their kind of activity.
 * @returns {Slide}
 */
function workshop(own, tablets) {
  const steps = () => ["step1", "step2", "step3"].map((step) => own(step)());
  const draw = () =>
    h(
      ".slide-workshop",
      null,
      h("h2", null, picture("back-centim", ".card"), own("game")()),
      h(
        "ol",
        null,
        steps().map((step) => h("li", null, step)),
      ),
      tablets && h("p.slide-tablets", null, t(`page_projector.tablets.${tablets}`)),
    );
  return { heading: () => t("page_projector.stage.workshop"), text: () => steps().join(" "), draw };
}
