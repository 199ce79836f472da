/** `#/review/CODE/SEAT`: the coach goes over a finished game with one of its players. */

import { GAMES } from "../../games/index.js";
import { announce } from "../../lib/announce.js";
import { go, redraw } from "../../lib/app.js";
import { coachSays } from "../../lib/coach/voice.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { failed, framed } from "../../lib/frame.js";
import { tokenFor } from "../../lib/storage.js";
import { say, t } from "../../lib/words.js";
import { call, edition, isRefused } from "../../transport/index.js";
import { classPath, membership } from "../shared/membership.js";
import { nameTag } from "../shared/name-tag.js";
import { gameIsElsewhere } from "../shared/needs-server.js";
import { enter } from "../shared/plan.js";
import { room } from "../shared/room.js";
import { chances } from "./chances.js";

/** @import {Moment, OwnReview, Phrase, TableSight} from "../../transport/operations.js" */

const STAR = "★";

/** @param {string} code @param {string} seat @returns {import("../../lib/app.js").Screen} */
export function open(code, seat = "1") {
  return new ReviewScreen(code, Number(seat));
}

class ReviewScreen {
  /** @type {TableSight | null} */
  sight = null;
  /** @type {OwnReview | null} */
  review = null;
  /** @type {import("../../games/position.js").DrawPosition | null} */
  position = null;
  /** @type {import("../../lib/app.js").Screen | null} */
  failure = null;

  /** @param {string} code @param {number} seat */
  constructor(code, seat) {
    this.code = code;
    this.seat = seat;
    this.#load();
  }

  async #load() {
    const { code, seat } = this;
    try {
      const sight = await call("see_table", { code, seat }, tokenFor(code));
      this.sight = sight;
      this.position = await GAMES[sight.table.game].position();
      this.review = await call("review_game", { code, seat }, tokenFor(code));
      if (this.review) announce(say(this.review.seats[0].summary));
    } catch (error) {
      const isElsewhere = !edition.hasServer && isRefused(error, "missing");
      this.failure = isElsewhere ? gameIsElsewhere() : failed(error);
    }
    redraw();
  }

  /** A pupil keeps her name in view. @param {import("../../lib/dom.js").Child[]} children */
  #framed(...children) {
    if (!this.sight?.table.classroom || !membership().token) return framed(".review", children);
    const back = tool("school", t("page.pupil.back"), () => go(classPath()));
    return room(".review", [nameTag(), back], children);
  }

  render() {
    const { review } = this;
    if (this.failure) return this.failure.render();
    const [own] = review?.seats ?? [];
    const chart = review && this.#chart(review);
    return this.#framed(
      h("h1", null, t("page_coach.review.title")),
      this.#players(),
      h(
        "section.paper.review-head",
        { "aria-busy": !review, class: { pondering: !review, charted: chart } },
        coachSays(
          own &&
            this.sight?.view.winners.includes(this.seat) &&
            h("strong", null, t("page_coach.review.won")),
          h("p", null, own ? say(own.summary) : t("page_coach.review.waiting")),
        ),
        review?.note && h("p.hint", null, say(review.note)),
        chart,
      ),
      review &&
        h(
          ".moments",
          null,
          own.best_move && this.#moment(review, own.best_move, STAR, t("page_coach.review.best")),
          own.key_moves.map((moment, index) =>
            this.#moment(review, moment, String(index + 1), t("page_coach.review.key")),
          ),
        ),
      h(
        ".actions",
        null,
        button(t("page_coach.review.back"), () => go(`/t/${this.code}`), { icon: "back" }),
      ),
    );
  }

  /** On a shared screen, each player has their own review. */
  #players() {
    const { table, you } = this.sight ?? {};
    if (!table || !you || you.seats.length < 2) return null;
    return h(
      ".pills",
      null,
      you.seats.map((seat) =>
        button(
          h("bdi", null, table.seats[seat - 1].name),
          () => go(`/review/${this.code}/${seat}`),
          {
            kind: "pill",
            "aria-pressed": seat === this.seat,
          },
        ),
      ),
    );
  }

  /** @param {OwnReview} review */
  #chart({ measure, moves, seats: [own] }) {
    const points = moves.flatMap(({ number, value }) => (value === null ? [] : { number, value }));
    const { table, view } = this.sight ?? {};
    if (
      measure === "chance" &&
      table &&
      view?.winners.length &&
      points.at(-1)?.number !== table.moves
    ) {
      const share = view.winners.includes(this.seat) ? 1 / view.winners.length : 0;
      points.push({ number: table.moves, value: share });
    }
    if (!measure || points.length < 2) return null;
    const pins = own.key_moves.map(({ number }, index) => ({
      number,
      mark: `${index + 1}`,
      isBest: false,
    }));
    if (own.best_move) pins.unshift({ number: own.best_move.number, mark: STAR, isBest: true });
    return h(
      "figure",
      null,
      h("figcaption", null, t(`page_coach.review.${measure}.name`)),
      chances(measure, points, pins),
    );
  }

  /** @param {OwnReview} review @param {Moment} moment @param {string} mark @param {string} title */
  #moment({ views }, moment, mark, title) {
    const isBest = mark === STAR;
    const { code, seat } = this;
    const retry = async () =>
      enter(await call("try_again", { code, seat, move: moment.number }, tokenFor(code)));
    /** @param {Phrase[]} phrases */
    const told = (phrases) => phrases.map(say).join(" ");
    return h(
      "section.paper.moment",
      { key: moment.number, class: { best: isBest } },
      h("h2", null, h("span.moment-mark", null, mark), title),
      h("p", null, told(moment.played)),
      !isBest && h("p", null, h("strong", null, t("page_coach.review.instead"))),
      h(".position", null, this.position?.(views[moment.number], moment)),
      isBest
        ? h("p.moment-praise", null, told(moment.reasons))
        : [
            coachSays(
              h("p", null, h("strong", null, told(moment.advice))),
              h("p", null, told(moment.reasons)),
            ),
            !this.sight?.table.classroom &&
              button(t("page_coach.review.retry"), retry, { kind: "primary", icon: "undo" }),
          ],
    );
  }
}
