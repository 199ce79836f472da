/**
 * `#/projector` chooses. `/sums/GRADE/SKILL` and `/lesson/ID` show; a class's code after either
 * leads back to that class.
 */

import { chooser } from "./chooser.js";
import { lessonShow, sumsShow } from "./shows.js";

/** @param {string} [what] @param {string[]} words */
export function open(what, ...words) {
  if (what === "sums") return sumsShow(words[0], words[1], exit(words[2]));
  if (what === "lesson") return lessonShow(words[0], exit(words[1]));
  return chooser();
}

/** @param {string} [code] */
function exit(code) {
  return code ? `/teach/${encodeURIComponent(code)}` : "/projector";
}
