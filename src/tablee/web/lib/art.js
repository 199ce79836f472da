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

/** Sheets that no first game needs, by the pictures that call for them. They hold no words. */
const LATER_SHEETS = { journey: /^(map-|back-(?!centim|nain))/, secrets: /^secret-/ };
/** @type {Set<string>} */
const askedFor = new Set();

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

/** @param {string} id */
function loadSheetOf(id) {
  for (const [name, pictures] of Object.entries(LATER_SHEETS)) {
    if (askedFor.has(name) || !pictures.test(id)) continue;
    askedFor.add(name);
    readSheet(name, "fr").then(
      (sheet) => byId("sprites").append(sheet),
      () => askedFor.delete(name), // the next drawing asks again
    );
  }
}

/**
 * The id of the picture on the back of a game's cards.
 * @param {string} game @param {string | null} [chosen] One that the player has earned.
 */
export function backOf(game, chosen) {
  return `back-${chosen || game}`;
}

/** Centim's own back reads 100. @param {string | null | undefined} chosen @param {number} goal */
export function centimBack(chosen, goal) {
  return backOf(goal === 100 ? "centim" : "centim-any-goal", chosen);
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
  loadSheetOf(id);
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
