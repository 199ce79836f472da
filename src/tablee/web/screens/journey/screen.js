/** `#/journey/GAME`: the player's map. `#/journey/GAME/STEP`: one of its rounds of puzzles. */

import { isOffered } from "../../games/index.js";
import { go, openDialog } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { choosePlayer, currentPlayer } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import {
  emblem,
  isWorn,
  prizePicture,
  readPrize,
  speaker,
  startStep,
  stepWords,
  wear,
} from "../shared/steps.js";
import { askingWho } from "../shared/who.js";
import { map } from "./map.js";
import { openRound } from "./puzzle-round.js";

/**
 * @import {Player} from "../../lib/players.js"
 * @import {Journey, JourneyStep} from "../../transport/operations.js"
 */

/** @param {string} [game] @param {string} [stepId] */
export async function open(game = "", stepId = "") {
  const player = currentPlayer() && (await choosePlayer());
  if (!player) return askingWho();
  const { journeys } = await call("see_journeys", {}, player.token);
  if (!Object.hasOwn(journeys, game) || !isOffered(game)) {
    location.replace("#/");
    return { render: () => null };
  }
  const step = journeys[game].steps.find(({ id }) => id === stepId);
  if (step?.puzzles && step.state !== "locked") return openRound(game, step, step.puzzles, player);
  return new MapScreen(game, journeys[game], player);
}

class MapScreen {
  #hasScrolled = false;

  /** @param {string} game @param {Journey} journey @param {Player} player */
  constructor(game, journey, player) {
    this.game = game;
    this.journey = journey;
    this.player = player;
  }

  render() {
    const { game, journey } = this;
    const done = journey.steps.filter(({ state }) => state === "done").length;
    const progress = t("page_journey.progress", { done, count: journey.steps.length });
    const face = (currentPlayer() ?? this.player).face;
    return framed(
      ".journey",
      h(
        ".journey-head",
        null,
        h("h1", null, t("page_journey.title", { game: t(`common.game.${game}`) })),
        h("span.tally", { role: "img", "aria-label": progress }, picture("map-star"), done),
        button([picture("map-puzzles"), t("page_journey.practice")], () => go(`/puzzles/${game}`)),
        button(t("page_puzzles.daily"), () => go("/puzzles/daily"), { icon: "bulb" }),
      ),
      this.#coach(),
      map(game, journey, face, (step) => this.#touch(step)),
      this.#treasures(),
    );
  }

  drawn() {
    if (this.#hasScrolled) return;
    this.#hasScrolled = true;
    // After the new screen has been scrolled to its top.
    queueMicrotask(() => {
      const walker = document.querySelector(".walker");
      const isLow = (walker?.getBoundingClientRect().bottom ?? 0) > innerHeight * 0.7;
      if (isLow) walker?.scrollIntoView({ block: "center" });
    });
  }

  #coach() {
    const { game, journey } = this;
    const next = journey.steps.find(({ id }) => id === journey.next);
    const aim = next ? stepWords(game, next, "aim") : t("page_journey.finished");
    return h(
      ".journey-coach",
      null,
      prompt(aim, { face: next && speaker(next) }),
      next &&
        button(t("page_journey.start"), () => this.#touch(next), {
          kind: "primary",
          icon: "play",
          "data-focus": true,
        }),
    );
  }

  /** @param {JourneyStep} step */
  #touch(step) {
    return step.state === "locked" ? this.#notYet(step) : startStep(this.game, step, this.player);
  }

  /** A look at what lies ahead. @param {JourneyStep} step */
  #notYet(step) {
    const { prize } = step;
    const words = () =>
      prize ? t("page_journey.prize.not_yet", readPrize(prize)) : t("page_journey.not_yet");
    openDialog({
      title: () => stepWords(this.game, step, "title"),
      body: () =>
        h(
          ".verdict-card.ahead",
          null,
          h(".verdict-pictures", null, emblem(step), prize && prizePicture(prize)),
          prompt(words(), { face: speaker(step) }),
        ),
    });
  }

  /** Every prize is on show from the start. Those that are earned are put on with a tap. */
  #treasures() {
    const { player } = this;
    const shelf = this.journey.steps.flatMap((step) => {
      const { prize, state } = step;
      if (!prize) return [];
      const { name } = readPrize(prize);
      const isEarned = state === "done";
      const parts = [prizePicture(prize), !isEarned && picture("map-lock", ".treasure-lock")];
      return button(parts, () => (isEarned ? wear(prize, player) : this.#notYet(step)), {
        kind: "treasure",
        key: prize,
        class: { ahead: !isEarned },
        "aria-label": isEarned ? name : t("page_journey.prize.ahead", { name }),
        "aria-current": isWorn(prize, player) || null,
      });
    });
    return h(
      "section.paper.treasures",
      null,
      h("h2", null, t("page_journey.prize.all")),
      h(".actions", null, shelf),
    );
  }
}
