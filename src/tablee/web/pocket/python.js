/** Starts Python in a worker, and does for it what only the page can. */

import { recall, remember } from "../lib/storage.js";
import { channel } from "./channel.js";
import { claim, Keeper, TakenOver } from "./keeper.js";
import { readPart, release } from "./release.js";
import { report, status } from "./status.js";

/**
 * @import {WorkerMethods} from "./worker.js"
 * @typedef {ReturnType<typeof channel<WorkerMethods>>} Python
 * @typedef {typeof METHODS} PageMethods
 */

const PARTS = ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip", "tablee.tar"];
const DOWNLOAD_SHARE = 0.85; // of the progress bar
const MOST_UNFINISHED_STARTS = 2;
const TAKES_OVER = "tablee.takes-over";

/** @type {Map<number, {tell: (message: string) => void, close: (status: number) => void}>} */
export const subscriptions = new Map();

const keeper = new Keeper();
let script = "";
let mayKeep = false;
let hasAskedToPersist = false;
/** @type {Worker | null} */
let running = null;

const METHODS = {
  /** @param {import("./worker-files.js").Changes} changes */
  async keep(changes) {
    if (!mayKeep) return;
    try {
      await keeper.keep(changes);
      if (status.unkept) report({ unkept: null });
    } catch (error) {
      return error instanceof TakenOver ? halt("elsewhere") : report({ unkept: "refused" });
    }
    // Only now that there is something to lose, since Firefox asks the player.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
  },

  /** In a worker of its own, which then gives its memory back. @param {string} work @param {Uint8Array} job */
  async compute(work, job) {
    /** @type {Worker | undefined} */
    let worker;
    try {
      const parts = await download(work === "printing" ? [...PARTS, "printing.tar"] : PARTS);
      worker = spawn(parts);
      /** @type {Python} */
      const python = channel(worker, {});
      const failure = new Promise((_, reject) => worker?.addEventListener("error", reject));
      const result = python("start", parts).then(() => python("runJob", job));
      return await Promise.race([result, /** @type {Promise<never>} */ (failure)]);
    } catch (error) {
      console.error(error);
      return undefined;
    } finally {
      worker?.terminate();
    }
  },

  /** @param {number} subscription @param {string} message */
  tell: (subscription, message) => subscriptions.get(subscription)?.tell(message),
  /** @param {number} subscription @param {number} status */
  close: (subscription, status) => subscriptions.get(subscription)?.close(status),
};

/** It never settles if Python cannot run in this tab: the status then says why. @returns {Promise<Python>} */
export async function start() {
  const takesOver = history.state === TAKES_OVER;
  if (takesOver) history.replaceState(null, "");
  if (!(await claim(takesOver, () => halt("elsewhere")))) return halt("elsewhere");
  report({ isClaimed: true });
  if ((recall("starts").unfinished ?? 0) >= MOST_UNFINISHED_STARTS) return halt("crashing");
  try {
    const total = PARTS.reduce((sum, name) => sum + release.sizes[name], 0) / DOWNLOAD_SHARE;
    const parts = await download(PARTS, (bytes) =>
      report({ progress: (status.progress ?? 0) + bytes / total }),
    );
    return await counted(() => run(parts));
  } catch (error) {
    console.error(error);
    return halt("failed");
  }
}

/** Starts afresh, from all that the other tab has stored. */
export function takeOver() {
  history.replaceState(TAKES_OVER, "");
  location.reload();
}

export function tryAgain() {
  remember("starts", {});
  location.reload();
}

export async function eraseAll() {
  await keeper.erase();
  location.reload();
}

/** @param {NonNullable<typeof status.halt>} why @returns {Promise<never>} */
export function halt(why) {
  running?.terminate();
  report({ halt: why });
  return new Promise(() => {});
}

/** @param {Record<string, Uint8Array<ArrayBuffer>>} parts */
async function run(parts) {
  if (status.halt) return halt(status.halt);
  running = spawn(parts);
  running.onerror = () => halt("failed");
  /** @type {Python} */
  const python = channel(running, METHODS);
  const starting = python("start", parts);
  // Where what is stored cannot be read or used, it is left as it is.
  const stored = await keeper.read().catch(({ name }) => String(name));
  await starting;
  const isRead = typeof stored !== "string";
  const unfit = await python("open", isRead ? stored : new Uint8Array());
  const unkept = isRead ? (unfit ?? null) : stored === "VersionError" ? "newer" : "refused";
  mayKeep = !unkept;
  report({ progress: null, unkept });
  return python;
}

/**
 * A browser that runs out of memory reloads the page, and would do so for ever.
 * @template Result @param {() => Promise<Result>} starting
 */
async function counted(starting) {
  const forget = () => remember("starts", {});
  remember("starts", { unfinished: (recall("starts").unfinished ?? 0) + 1 });
  addEventListener("pagehide", forget);
  try {
    return await starting();
  } finally {
    forget();
    removeEventListener("pagehide", forget);
  }
}

/** @param {string[]} names @param {(bytes: number) => void} [heard] */
async function download(names, heard) {
  const contents = await Promise.all(names.map((name) => readPart(name, heard)));
  return Object.fromEntries(names.map((name, index) => [name, contents[index]]));
}

/** @param {Record<string, Uint8Array<ArrayBuffer>>} parts */
function spawn(parts) {
  script ||= URL.createObjectURL(new Blob([parts["worker.js"]], { type: "text/javascript" }));
  return new Worker(script);
}
