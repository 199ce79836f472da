/** Sentences, from the same catalogues and with the same styles as `locales/phrase.py`. */

import { readWords, wording } from "../transport/index.js";

/** @import {Phrase} from "../transport/operations.js" */

/** @type {Record<string, string>} */
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @typedef {Record<string, string | {one: string, other: string}>} Entries */

/** @type {Entries} */
let entries = {};
/** By language. @type {Record<string, Entries> | undefined} */
let classAndLab;
let current = "fr";

export function language() {
  return current;
}

/** @param {string} wanted */
export async function loadWords(wanted) {
  entries = JSON.parse(await readWords(wanted));
  current = wanted;
  document.documentElement.lang = wanted;
  Object.assign(wording, { language: wanted, unreachable: t("page.unreachable") });
}

export async function loadClassAndLabWords() {
  classAndLab ??= JSON.parse(await readWords("class-and-lab"));
}

/** @param {string} key @param {Record<string, unknown>} [figures] @returns {string} */
export function t(key, figures = {}) {
  const entry = entries[key] ?? classAndLab?.[current][key];
  if (entry === undefined) throw new Error(`No sentence for ${key}`);
  const isOne = () => new Intl.PluralRules(current).select(Number(figures.count)) === "one";
  const template = typeof entry === "string" ? entry : entry[isOne() ? "one" : "other"];
  return template.replace(/\{(\w+)(?::([^}]+))?\}/g, (_, name, style) =>
    styled(figures[name], style),
  );
}

/** @param {Phrase} phrase */
export function say(phrase) {
  return t(phrase.key, phrase.figures);
}

/** @param {unknown} value @param {string} [style] @returns {string} */
export function styled(value, style) {
  const items = Array.isArray(value) ? value : [];
  const text = String(value);
  switch (style) {
    case "list":
    case "or": {
      const first = items.map((item) => styled(item));
      const last = first.pop() ?? "";
      return first.length ? t(`common.${style}`, { first: first.join(", "), last }) : last;
    }
    case "sum":
      return items.join(" + ");
    case "card":
      // The variation selector keeps a phone from drawing the suit as an emoji.
      return `${t(`common.index.${text.slice(0, -1)}`)}${SUITS[text.slice(-1)]}\ufe0e`;
    case "cards":
      return items.map((card) => styled(card, "card")).join(" ");
    case "rank":
      return t(`common.rank.${text}`);
    case "02":
      return text.padStart(2, "0");
  }
  if (typeof value === "object" && value) return say(/** @type {Phrase} */ (value));
  if (typeof value === "number") return number(value, style);
  // Isolated, or a right-to-left name would drag the figures beside it along.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {number} value @param {string} [style] `.1f` or `.0%`, as in Python. */
function number(value, style) {
  const [, digits, kind] = style?.match(/^\.(\d)([f%])$/) ?? [];
  if (!kind) return value.toLocaleString(current, { useGrouping: false });
  return value.toLocaleString(current, {
    style: kind === "%" ? "percent" : "decimal",
    minimumFractionDigits: Number(digits),
    maximumFractionDigits: Number(digits),
  });
}
