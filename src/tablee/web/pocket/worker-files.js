/** The worker's files, which are all in memory. */

/**
 * @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem
 * @typedef {{size: number, blocks: Map<number, Uint8Array>}} Changes
 */

export const BLOCK = 4096; // a page of the database
const TAR_BLOCK = 512;

/** @param {FileSystem} fs @param {Uint8Array} tar Plain files alone. @param {string} folder */
export function unpack(fs, tar, folder) {
  const decoder = new TextDecoder();
  /** @param {number} start @param {number} length */
  const field = (start, length) =>
    decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  for (let header = 0; tar[header]; ) {
    const path = `${folder}/${field(header, 100)}`;
    const [start, size] = [header + TAR_BLOCK, Number.parseInt(field(header + 124, 12), 8)];
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, tar.subarray(start, start + size));
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

/** Notes which blocks are written, so that a move costs the same however many games are stored. */
export class DatabaseFile {
  /** @type {Set<number>} */
  #written = new Set();

  /** @param {FileSystem} fs @param {string} folder @param {Uint8Array} content */
  constructor(fs, folder, content) {
    const path = `${folder}/tablee.sqlite3`;
    fs.mkdirTree(folder);
    if (fs.analyzePath(path).exists) fs.unlink(path);
    fs.writeFile(path, content);
    /** Emscripten's own record of a file. */
    this.node = /** @type {MemoryFile} */ (/** @type {unknown} */ (fs.lookupPath(path, {}).node));
    const usual = this.node.stream_ops;
    this.node.stream_ops = {
      ...usual,
      write: (stream, buffer, offset, length, position, canOwn) => {
        for (let block = Math.floor(position / BLOCK); block * BLOCK < position + length; block++)
          this.#written.add(block);
        return usual.write(stream, buffer, offset, length, position, canOwn);
      },
    };
  }

  /** Since the last time. Not in the middle of a transaction. @returns {Changes} */
  takeChanges() {
    const { contents, usedBytes: size } = this.node;
    const blocks = new Map();
    for (const block of this.#written) {
      const start = block * BLOCK;
      if (start < size) blocks.set(block, contents.slice(start, Math.min(start + BLOCK, size)));
    }
    this.#written.clear();
    return { size, blocks };
  }
}

/**
 * @typedef {object} MemoryFile
 * @property {Uint8Array} contents
 * @property {number} usedBytes
 * @property {{write: (stream: unknown, buffer: unknown, offset: number, length: number, position: number, canOwn: boolean) => number}} stream_ops
 */
