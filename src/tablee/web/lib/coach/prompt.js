/** One short sentence from a character. It is read aloud when it appears, and again from its face. */

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { withNames } from "../names.js";
import { hasVoice, sayAloud } from "../speech.js";
import { t } from "../words.js";
import { coachFace } from "./voice.js";

/**
 * @param {string} text
 * @param {object} [options]
 * @param {string} [options.face] A character's name.
 * @param {"nudge" | "cheer"} [options.tone]
 * @param {string} [options.spoken] What is read in its place; nothing, if it is empty.
 * @param {(string | null)[]} [options.names] Those that it may hold, which are not to be translated.
 * @param {import("../dom.js").Child} [options.more] Goes in the bubble, after the sentence.
 */
export function prompt(text, { face, tone, spoken = text, names = [], more } = {}) {
  const portrait = coachFace(face);
  const replay = {
    type: "button",
    "aria-label": t("page.voice.again"),
    onclick: () => sayAloud(spoken || text, { topic: "prompt", asked: true }),
  };
  return h(
    ".saying",
    { "data-say": spoken || null, "data-tone": tone },
    hasVoice() ? h("button.replay", replay, portrait, icon("speaker")) : portrait,
    h(".saying-words", null, h("p.prompt", null, withNames(text, names)), more),
  );
}
