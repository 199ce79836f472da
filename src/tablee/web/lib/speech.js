/** Reads aloud, with a voice of the device itself: any other would send the words away. */

import { settings } from "./settings.js";
import { language, t } from "./words.js";

const RATE = 0.95;
// Apple lists its joke voices among the others.
const PLAIN = /^(Audrey|Thomas|Amélie|Samantha|Daniel|Karen)/;
const FRESH_MS = 12_000; // a prompt that comes back sooner is not read again

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** Kept, as some browsers forget an utterance's end. @type {{topic: string, utterance: SpeechSynthesisUtterance} | null} */
let current = null;
/** The latest text of each topic. @type {Map<string, string>} */
const waiting = new Map();
/** When each prompt was last on show. @type {Map<string, number>} */
const seen = new Map();
/** @type {string[]} */
let onShow = [];

/** @param {() => void} listener A browser finds its voices after the page has started. */
export function prepareSpeech(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
  voice();
  // iOS is mute until it has spoken during a tap.
  addEventListener("click", () => current || sayAloud(" "), { once: true, capture: true });
}

function voice() {
  const own = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.toLowerCase().startsWith(language()),
  );
  const region = navigator.languages.find((tag) => tag.startsWith(`${language()}-`));
  const local = own.filter(({ lang }) => lang.replace("_", "-") === region);
  const nearest = local.length ? local : own;
  return (
    own.find((one) => one.default) ?? nearest.find(({ name }) => PLAIN.test(name)) ?? nearest[0]
  );
}

export function hasVoice() {
  return voice() !== undefined;
}

/**
 * It cuts short an earlier text of the same topic, and waits for one of another.
 * @param {string} text
 * @param {{topic?: string, asked?: boolean}} [options] What is `asked` for is read at once, whatever the setting.
 */
export function sayAloud(text, { topic = "call", asked = false } = {}) {
  if (!text || document.hidden || !(asked || settings.voice) || !hasVoice()) return;
  if (asked) hush();
  waiting.delete(topic);
  waiting.set(topic, text);
  if (!current || current.topic === topic || !synthesis?.speaking) readNext();
}

export function hush() {
  waiting.clear();
  readNext();
}

function readNext() {
  const wasSpeaking = current !== null;
  current = null;
  if (wasSpeaking) synthesis?.cancel();
  const [next] = waiting;
  const chosen = voice();
  if (!next || !chosen) return;
  const [topic, text] = next;
  waiting.delete(topic);
  const utterance = new SpeechSynthesisUtterance(text.replace(/▢/g, t("page.voice.blank")));
  const ended = () => {
    if (current?.utterance !== utterance) return;
    current = null;
    readNext();
  };
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: RATE });
  Object.assign(utterance, { onend: ended, onerror: ended });
  current = { topic, utterance };
  synthesis?.speak(utterance);
}

/** Reads the `data-say` of whatever has just appeared. @param {ParentNode} scope */
export function sayWhatIsNew(scope) {
  if (!hasVoice()) return;
  const now = performance.now();
  for (const [text, time] of seen) if (now - time > FRESH_MS) seen.delete(text);
  for (const text of onShow) seen.set(text, now);
  onShow = [...scope.querySelectorAll("[data-say]")].map(
    (one) => one.getAttribute("data-say") ?? "",
  );
  if (!onShow.length) waiting.delete("prompt");
  sayAloud(onShow.filter((text) => !seen.has(text)).join(" "), { topic: "prompt" });
}
