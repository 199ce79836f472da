/** Finding a move's events, and putting them into words. */

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @import {GameEvent} from "../transport/operations.js" */

/** @param {GameEvent[]} events */
export function sentences(events) {
  return events.flatMap((event) => event.say.map(say));
}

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

/**
 * @template {GameEvent["kind"]} Kind
 * @param {GameEvent[]} events @param {Kind[]} kinds
 */
export function ofKind(events, ...kinds) {
  const found = events.filter((event) => kinds.some((kind) => kind === event.kind));
  return /** @type {Extract<GameEvent, {kind: Kind}>[]} */ (found);
}
