/** After two wrong totals, the sum is worked out with the player. */

import { announce } from "../announce.js";
import { focusNext, openDialog, redraw } from "../app.js";
import { card } from "../art.js";
import { button, keypad } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { sound } from "../sound.js";
import { say, t } from "../words.js";
import { carrying, numberLine, tenFrame } from "./sum-pictures.js";
import { coachSays } from "./voice.js";

/**
 * @import {Hop, SumHelp, Term, Working} from "../../transport/operations.js"
 *
 * @typedef {object} Sum
 * @property {() => Promise<SumHelp>} ask
 * @property {(term: Term) => string} [pictureOf] Without it, each term is only its number.
 */

export const MISSES_BEFORE_HELP = 2;
const CARDS_DRAWN = 8; // a longer sum is shown as numbers, to leave room for the keypad

/** @param {Sum} sum @returns {Promise<number | null>} Once closed: the total, if it was reached. */
export async function workOut({ ask, pictureOf }) {
  const { working } = await ask();
  if (!working) return null;
  return new Promise((resolve) => {
    const lesson = new WorkedSum(working, pictureOf, () => close());
    const close = openDialog({
      title: () => t("page.sum.together"),
      closed: () => resolve(lesson.made === working.hops.length ? working.total : null),
      body: () => lesson.render(),
    });
    focusNext();
  });
}

class WorkedSum {
  /** How many hops have been made. */
  made = 0;
  digits = "";
  isCounting = false;
  wasRight = false;

  /** @param {Working} working @param {Sum["pictureOf"]} pictureOf @param {() => void} close */
  constructor(working, pictureOf, close) {
    this.working = working;
    this.pictureOf = working.terms.length <= CARDS_DRAWN ? pictureOf : undefined;
    this.close = close;
    this.isPairing = working.pairs.length > 0;
  }

  render() {
    const hop = this.working.hops[this.made];
    return h(".lesson", null, this.isPairing ? this.#pairs() : hop ? this.#hop(hop) : this.#end());
  }

  #pairs() {
    const { terms, pairs } = this.working;
    const go = () => {
      this.isPairing = false;
      this.#moveOn("");
    };
    return [
      this.#terms(
        pairs.flatMap(({ places }) => places),
        [],
      ),
      coachSays(h("p", { "data-say": t("page_coach.sum.pairs") }, t("page_coach.sum.pairs"))),
      h(
        "ul.pairs",
        null,
        pairs.map(({ places: [first, second], phrase }) =>
          h("li", null, tenFrame(terms[first].value, terms[second].value), say(phrase)),
        ),
      ),
      button(t("page.continue"), go, {
        kind: "primary.big",
        "data-focus": true,
        "data-point": true,
      }),
    ];
  }

  /** @param {Hop} hop */
  #hop(hop) {
    const { hops, start_places } = this.working;
    const counted = [...start_places, ...hops.slice(0, this.made).flatMap(({ places }) => places)];
    const type = (/** @type {string} */ digits) => {
      this.digits = digits;
    };
    return [
      this.#terms(hop.places, counted),
      coachSays(h("p", null, this.#remark(hop))),
      numberLine(hop, hops[this.made - 1], this.isCounting),
      h(
        "p.lesson-question",
        { "data-say": `${this.#remark(hop)} ${say(hop.question)}` },
        say(hop.question),
      ),
      keypad(say(hop.question), this.digits, type, (total) => this.#answer(hop, total)),
    ];
  }

  /** @param {Hop} hop */
  #remark(hop) {
    const { hops, reminders } = this.working;
    if (this.isCounting) return t("page_coach.sum.count_on", { start: hop.start });
    if (this.made) return this.#outcome(hops[this.made - 1]);
    return [...reminders.map(say), t("page_coach.sum.start", { start: hop.start })].join(" ");
  }

  /** @param {Hop} hop */
  #outcome({ start, end, phrase }) {
    return this.wasRight
      ? t("page_coach.sum.right", { terms: [start, end - start], end })
      : say(phrase);
  }

  #end() {
    const { working } = this;
    const last = working.hops.at(-1);
    return [
      coachSays(
        h(
          "p",
          null,
          last
            ? this.#outcome(last)
            : working.reminders.map(say).join(" ") || say(working.conclusion),
        ),
      ),
      h("p.lesson-question", { "data-say": say(working.conclusion) }, say(working.conclusion)),
      carrying(working),
      button(t("page.sum.makes", { total: working.total }), this.close, {
        kind: "primary.big",
        "data-focus": true,
        "data-point": true,
      }),
    ];
  }

  /** One miss numbers the line, and a second is put right: nobody stays stuck. @param {Hop} hop @param {number} total */
  #answer(hop, total) {
    this.wasRight = total === hop.end;
    this.isCounting = !this.wasRight && !this.isCounting;
    this.digits = "";
    if (this.wasRight) sound("right");
    if (!this.isCounting) this.made++;
    this.#moveOn(this.isCounting ? this.#remark(hop) : this.#outcome(hop));
  }

  /** @param {string} told */
  #moveOn(told) {
    const hop = this.working.hops[this.made];
    announce([told, hop && say(hop.question)].filter(Boolean).join(" "));
    redraw();
    focusNext();
  }

  /** @param {number[]} lit @param {number[]} counted */
  #terms(lit, counted) {
    const { terms } = this.working;
    return h(
      ".terms",
      { role: "img", "aria-label": terms.map(({ value }) => value).join(" + ") },
      terms.map((term, place) => {
        const isCard = this.pictureOf && term.card !== null && term.role !== "box";
        const isCounted = counted.includes(place);
        return h(
          ".term-tile",
          {
            class: {
              lit: lit.includes(place),
              counted: isCounted,
              sideways: term.role === "tapped",
            },
          },
          isCard ? card(this.pictureOf?.(term) ?? "") : h("strong", null, term.value),
          isCard && term.role === "court" && h("span.worth", null, term.value),
          isCounted && icon("check"),
        );
      }),
    );
  }
}
