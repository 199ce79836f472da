/** `#/class/CODE`: a pupil gives a first name, then follows whatever the teacher starts. */

import { reopen, show } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { coachSays } from "../../lib/coach/voice.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { rememberTable } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { call, edition, Refused } from "../../transport/index.js";
import { membership, setMembership } from "../shared/membership.js";
import { needsServer } from "../shared/needs-server.js";
import { Practice } from "../shared/practice.js";
import { PuzzleBoard } from "../shared/puzzle-board.js";
import { results } from "../shared/results.js";
import { wrongDoor } from "../shared/wrong-door.js";
import { Polling } from "./polling.js";

/**
 * @import {Screen} from "../../lib/app.js"
 * @import {Desk, Door, Puzzle} from "../../transport/operations.js"
 */

/** @param {string} [typedCode] @returns {Promise<Screen>} */
export async function open(typedCode = "?") {
  if (!edition.hasServer) return needsServer("class");
  const { code, token } = membership();
  if (code === typedCode && token) return new PupilScreen(code, token);
  try {
    const door = await call("see_door", { code: typedCode });
    return door.code === code && token ? new PupilScreen(door.code, token) : entrance(door);
  } catch (error) {
    if (!(error instanceof Refused) || error.reason !== "missing") throw error;
    return wrongDoor(typedCode, error.message);
  }
}

/** The name is never filled in: a school's tablet changes hands. @param {Door} door */
function entrance({ code, name: className }) {
  let name = "";
  async function join() {
    const joined = await call("join_class", { code, name });
    if (membership().token === joined.token) return; // a second click, which shared the answer
    setMembership(joined);
    show(new PupilScreen(code, joined.token));
  }
  /** @param {string} text */
  const type = (text) => {
    name = text;
  };
  return {
    render: () =>
      framed(
        ".narrow",
        form(
          ".paper.centred.entrance",
          join,
          picture("dwarf", ".mascot"),
          h("h1", null, t("page_class.pupil.door", { name: className })),
          h(
            "label.named",
            null,
            t("page.your_name"),
            field(name, type, { required: true, maxlength: edition.maxNameLength }),
          ),
          h("button.button.primary.big", { type: "submit" }, t("page_class.pupil.enter")),
        ),
      ),
  };
}

class PupilScreen {
  /** @type {Desk | null} */
  desk = null;
  /** The teacher's puzzle on show. @type {PuzzleBoard | null} */
  board = null;
  /** @type {Practice | null} */
  practice = null;
  #isLeft = false;

  /** @param {string} code @param {string} token */
  constructor(code, token) {
    this.code = code;
    this.token = token;
    this.polling = new Polling(
      () => this.#attend(),
      () => this.#forget(),
    );
    this.polling.now();
  }

  leave() {
    this.#isLeft = true;
    this.polling.stop();
  }

  async #attend() {
    const desk = await call("attend", {}, this.token);
    if (this.#isLeft) return;
    this.desk = desk;
    if (desk.table && !desk.table.finished) this.#sit(desk.table.code);
    if (this.#place < 0) await this.#openNextPuzzle();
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
    this.board = puzzle ? await PuzzleBoard.open(puzzle, { token: this.token }) : null;
    if (puzzle) this.practice = null;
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
    const { desk } = this;
    const isPuzzle = this.board || this.practice;
    const body = desk && (isPuzzle ? this.#puzzle(desk) : this.#waiting(desk));
    return [framed(isPuzzle ? ".puzzles" : ".progress", body), this.polling.banner()];
  }

  /** @param {Desk} desk */
  #puzzle(desk) {
    const next = async () => {
      await this.#attend();
      await this.#openNextPuzzle();
    };
    const stop = () => {
      this.practice = null;
    };
    const figures = { number: this.#place + 1, count: desk.puzzles.length };
    return this.board
      ? [h("h1.modest", null, t("page_class.pupil.puzzle", figures)), this.board.render(next)]
      : [
          h("h1.unseen", null, t("page_puzzles.title")),
          this.practice?.render(),
          button(t("page_class.back"), stop, { icon: "back" }),
        ];
  }

  /** @param {Desk} desk */
  #waiting({ name, table, puzzles, progress }) {
    const practise = async () => {
      this.practice = await Practice.open({ token: this.token });
    };
    const leave = async () => {
      await call("leave", {}, this.token);
      this.#forget();
    };
    const isDone = table?.finished || puzzles.length > 0;
    return [
      h(
        "section.paper",
        null,
        h("h1", null, t("page_class.pupil.hello", { name })),
        coachSays(h("p", null, t(`page_class.pupil.${isDone ? "done" : "wait"}`))),
        h(
          ".actions",
          null,
          button(t("page_class.pupil.practise"), practise, { kind: "primary", icon: "star" }),
          table && button(t("page_class.pupil.see_table"), () => this.#sit(table.code)),
          button(t("page_class.pupil.leave"), leave, { kind: "quiet" }),
        ),
      ),
      results(progress),
    ];
  }
}
