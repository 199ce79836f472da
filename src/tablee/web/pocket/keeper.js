/**
 * The database's file in IndexedDB, block by block. One tab holds it at a time. Not every page has
 * locks, so each write also checks that no other has come since this tab's last.
 *
 * Format 1: the store `blocks` has each block by its number, and `file` has `size` and `revision`.
 */

import { wait } from "../lib/time.js";
import { randomKey } from "../transport/repeats.js";
import { place } from "./release.js";
import { BLOCK } from "./worker-files.js";

const NAME = `tablee:${place}`;
const FORMAT = 1;
const CLAIM_TRIES = 15; // after a reload, the page that is gone may hold the lock for a moment
const BETWEEN_TRIES_MS = 100;

export class TakenOver extends Error {}

/**
 * Whether no other tab has the data, which is then this one's for as long as it is open.
 * @param {boolean} takesOver @param {() => void} lost @returns {Promise<boolean>}
 */
export async function claim(takesOver, lost) {
  if (!navigator.locks) return true;
  // Counted tries and not a deadline, which a slow device could miss with the lock free.
  for (let tries = 0; tries < CLAIM_TRIES; tries++) {
    if (await tryToHold(takesOver ? { steal: true } : { ifAvailable: true }, lost)) return true;
    await wait(BETWEEN_TRIES_MS);
  }
  return false;
}

/** @param {LockOptions} options @param {() => void} lost @returns {Promise<boolean>} */
function tryToHold(options, lost) {
  return new Promise((resolve) => {
    let isHeld = false;
    navigator.locks
      .request(NAME, options, (lock) => {
        isHeld = lock !== null;
        resolve(isHeld);
        return isHeld && new Promise(() => {});
      })
      .catch(({ name }) => (isHeld ? lost() : resolve(name === "SecurityError")));
  });
}

export class Keeper {
  /** The one that this tab last read or wrote. @type {string | undefined} */
  #revision;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** What the browser has refused so far goes with the next change. @type {Map<number, Uint8Array>} */
  #unkept = new Map();

  /** The whole file. It writes nothing, so that a full disk hides no game. */
  async read() {
    const { file, blocks, done } = await this.#begin("readonly");
    const [size, revision] = [file.get("size"), file.get("revision")];
    const [numbers, contents] = [blocks.getAllKeys(), blocks.getAll()];
    await done;
    this.#revision = revision.result;
    const whole = new Uint8Array(size.result ?? 0);
    for (const [index, number] of numbers.result.entries())
      whole.set(contents.result[index], Number(number) * BLOCK);
    return whole;
  }

  /** All of it or none. @param {import("./worker-files.js").Changes} changes */
  async keep({ size, blocks: changed }) {
    for (const [number, content] of changed) this.#unkept.set(number, content);
    const { file, blocks, done } = await this.#begin("readwrite");
    const [latest, revision] = [file.get("revision"), randomKey()];
    latest.onsuccess = () => {
      if (latest.result !== this.#revision) return;
      for (const [number, content] of this.#unkept) blocks.put(content, number);
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      file.put(size, "size");
      file.put(revision, "revision");
    };
    await done;
    if (latest.result !== this.#revision) throw new TakenOver();
    this.#revision = revision;
    this.#unkept.clear();
  }

  async erase() {
    const { file, blocks, done } = await this.#begin("readwrite");
    file.clear();
    blocks.clear();
    await done;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const database = this.#database ?? (await open());
    this.#database = null; // until this has worked: a browser may drop the connection
    const transaction = database.transaction(["file", "blocks"], mode, {
      durability: "strict",
    });
    const done = new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => {
        this.#database = database;
        resolve(null);
      };
    });
    return {
      file: transaction.objectStore("file"),
      blocks: transaction.objectStore("blocks"),
      done,
    };
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, FORMAT);
    opening.onupgradeneeded = () => {
      for (const store of ["file", "blocks"]) opening.result.createObjectStore(store);
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}
