/**
 * The database's file in IndexedDB, block by block. One tab holds it at a time, and each write
 * checks that it still does: locks only tell whether another tab is there, and not every page has them.
 *
 * Format 1: the store `blocks` has each block by its number, and `file` has `size` and `holder`.
 */

import { randomKey } from "../transport/repeats.js";
import { place } from "./release.js";
import { BLOCK } from "./worker-files.js";

const NAME = `tablee:${place}`;
const FORMAT = 1;
const LEAVING_MS = 1000; // after a reload, the page that is gone may hold the lock for a moment

export class TakenOver extends Error {}

/**
 * Whether no other tab has the data, which is then this one's for as long as it is open.
 * @param {boolean} takesOver @param {() => void} lost @returns {Promise<boolean>}
 */
export function claim(takesOver, lost) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    let isHeld = false;
    const hold = () => {
      isHeld = true;
      resolve(true);
      return new Promise(() => {});
    };
    const options = takesOver ? { steal: true } : { signal: AbortSignal.timeout(LEAVING_MS) };
    navigator.locks
      .request(NAME, options, hold)
      .catch(({ name }) => (isHeld ? lost() : resolve(name === "SecurityError")));
  });
}

export class Keeper {
  #tab = randomKey();
  /** @type {IDBDatabase | null} */
  #database = null;
  /** What the browser has refused so far goes with the next change. @type {Map<number, Uint8Array>} */
  #unkept = new Map();

  /** The whole file. From now on, no other tab can write to it. */
  async take() {
    const { file, blocks, done } = await this.#begin();
    file.put(this.#tab, "holder");
    const [size, numbers, contents] = [file.get("size"), blocks.getAllKeys(), blocks.getAll()];
    await done;
    const whole = new Uint8Array(size.result ?? 0);
    for (const [index, number] of numbers.result.entries())
      whole.set(contents.result[index], Number(number) * BLOCK);
    return whole;
  }

  /** All of it or none. @param {import("./worker-files.js").Changes} changes */
  async keep({ size, blocks: changed }) {
    for (const [number, content] of changed) this.#unkept.set(number, content);
    const { file, blocks, done } = await this.#begin();
    const holder = file.get("holder");
    let isOurs = true;
    holder.onsuccess = () => {
      isOurs = holder.result === this.#tab;
      if (!isOurs) return;
      for (const [number, content] of this.#unkept) blocks.put(content, number);
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      file.put(size, "size");
    };
    await done;
    if (!isOurs) throw new TakenOver();
    this.#unkept.clear();
  }

  async erase() {
    const { file, blocks, done } = await this.#begin();
    file.clear();
    blocks.clear();
    await done;
  }

  async #begin() {
    const database = this.#database ?? (await open());
    this.#database = null; // until this has worked: a browser may drop the connection
    const transaction = database.transaction(["file", "blocks"], "readwrite", {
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
