/** How the application in the worker is doing, for the notices to show. */

export const status = {
  /** How much of the start is done, from 0 to 1; `null` once it runs. @type {number | null} */
  progress: 0,
  /** A player has asked for something that must wait for the start. */
  isAwaited: false,
  /** No other tab is using the data. */
  isClaimed: false,
  /** Why it cannot run in this tab. @type {"elsewhere" | "crashing" | "failed" | null} */
  halt: null,
  /** Why it runs and nothing is kept. @type {"refused" | "newer" | "damaged" | null} */
  unkept: null,
  isOfflineReady: false,
};

/** @type {Set<() => void>} */
export const watchers = new Set();

/** @param {Partial<typeof status>} changes */
export function report(changes) {
  Object.assign(status, changes);
  for (const watcher of watchers) watcher();
}
