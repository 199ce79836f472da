/** The end of a game: a podium, a kind word, and another go. */

import { gameInfo } from "../../games/index.js";
import { go, redraw } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { confetti } from "../../lib/motion.js";
import { withNames } from "../../lib/names.js";
import { playerAt } from "../../lib/players.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { sentences } from "../../table/events.js";
import { avatar } from "../../table/players.js";
import { CHARACTERS, rungOf, suggestedLevel } from "../shared/bots.js";
import { classPath } from "../shared/membership.js";
import { enter } from "../shared/plan.js";
import { saveRecord } from "./bar.js";
import { chart } from "./chart.js";

const CLOSE = 0.85; // of the winner's total
const CROWN = "M5 25 2 7l11 8 7-13 7 13 11-8-3 18z";

export class Ending {
  /** The character who would make the next game closer. @type {string | null} */
  #suggested = null;
  #hasAsked = false;
  #isNews;

  /** @param {import("../../table/session.js").Session} session  */
  constructor(session) {
    this.session = session;

    this.#isNews = session.table.status !== "finished";
  }

  /** Called while the last moves are still being shown, so that no button comes late. */
  async prepare() {
    const { table, you } = this.session.present;
    const levels = table.seats.flatMap((seat) => seat.bot ?? []);
    const player = table.seats.length === levels.length + 1 && playerAt(you, you.seats[0]);
    if (this.#hasAsked || !player || !levels.length || !levels.every(rungOf)) return;
    this.#hasAsked = true;
    const level = await suggestedLevel(table.game, player).catch(() => levels[0]);
    if (!levels.includes(level) && gameInfo(table.game).levels[level]) this.#suggested = level;
    redraw();
  }

  /** Once, and not for a game that was already over. */
  celebrate() {
    if (!this.#isNews) return;
    this.#isNews = false;
    sound(this.#hasLost ? "farewell" : "win");
    if (!this.#hasLost) confetti();
  }

  get #hasLost() {
    const { seats } = this.session.state.you;
    const { winners } = this.session.view;
    return !winners.length || (seats.length > 0 && !seats.some((seat) => winners.includes(seat)));
  }

  render() {
    const { session } = this;
    const { totals, history, caption, note } = session.driver.outcome();
    const names = upTo(totals.length).map((seat) => session.name(seat));
    const last = sentences(session.entries.at(-1)?.events ?? []).at(-1) ?? "";
    const headline = session.view.winners.length ? last : t("page.ending.unfinished");
    return h(
      "section.ending",
      { class: { won: !this.#hasLost, crowded: totals.length > 4 } },
      h(
        ".ending-scene",
        null,
        h("h2", null, withNames(headline, names)),
        this.#podium(totals),
        h(".ending-next", null, this.#kindWord(totals), h(".actions", null, this.#onward())),
        note && h(".ending-note", null, note),
      ),
      h(
        ".paper.ending-story",
        null,
        h(
          ".actions",
          null,
          session.seat &&
            button(
              t("page_coach.review.button"),
              () => go(`/review/${session.table.code}/${session.seat}`),
              { icon: "bulb" },
            ),
          button(t("page.ending.step_through"), () => session.revisit(0), { icon: "first" }),
          session.driver.menu?.(),
          button(t("page.table.save"), () => saveRecord(session), { icon: "save" }),
        ),
        chart(history, names, caption),
      ),
    );
  }

  /** @param {number[]} totals */
  #podium(totals) {
    const { table, view } = this.session;
    const crown = h(
      "svg.crown",
      { viewBox: "0 0 40 27", "aria-hidden": true },
      h("path", { d: CROWN }),
    );
    return h(
      "ol.ranking",
      null,
      upTo(totals.length)
        .sort((a, b) => totals[b - 1] - totals[a - 1])
        .map((seat) => {
          const winner = view.winners.includes(seat);
          return h(
            "li",
            { class: { winner } },
            winner && crown,
            avatar(table.seats[seat - 1], seat),
            h("bdi", null, this.session.name(seat)),
            h("strong", null, totals[seat - 1]),
          );
        }),
    );
  }

  /** @param {number[]} totals */
  #kindWord(totals) {
    const { table, you } = this.session.state;
    const [own] = you.seats;
    const isClose = totals[own - 1] >= CLOSE * Math.max(...totals);
    const loss = isClose ? "close" : "lost";
    const outcome = you.seats.length !== 1 ? "everyone" : this.#hasLost ? loss : "won";
    const newcomer = this.#offered && CHARACTERS[this.#offered];
    const words = [t(`page.ending.${outcome}`, { name: own && this.session.name(own) })];
    if (newcomer) words.push(t("page.ending.meet", { name: newcomer }));
    else if (this.session.token && !table.classroom) words.push(t("page.ending.again"));
    const face = newcomer ?? table.seats.find((seat) => seat.bot)?.face ?? undefined;
    return prompt(words.join(" "), {
      face,
      names: [newcomer, ...table.seats.map((seat) => seat.name)],
      tone: this.#hasLost ? undefined : "cheer",
    });
  }

  get #offered() {
    return this.session.table.rematch ? null : this.#suggested;
  }

  #onward() {
    const { table, token } = this.session;
    const level = this.#offered;
    const main = { kind: "primary.big", "data-focus": true };
    if (!token) return null;
    if (table.classroom) {
      return button(t("page.pupil.back"), () => go(classPath()), { ...main, icon: "school" });
    }
    const again = t(table.rematch ? "page.ending.join_rematch" : "page.ending.rematch");
    return [
      level &&
        button(
          [
            picture(`face-${CHARACTERS[level]}`, ".challenger"),
            t("page.ending.play_with", { name: CHARACTERS[level] }),
          ],
          () => this.#rematch(level),
          { ...main, key: "suggested" },
        ),
      button(again, () => this.#rematch(null), {
        ...(!level && main),
        key: "again",
        icon: "again",
      }),
    ];
  }

  /** @param {string | null} bot */
  async #rematch(bot) {
    const { code } = await this.session.ask("play_again", { bot });
    enter({ code, token: this.session.token }, this.session.isProjected ? "projected" : "");
  }
}
