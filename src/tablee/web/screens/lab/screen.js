/** The playtest lab: asks a question, follows the study, and leads to its report. */

import { gameInfo, isOffered, offeredGames } from "../../games/index.js";
import { notify, redraw } from "../../lib/app.js";
import { button, choice, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { deadEnd, framed } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { recall, remember } from "../../lib/storage.js";
import { language, t } from "../../lib/words.js";
import { call, edition, isRefused, linkTo, ownAddress } from "../../transport/index.js";
import { needsServer } from "../shared/needs-server.js";
import { Question } from "./question.js";

/** @import {Lab, StudyInfo} from "../../transport/operations.js" */

const POLL_MS = 400;
const FORMATS = /** @type {const} */ (["html", "fr.csv", "csv", "json"]);

export async function open() {
  /** @param {string} key */
  const closed = (key) => ({ render: () => deadEnd(t(key)) });
  if (!edition.hasServer) return needsServer("lab");
  if (!edition.ownsData) return closed("page_lab.not_here");
  const lab = await call("see_lab", {});
  return lab.available ? new LabScreen(lab) : closed("page_lab.needs_numba");
}

class LabScreen {
  #timer = 0;
  #left = false;

  /** @param {Lab} lab */
  constructor({ games, fewest_games, studies }) {
    const kept = recall("lab");
    this.questions = Object.fromEntries(
      Object.entries(games)
        .filter(([name]) => isOffered(name))
        .map(([name, habits]) => [
          name,
          new Question(gameInfo(name), habits, fewest_games).restore(kept[name]),
        ]),
    );
    this.studies = studies;
    const lately = [String(kept.game), ...studies.map(({ game }) => game)];
    this.game = lately.find(isOffered) ?? offeredGames()[0].name;
    this.#follow();
  }

  leave() {
    this.#left = true;
    clearTimeout(this.#timer);
  }

  render() {
    remember("lab", { ...this.questions, game: this.game }); // each change is followed by a drawing
    const [latest, ...earlier] = this.studies;
    const reports = earlier.filter(({ status }) => status === "done");
    return framed(
      ".narrow",
      h("h1", null, t("page_lab.title")),
      latest && h("section.paper.lab-study", null, this.#study(latest)),
      !isRunning(latest) && this.#form(),
      reports.length > 0 &&
        h(
          "section.paper",
          null,
          h("h2", null, t("page_lab.earlier")),
          reports.map((study) => h(".lab-study", { key: study.id }, report(study, false))),
        ),
    );
  }

  #form() {
    const games = choice(
      t("page_lab.game"),
      offeredGames().map(({ name }) => [name, t(`common.game.${name}`)]),
      this.game,
      (name) => {
        this.game = name;
      },
    );
    return form(
      ".setup",
      () => this.#start(),
      h(".paper", null, h("p", null, t("page_lab.pitch")), games),
      this.questions[this.game].render(),
      h(
        ".launch",
        null,
        h("button.button.primary.big", { type: "submit" }, icon("flask"), t("page_lab.start")),
      ),
    );
  }

  /** @param {StudyInfo} study */
  #study(study) {
    const title = t(`page_lab.status.${study.status}`);
    const [done, total] = [study.games, study.total_games].map((n) => n.toLocaleString(language()));
    const share = study.status === "playing" ? study.games / study.total_games : 0;
    return [
      h("h2", { "aria-live": "polite" }, title),
      study.status === "done" && report(study, true),
      isRunning(study) && [
        h(".lab-progress", {
          role: "progressbar",
          "aria-label": title,
          "aria-valuenow": study.status === "playing" ? Math.round(100 * share) : null,
          style: { "--share": share },
        }),
        h("p", null, t("page_lab.progress", { done, total })),
        h("p.hint", null, t("page_lab.meanwhile")),
        button(t("page_lab.cancel"), () => this.#cancel(study), {
          icon: "close",
          "data-focus": true,
        }),
      ],
    ];
  }

  async #start() {
    const question = this.questions[this.game];
    if (question.isLoneValue) return notify(t("page_lab.lone_value"));
    const study = await call("start_study", question.study());
    if (!this.studies.includes(study)) this.studies.unshift(study); // a second click shares it
    scrollTo(0, 0);
    this.#follow();
  }

  /** @param {StudyInfo} study */
  async #cancel(study) {
    Object.assign(study, await call("cancel_study", { id: study.id }));
  }

  #follow() {
    const study = this.studies[0];
    clearTimeout(this.#timer);
    if (this.#left || !isRunning(study)) return;
    this.#timer = setTimeout(async () => {
      // A study ends with its server: after a restart, the study or this page's key is unknown.
      // Any other failure says nothing about it, and the next poll may do better.
      const news = await call("see_study", { id: study.id }).catch((error) =>
        isRefused(error, "missing") || isRefused(error, "forbidden") ? { status: "failed" } : {},
      );
      if (isRunning(study)) Object.assign(study, news);
      redraw();
      this.#follow();
    }, POLL_MS);
  }
}

/** @param {StudyInfo} [study] */
function isRunning(study) {
  return study?.status === "warming" || study?.status === "playing";
}

/** @param {StudyInfo} study @param {boolean} isLatest */
function report({ id, game, command, extensions }, isLatest) {
  /** @param {(typeof FORMATS)[number]} extension @param {string} [address] */
  const href = (extension, address) => linkTo("read_report", { id, extension, address });
  const saves = FORMATS.filter((extension) => extensions.includes(extension)).map((extension) =>
    h(
      "a.button",
      { key: extension, href: href(extension, ownAddress()), download: `${game}-lab.${extension}` },
      icon("save"),
      t(`page_lab.save.${extension}`),
    ),
  );
  const props = { href: href("html"), target: "_blank", "data-focus": isLatest };
  return [
    h("code", null, command),
    h(
      ".pills",
      null,
      h("a.button", { ...props, class: { primary: isLatest } }, icon("chart"), t("page_lab.read")),
      saves,
    ),
  ];
}
