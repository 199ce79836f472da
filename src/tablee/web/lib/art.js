/** The pictures of `tablee.art`, which the server sends as sheets of symbols. */

import { readArt } from "../transport/index.js";
import { byId, h } from "./dom.js";
import { t } from "./words.js";

const SHEETS = ["common", "centim", "nain-jaune"];

/** The faces that anyone may choose. The others, and every card back, are earned on a journey. */
export const STARTING_FACES = (
  "lion elephant penguin koala monkey giraffe mouse whale " +
  "cow octopus sheep turtle bee crab hedgehog ladybird"
).split(" ");

/** @type {Promise<void> | null} */
let journeyArt = null;

/** @param {string} name @param {string} language */
async function readSheet(name, language) {
  const text = await readArt(name, language);
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

/** @param {string} language Card indices follow it. */
export async function loadArt(language) {
  const sheets = await Promise.all(SHEETS.map((sheet) => readSheet(sheet, language)));
  const sprites = byId("sprites");
  sprites.replaceChildren(...sheets, ...[...sprites.children].slice(SHEETS.length));
}

/** The map and the card backs to earn, which no first game needs. They hold no words. */
export function loadJourneyArt() {
  journeyArt ??= readSheet("journey", "fr").then(
    (sheet) => byId("sprites").append(sheet),
    (error) => {
      journeyArt = null;
      throw error;
    },
  );
  return journeyArt;
}

/**
 * The id of the picture on the back of a game's cards.
 * @param {string} game @param {string | null} [back] The one that the player chose, if any.
 */
export function backOf(game, back) {
  if (back) loadJourneyArt().catch(() => {}); // the next drawing asks again
  return `back-${back || game}`;
}

/** What a player's face is called, such as `lion` or a class's `lion-pink`. @param {string} face */
export function faceName(face) {
  const [figure, colour] = face.split("-");
  const name = t(`page_faces.${figure}`);
  return colour ? t(`page_faces.on.${colour}`, { name }) : name;
}

/** @param {string} back */
export function backName(back) {
  return t(`page_faces.back.${back}`);
}

/** @param {string} id @param {string} [classes] Such as `.card`. @param {object} [props] */
export function picture(id, classes = "", props = {}) {
  return h(
    `svg.picture${classes}`,
    { "aria-hidden": true, ...props },
    h("use", { href: `#${id}` }),
  );
}

/** @param {string} id @param {string} [label] Without one, a screen reader skips the card. */
export function card(id, label) {
  const named = label ? { role: "img", "aria-label": label, "aria-hidden": null } : {};
  return picture(id, ".card", named);
}
