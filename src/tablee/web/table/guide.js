/** A lesson at the real table: what the coach says now, and which move it is waiting for. */

import { announce } from "../lib/announce.js";
import { go, redraw } from "../lib/app.js";
import { picture } from "../lib/art.js";
import { prompt } from "../lib/coach/prompt.js";
import { coachSays } from "../lib/coach/voice.js";
import { button } from "../lib/controls.js";
import { clamp, h } from "../lib/dom.js";
import { pointingLayer } from "../lib/pointing.js";
import { say, t } from "../lib/words.js";
import { keep, kept } from "./keeping.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {Phrase, Scene} from "../transport/operations.js"
 * @import {Session} from "./session.js"
 * @typedef {{nextScene: () => unknown, realGame: () => unknown, journey?: boolean}} Exits
 *   Where a lesson leads. On a journey, `realGame` is its map.
 */

const MARGIN = 8; // pixels
const REMARK_MS = 5000;
const ONWARD = { kind: "primary.big", autofocus: true, "data-focus": true, "data-point": true };

export class Guide {
  /** @type {Phrase | undefined} */
  #announced;
  #remarkTimer = 0;

  /** @param {Session} session @param {Scene} scene @param {Exits} exits */
  constructor(session, scene, exits) {
    this.exits = exits;
    this.session = session;
    this.scene = scene;
  }

  get cue() {
    return this.scene.cues[this.session.table.moves] ?? null;
  }

  /** How many of this move's notes have been read. @returns {number} */
  get #read() {
    return kept(this.session, "notes") ?? 0;
  }

  /** What to read before moving. */
  get note() {
    return (this.session.myTurn && this.cue?.notes[this.#read]) || null;
  }

  /** A remark gives way to the prompt again, once it has been read. @param {() => void} withdraw */
  soon(withdraw) {
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => {
      withdraw();
      redraw();
    }, REMARK_MS);
  }

  /** In place of the table's own prompt. @param {string} step */
  prompt(step) {
    if (this.note) return h("p.prompt");
    const phrase = this.cue?.prompts[step];
    if (phrase && phrase !== this.#announced) announce(say(phrase));
    this.#announced = phrase;
    return phrase && prompt(say(phrase));
  }

  render() {
    const { session, note } = this;
    if (!session.acting && session.table.moves >= this.scene.cues.length) return this.#closing();
    if (!note) return null;
    const { moves } = session.table;
    const read = this.#read;
    const onward = () => keep(session, "notes", read + 1);
    queueMicrotask(() => pointAt(note.spot));
    return speech(
      `${moves} ${read}`,
      [h(".spotlight"), button(t("page_lessons.skip"), this.exits.realGame, { kind: "skip" })],
      note.phrase,
      button(t("page.continue"), onward, { ...ONWARD, icon: "next" }),
    );
  }

  #closing() {
    const { nextScene, realGame, journey } = this.exits;
    const main = { ...ONWARD, icon: /** @type {const} */ ("play") };
    if (this.scene.has_next) {
      return speech(
        "end",
        null,
        this.scene.closing,
        button(t("page_lessons.next"), nextScene, main),
      );
    }
    return speech(
      "end",
      picture("trophy", ".prize"),
      this.scene.closing,
      button(t(journey ? "page.continue" : "page_lessons.play"), realGame, main),
      button(t("page.home"), () => go("/"), { icon: "home" }),
    );
  }
}

/** @param {string} key @param {Child} above @param {Phrase} phrase @param {Child[]} actions */
function speech(key, above, phrase, ...actions) {
  return h(
    "dialog.coach-note",
    { key, class: { closing: key === "end" }, "aria-labelledby": "coach-note", onclose: redraw },
    above,
    h(
      ".paper",
      null,
      coachSays(h("p", { id: "coach-note", "data-say": say(phrase) }, say(phrase))),
      h(".actions", null, actions),
    ),
    pointingLayer(),
  );
}

/** Lights one part of the table, and puts the coach's words on its roomier side. @param {string} spot */
function pointAt(spot) {
  const [light, words] = document.querySelectorAll(".coach-note > :is(.spotlight, .paper)");
  const box = document.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
  if (!box?.width || !(light instanceof HTMLElement) || !(words instanceof HTMLElement)) return;
  Object.assign(light.style, {
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  });
  const { offsetWidth: width, offsetHeight: height } = words;
  const isBelow = innerHeight - box.bottom > box.top;
  const top = isBelow ? box.bottom + 2 * MARGIN : box.top - 2 * MARGIN - height;
  const isBeside = top < 0 || top + height > innerHeight;
  const left = isBeside ? box.right + 2 * MARGIN : box.left + (box.width - width) / 2;
  /** @param {number} wanted @param {number} most */
  const within = (wanted, most) => `${clamp(wanted, MARGIN, most - MARGIN)}px`;
  Object.assign(words.style, {
    position: "absolute",
    top: within(top, innerHeight - height),
    left: within(left, innerWidth - width),
  });
}
