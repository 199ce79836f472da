/** A pupil at work: she follows whatever her teacher starts, then hands the tablet on. */

import { focusNext, go, redraw, reopen } from "../../lib/app.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { confetti } from "../../lib/motion.js";
import { rememberTable } from "../../lib/storage.js";
import { today } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { membership, noteSchool, school, setMembership, tabletOf } from "../shared/membership.js";
import { handOver, nameTag, pupilFace } from "../shared/name-tag.js";
import { Practice } from "../shared/practice.js";
import { PuzzleBoard } from "../shared/puzzle-board.js";
import { results } from "../shared/results.js";
import { room } from "../shared/room.js";
import { Polling } from "./polling.js";
import { beads, Series } from "./series.js";
import { openResults } from "./tablet.js";

/** @import {Desk, Puzzle} from "../../transport/operations.js" */

export class DeskScreen {
  /** @type {Desk | null} */
  desk = null;
  /** The teacher's puzzle on show. @type {PuzzleBoard | null} */
  board = null;
  /** The teacher's questions. @type {Series | null} */
  series = null;
  /** Puzzles of her own choice, while she waits. @type {Practice | null} */
  practice = null;
  #isLeft = false;
  #wasAtWork = false;
  #asked = 0;
  #heard = 0;

  /** @param {string} code @param {string} token */
  constructor(code, token) {
    this.token = token;
    this.tablet = tabletOf(code);
    this.isShared = this.tablet?.isHome === false;
    this.polling = new Polling(
      () => this.#attend(),
      () => this.#forget(),
    );
    this.polling.now();
  }

  leave() {
    this.#isLeft = true;
    this.polling.stop();
    this.series?.close();
  }

  /** @param {{start?: boolean, again?: boolean}} [wish] */
  async #attend(wish = {}) {
    const [turn, day] = [++this.#asked, today()];
    // Another day, a shared tablet is in other hands.
    if (this.isShared && (school().seated?.day ?? day) !== day) return handOver();
    const desk = await call("attend", { day, ...wish }, this.token);
    if (this.#isLeft || turn < this.#heard || membership().token !== this.token) return;
    this.#heard = turn;
    const { name, face, round, table, practice } = desk;
    const company = desk.company.map((other) => other.name);
    noteSchool({ seated: { name, face, company, round, day } });
    if (wish.again || round !== this.desk?.round) this.#clear();
    this.desk = desk;
    if (table && !table.finished) return this.#sit(table.code);
    if (practice) {
      this.series?.hear(practice);
      this.series ??= new Series(practice, this.token, (next) => this.#attend(next));
    }
    if (this.#place < 0) await this.#openNextPuzzle();
    redraw();
  }

  #clear() {
    this.series?.close();
    this.series = this.board = this.practice = null;
    this.#wasAtWork = false;
  }

  /** Of the puzzle on show, in the teacher's set. */
  get #place() {
    const { kind, level, seed } = this.board?.puzzle ?? {};
    const isOnShow = (/** @type {Puzzle} */ other) =>
      other.kind === kind && other.level === level && other.seed === seed;
    return this.desk?.puzzles.findIndex(isOnShow) ?? -1;
  }

  async #openNextPuzzle() {
    const { puzzles = [], outcomes = [] } = this.desk ?? {};
    const puzzle = puzzles[outcomes.indexOf(null)];
    this.board = puzzle
      ? await PuzzleBoard.open(puzzle, { token: this.token, keepsLevel: true })
      : null;
  }

  /** @param {string} table */
  #sit(table) {
    rememberTable(table, { token: this.token });
    location.replace(`#/t/${table}`); // or "back" would lead straight to the table again
  }

  #forget() {
    this.polling.stop();
    if (membership().token === this.token) setMembership(null);
    reopen();
  }

  render() {
    const bar = [nameTag(), !this.isShared && tool("home", t("page.home"), () => go("/"))];
    const [selector, body] = this.desk ? this.#view(this.desk) : [".desk", null];
    return [room(selector, bar, body), this.polling.banner()];
  }

  /** @param {Desk} desk @returns {[string, import("../../lib/dom.js").Child]} */
  #view(desk) {
    if (desk.table && !desk.table.finished) return [".desk", null];
    if (this.practice) return [".puzzles", this.#ownPuzzles()];
    const series = this.series && !this.series.isOver && this.series;
    const wasAtWork = this.#wasAtWork;
    this.#wasAtWork = Boolean(series || this.board);
    if (series) return [".desk", series.render()];
    if (this.board) return [".puzzles", this.#puzzle(desk, this.board)];
    if (wasAtWork) queueMicrotask(celebrate);
    return [".desk", this.#rest(desk)];
  }

  /** @param {Desk} desk @param {PuzzleBoard} board */
  #puzzle({ outcomes }, board) {
    const next = async () => {
      await this.#attend();
      await this.#openNextPuzzle();
    };
    const figures = { number: this.#place + 1, count: outcomes.length };
    return [
      h("h1.unseen", null, t("page_class.pupil.puzzle", figures)),
      beads(outcomes, this.#place),
      board.render(next),
    ];
  }

  #ownPuzzles() {
    const stop = () => {
      this.practice = null;
    };
    return [
      h("h1.unseen", null, t("page_puzzles.title")),
      this.practice?.render(),
      button(t("page.pupil.back"), stop, { icon: "back" }),
    ];
  }

  /** She has finished, or nothing has begun. @param {Desk} desk */
  #rest(desk) {
    const { company, table, puzzles, practice, progress } = desk;
    const party = [desk, ...company];
    const { tablet, isShared } = this;
    const isDone = Boolean(table || practice || puzzles.length);
    const isPassedOn = isDone && isShared;
    const practise = async () => {
      this.practice = await Practice.open({ token: this.token });
    };
    const words = isPassedOn ? "pass_on" : isDone ? "done" : "wait";
    const main = { kind: "primary.big", "data-point": true, "data-focus": true };
    return [
      h(
        ".desk-card",
        null,
        h(
          ".party",
          null,
          party.map((one) => pupilFace(one.face)),
        ),
        h(
          "h1",
          { translate: "no" },
          t(`page_class.pupil.${isDone ? "bravo" : "hello"}`, {
            names: party.map(({ name }) => name),
          }),
        ),
        prompt(t(`page_class.pupil.${words}`), { tone: isDone ? "cheer" : undefined }),
        isPassedOn && button(t("page_class.pupil.next"), handOver, { ...main, icon: "people" }),
        isDone &&
          tablet?.isHome &&
          tablet.isCopy &&
          button(t("page_class.send.title"), () => openResults(tablet.token), {
            kind: "primary.big",
            icon: "qr",
          }),
        h(
          ".actions",
          null,
          (table || practice?.kind === "practice") &&
            button(t("page_class.pupil.again"), () => this.#attend({ again: true }), {
              icon: "undo",
            }),
          company.length === 0 &&
            button(t("page_class.pupil.practise"), practise, {
              icon: "star",
              ...(!isDone && main),
            }),
          table &&
            button(t("page_class.pupil.see_table"), () => this.#sit(table.code), { icon: "eye" }),
        ),
      ),
      !isShared && progress && results(progress),
    ];
  }
}

function celebrate() {
  confetti();
  focusNext();
}
