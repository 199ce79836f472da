/** Finding a move's events, and putting them into words. */

import { say } from "../lib/words.js";

/** @import {GameEvent} from "../transport/operations.js" */

/** @param {GameEvent[]} events */
export function sentences(events) {
  return events.flatMap((event) => event.say.map(say));
}

/**
 * @template {GameEvent["kind"]} Kind
 * @param {GameEvent[]} events @param {Kind[]} kinds
 */
export function ofKind(events, ...kinds) {
  const found = events.filter((event) => kinds.some((kind) => kind === event.kind));
  return /** @type {Extract<GameEvent, {kind: Kind}>[]} */ (found);
}
