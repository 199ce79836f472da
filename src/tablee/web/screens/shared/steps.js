/** A step of a journey: its words, its pictures, starting it, and the cheer when it is passed. */

import { go } from "../../lib/app.js";
import { backName, faceName, picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { allPlayers, changePlayer, introduce } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { JOURNEY, startLesson } from "./lesson-offer.js";
import { haveMet } from "./newcomers.js";
import { enter } from "./plan.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Player} from "../../lib/players.js"
 * @import {JourneyStep} from "../../transport/operations.js"
 */

/** @param {string} game @param {JourneyStep} step @param {"title" | "aim" | "tip"} part */
export function stepWords(game, step, part) {
  if (step.kind === "lesson") return t(`page_journey.lesson.${part}`);
  if (step.kind === "duel") return t(`page_journey.duel.${part}`, { name: speaker(step) });
  return t(`page_journey.${game.replace("-", "_")}.${step.id}.${part}`, { ...step.goal });
}

/** A duel's rival speaks for itself. @param {JourneyStep} step */
export function speaker({ kind, emblem }) {
  return kind === "duel" ? emblem[0].replace("face-", "") : undefined;
}

/** @param {JourneyStep} step */
export function emblem({ id, kind, emblem: pictures }) {
  const ids = pictures.length ? pictures : [`map-${kind}`];
  return h(
    "span.emblem",
    { "data-step": id, "data-count": ids.length },
    ids.map((one) => picture(one, isCard(one) ? ".card" : "")),
  );
}

/** @param {string} id */
function isCard(id) {
  return /^(card|centim|back)-/.test(id);
}

/** @param {string} game @param {JourneyStep} step @param {Player} player */
export async function startStep(game, step, player) {
  if (step.kind === "lesson") return startLesson(game, 1, JOURNEY);
  if (step.kind === "puzzles") return go(`/journey/${game}/${step.id}`);
  await introduce(player);
  enter(await call("start_challenge", { game, step: step.id, name: player.name }, player.token));
  haveMet(game, [player]);
}

/** @param {string} prize Such as `face-dragon`. @returns {{trait: "face" | "back", value: string, name: string}} */
export function readPrize(prize) {
  const [trait, value] = prize.split("-");
  return trait === "face"
    ? { trait, value, name: faceName(value) }
    : { trait: "back", value, name: backName(value) };
}

/** @param {string} prize */
export function prizePicture(prize) {
  return picture(prize, isCard(prize) ? ".prize-picture.tall" : ".prize-picture");
}

/** @param {string} prize @param {Player} player */
export function isWorn(prize, player) {
  const { trait, value } = readPrize(prize);
  return allPlayers().some((one) => one.token === player.token && one[trait] === value);
}

/** @param {string} prize @param {Player} player */
export function wear(prize, player) {
  const { trait, value } = readPrize(prize);
  return changePlayer({ [trait]: value }, player);
}

/** @param {string} game @param {JourneyStep} step @param {Player | null} player @param {Child} [more] */
export function passed(game, step, player, more) {
  const words = t(step.kind === "duel" ? "page_journey.duel_won" : "page_journey.won");
  return h(
    "section.verdict-card.won",
    null,
    prompt(words, { face: speaker(step), tone: "cheer" }),
    h(
      ".verdict-pictures",
      null,
      picture("map-star", ".big-star"),
      step.prize && player && prizeWon(step.prize, player),
      more,
    ),
    h(
      ".actions",
      null,
      button(t("page_journey.onward"), () => go(`/journey/${game}`), {
        kind: "primary.big",
        icon: "next",
        "data-focus": true,
        "data-point": true,
      }),
    ),
  );
}

/** @param {string} prize @param {Player} player */
function prizeWon(prize, player) {
  const worn = isWorn(prize, player);
  const words = t("page_journey.prize.earned", readPrize(prize));
  const label = h(
    "span",
    null,
    h("strong", null, words),
    h("small", null, t(worn ? "page_journey.prize.worn" : "page_journey.prize.wear")),
  );
  return button([prizePicture(prize), label], () => wear(prize, player), {
    kind: "prize-won",
    class: { worn },
    "data-say": words,
  });
}
