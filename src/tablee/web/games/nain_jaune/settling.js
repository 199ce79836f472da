/** The settling, sum by sum. With "I add", each player on this screen counts their own cards first. */

import { announce } from "../../lib/announce.js";
import { focusNext, redraw } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { MISSES_BEFORE_HELP, workOut } from "../../lib/coach/sum-help.js";
import { button, keypad } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { confetti, fly, linger } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { recall, rememberTable } from "../../lib/storage.js";
import { say, t } from "../../lib/words.js";
import { ofKind, sentences } from "../../table/events.js";
import { avatar } from "../../table/players.js";
import { cardName, chipPictures, helpWith } from "./cards.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {LogEntry, NainJauneView, NainJauneWinnerPaid} from "../../transport/operations.js"
 * @typedef {Settling["lines"][number] | Settling["forgotten"][number]} Line
 */

export class Settling {
  /** The payment being counted. @type {{debt: NainJauneWinnerPaid, digits: string, misses: number, remark: string, done: () => void} | null} */
  counting = null;
  /** @type {Line[]} */
  shown = [];
  #skipping = false;

  /** @param {Session} session @param {LogEntry} entry The move that ended the deal. */
  constructor(session, { move, events }) {
    this.session = session;
    this.move = move;
    this.leftovers = /** @type {NainJauneView} */ (session.view).options.leftovers;
    this.wentOut = ofKind(events, "went_out")[0];
    this.lastLaid = ofKind(events, "laid")[0];
    this.lines = ofKind(events, "box_paid", "winner_paid", "grand_opera", "deal_settled");
    this.forgotten = ofKind(events, "box_forgotten");
  }

  async run() {
    const { session } = this;
    announce(sentences([this.wentOut]).join(" "));
    for (const debt of ofKind(this.lines, "winner_paid").filter((line) =>
      this.#isMineToCount(line),
    )) {
      // Noted, so that a reload does not ask for the same sum again.
      const sum = `${this.move} ${debt.seat} ${debt.terms}`;
      const { counted = [] } = recall("tables")[session.table.code] ?? {};
      if (counted.includes(sum)) continue;
      await new Promise((resolve) => {
        this.counting = { debt, digits: "", misses: 0, remark: "", done: () => resolve(null) };
        redraw();
        focusNext();
      });
      if (!session.closed)
        rememberTable(session.table.code, { counted: [...counted.slice(-7), sum] });
    }
    this.counting = null;
    for (const line of this.lines) {
      this.shown.push(line);
      announce(sentences([line]).join(" "));
      redraw();
      document.querySelector(".payments")?.scrollBy(0, innerHeight);
      if (line.kind === "grand_opera") confetti();
      if (this.#skipping || session.closed) continue;
      sound(line.kind === "grand_opera" ? "win" : "chips");
      if ("paid" in line)
        fly(
          chipPictures(line.paid),
          `line-${this.shown.length}`,
          "card" in line ? `box-${line.card}` : "winner",
        );
      await linger(1500);
    }
    await session.pause();
  }

  /** @param {NainJauneWinnerPaid} line */
  #isMineToCount({ seat, terms }) {
    const { table, you } = this.session.present;
    return you.seats.includes(seat) && table.seats[seat - 1].adds && terms.length > 1;
  }

  render() {
    const { session, wentOut, counting } = this;
    const skip = () => {
      this.#skipping = true;
    };
    return h(
      ".overlay",
      null,
      h(
        "section.paper.settling",
        { "aria-labelledby": "settling-title" },
        h(
          ".settling-head",
          { "data-spot": "winner" },
          this.#avatar(wentOut.seat),
          h("h2", { id: "settling-title" }, sentences([wentOut])),
        ),
        counting
          ? this.#count(counting)
          : [
              h(
                "ol.payments",
                { tabindex: 0, "aria-label": t("page_nain_jaune.settling") },
                this.forgotten.map((line) => this.#line(line, 0)),
                this.shown.map((line, index) => this.#line(line, index + 1)),
              ),
              h(
                ".actions",
                null,
                session.release
                  ? button(t("page.continue"), session.release, {
                      kind: "primary.big",
                      key: "next",
                      "data-focus": true,
                    })
                  : button(t("page_nain_jaune.show_all"), skip, {
                      kind: "big",
                      key: "next",
                      "data-focus": true,
                    }),
              ),
            ],
      ),
    );
  }

  /** @param {number} seat */
  #avatar(seat) {
    return avatar(this.session.table.seats[seat - 1], seat);
  }

  /** @param {Line} line @param {number} number */
  #line(line, number) {
    if (line.kind === "deal_settled") {
      return h(
        "li.purses",
        null,
        h("span.unseen", null, sentences([line])),
        line.chips.map((chips, index) =>
          h(
            "span.purse",
            { "aria-hidden": true },
            this.#avatar(index + 1),
            chips,
            picture("chip-10"),
          ),
        ),
      );
    }
    const cards = "cards" in line ? line.cards : "card" in line ? [line.card] : [];
    return h(
      "li",
      { class: { opera: line.kind === "grand_opera" }, "data-spot": `line-${number}` },
      line.kind === "grand_opera" ? picture("trophy") : this.#avatar(line.seat),
      h(
        "div",
        null,
        h(
          ".fan",
          null,
          cards.map((one) => card(`card-${one}`, cardName(one))),
        ),
        h("p", null, line.say.map(say)),
      ),
    );
  }

  /** @param {NonNullable<Settling["counting"]>} counting */
  #count(counting) {
    const { debt } = counting;
    const question = t("page_nain_jaune.count.question", { name: this.session.name(debt.seat) });
    const isByCount = this.leftovers === "count";
    return h(
      ".counting",
      { key: debt.seat },
      h("p.prompt", { class: { remark: Boolean(counting.remark) } }, counting.remark || question),
      h(
        ".fan.spread",
        null,
        debt.cards.map((one) => card(`card-${one}`, cardName(one))),
      ),
      h(
        "p.hint",
        null,
        t(isByCount ? "page_nain_jaune.count.each_one" : "page_nain_jaune.count.values"),
      ),
      keypad(
        question,
        counting.digits,
        (digits) => {
          counting.digits = digits;
        },
        (total) => this.#judge(counting, total),
      ),
      button(t("page.adding.table"), counting.done, { kind: "quiet" }),
    );
  }

  /** @param {NonNullable<Settling["counting"]>} counting @param {number} total */
  async #judge(counting, total) {
    const { session, move } = this;
    const { seat, cards } = counting.debt;
    counting.digits = "";
    const { right, slip } = await session.ask("count_cards", { seat, move, total });
    sound(right ? "right" : "nudge");
    if (right) return counting.done();
    counting.remark = t("page_coach.sum.not_quite", { total, slip: slip?.phrase });
    announce(counting.remark);
    if (++counting.misses < MISSES_BEFORE_HELP) return;
    await workOut(helpWith({ cards, leftovers: this.leftovers }));
    counting.done();
  }
}
