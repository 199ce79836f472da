/** First names in a sentence. */

import { h } from "./dom.js";

/** A sentence whose names a browser will not translate. @param {string} text @param {(string | null)[]} names */
export function withNames(text, names) {
  const escaped = names.flatMap((name) => name?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") || []);
  if (!escaped.length) return [text];
  const any = escaped.sort((a, b) => b.length - a.length).join("|");
  // What is between the names, the sign before one, and the name, in turn.
  const parts = text.split(new RegExp(`(^|\\P{L})(${any})(?!\\p{L})`, "u"));
  return parts.flatMap((part, index) => {
    if (index % 3 === 1) return [];
    return index % 3 ? h("bdi", null, part) : part + (parts[index + 1] ?? "");
  });
}

/** A second Léa is shown as "Léa (4)". @param {string | null} shown */
export function plainName(shown) {
  return (shown ?? "").replace(/ \(\d\)$/, "");
}
