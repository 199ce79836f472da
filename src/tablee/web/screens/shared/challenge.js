/** A journey's challenge at the table: its goal, then how it went. The application decides that. */

import { announce } from "../../lib/announce.js";
import { focusNext, go } from "../../lib/app.js";
import { card, picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { confetti } from "../../lib/motion.js";
import { choosePlayer, playerAt } from "../../lib/players.js";
import { sound } from "../../lib/sound.js";
import { styled, t } from "../../lib/words.js";
import { avatar } from "../../table/players.js";
import { call } from "../../transport/index.js";
import { passed, speaker, startStep, stepWords } from "./steps.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Session} from "../../table/session.js"
 * @import {GameMove, Goal, JourneyStep} from "../../transport/operations.js"
 */

/** The challenges missed since the page was loaded: the hand then shows the way. @type {Set<string>} */
const missed = new Set();

export class Challenge {
  #isTold = false;

  /** @param {Session} session */
  static async open(session) {
    const { game, challenge } = session.table;
    const { journeys } = await call("see_journeys", {});
    const [step] = journeys[game].steps.filter(({ id }) => id === challenge);
    return new Challenge(session, step);
  }

  /** @param {Session} session @param {JourneyStep} step */
  constructor(session, step) {
    this.session = session;
    this.step = step;
    this.game = session.table.game;
    const { goal } = step;
    if (goal?.kind === "exactly" || goal?.kind === "at_least") session.aim = goal.number;
    const way = missed.has(step.id) ? step.solution : [];
    const leads = way.flatMap((move) => ("card" in move && move.card) || []);
    if (step.kind === "challenge") session.leads = leads;
  }

  /** Once the last move has been shown. */
  get #outcome() {
    const { acting, present } = this.session;
    return acting ? null : present.table.attempt?.outcome;
  }

  get #player() {
    const { you } = this.session.state;
    return playerAt(you, you.seats[0]);
  }

  strip() {
    const { step, session } = this;
    if (step.kind === "duel" || !step.goal || this.#outcome) return null;
    const aim = stepWords(this.game, step, "aim");
    return h(
      ".step-goal",
      { "data-say": aim },
      h("span.goal-picture", { "aria-hidden": true }, goalPicture(step.goal)),
      h("p", null, aim),
      turnsLeft(step.turns ?? 0, session.table.attempt?.turns_left ?? 0),
    );
  }

  outcome() {
    const outcome = this.#outcome;
    if (!outcome) return null;
    this.#tell(outcome);
    const scores = this.step.kind === "duel" && this.#scores();
    const { game, step } = this;
    return outcome === "won" ? passed(game, step, this.#player, scores) : this.#missed(scores);
  }

  /** @param {"won" | "missed"} outcome */
  #tell(outcome) {
    if (this.#isTold) return;
    this.#isTold = true;
    if (outcome === "missed") missed.add(this.step.id);
    queueMicrotask(() => {
      announce(t(`page_journey.${this.step.kind === "duel" ? "duel_" : ""}${outcome}`));
      focusNext();
      if (outcome === "missed") return;
      sound("win");
      confetti();
    });
  }

  #scores() {
    const { totals } = this.session.driver.outcome();
    const sides = this.session.table.seats.map((seat, index) =>
      h("li", null, avatar(seat, index + 1), h("bdi.unseen", null, seat.name), totals[index]),
    );
    return h("ul.duel-scores", null, sides);
  }

  /** @param {Child} scores A duel's. */
  #missed(scores) {
    const { game, step } = this;
    const retry = async () => {
      const player = this.#player ?? (await choosePlayer());
      if (player) await startStep(game, step, player);
    };
    const words = scores
      ? t("page_journey.duel_missed")
      : t("page_journey.missed_tip", { tip: stepWords(game, step, "tip") });
    return h(
      "section.verdict-card.missed",
      null,
      prompt(words, { face: speaker(step) }),
      h(".verdict-pictures", null, scores || clue(step.solution)),
      h(
        ".actions",
        null,
        button(t("page_journey.retry"), retry, {
          kind: "primary.big",
          icon: "undo",
          "data-focus": true,
          "data-point": true,
        }),
        button([picture("map-flag"), t("page_journey.to_map")], () => go(`/journey/${game}`)),
      ),
    );
  }
}

/** The goal, for a child who cannot read. @param {Goal} goal @returns {Child} */
function goalPicture({ kind, number, cards }) {
  const figure = h("strong", null, number);
  switch (kind) {
    case "exactly":
    case "at_least":
      return [picture("map-flag"), figure];
    case "lay":
      return upTo(number).map(() => h("span.outline"));
    case "boxes":
      return [cards.map((one) => card(`card-${one}`)), picture("chip-5")];
    case "owe":
      return [picture("chip-1"), figure];
    default:
      return picture("trophy");
  }
}

/** @param {number} turns @param {number} left */
function turnsLeft(turns, left) {
  if (turns < 2) return null;
  return h(
    "span.turns-left",
    { role: "img", "aria-label": t("page_journey.turns", { count: left }) },
    upTo(turns).map((turn) => h("span", { class: { used: turn <= turns - left } }, turn)),
  );
}

/** How a winning way begins: its first turn, card by card. @param {GameMove[]} solution */
function clue(solution) {
  const [first] = solution;
  const pause = solution.findIndex((move) => "card" in move && !move.card);
  const run = solution.slice(0, pause < 0 ? undefined : pause);
  const cards =
    "add" in first
      ? [
          first.add.map((one) => marked("add", one, icon("plus"))),
          first.tap.map((one) => marked("tap", one, icon("plus"))),
          first.bid && marked("bid", first.bid, picture("token")),
          first.discard.map((one) => marked("discard", one, icon("bin"))),
        ]
      : run.map((move, index) => "card" in move && laid(move, index + 1));
  return h("ol.clue", { "aria-label": t("page_journey.clue") }, cards);
}

/** @param {string} use @param {number} value @param {Child} sign */
function marked(use, value, sign) {
  const label = t(`page_journey.mark.${use}`, { card: value });
  return h(`li.clue-${use}`, null, card(`centim-blue-${value}`, label), h("span", null, sign));
}

/** @param {{card: string | null, announced: boolean}} move @param {number} place */
function laid({ card: one, announced }, place) {
  const label = t(`page_journey.mark.${announced ? "announce" : "lay"}`, {
    card: styled(one, "card"),
  });
  const sign = announced ? picture("chip-5") : place;
  return h("li", null, card(`card-${one}`, label), h("span", { "aria-hidden": true }, sign));
}
