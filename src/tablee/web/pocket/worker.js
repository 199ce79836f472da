/** The worker: Python, on files that the page hands to it. It fetches and stores nothing itself. */

import "./as-module-worker.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { channel } from "./channel.js";
import { DatabaseFile, unpack } from "./worker-files.js";

/**
 * @import {PyProxy} from "pyodide/ffi"
 * @import {PageMethods} from "./python.js"
 * @typedef {typeof METHODS} WorkerMethods
 */

const HOME = "https://pocket.invalid/"; // never asked: `fetch` is replaced
const DATA = "/data";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** `tablee.pocket.worker`, then its `Pocket`. @type {PyProxy} */
let python;

const METHODS = {
  /** @param {Record<string, Uint8Array<ArrayBuffer>>} parts */
  async start(parts) {
    const headers = { "content-type": "application/wasm" };
    self.fetch = async (url) => new Response(parts[String(url).slice(HOME.length)], { headers });
    pyodide = await loadPyodide({
      indexURL: HOME,
      createPyodideModule,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
    });
    for (const name of Object.keys(parts)) {
      if (name.endsWith(".tar")) unpack(pyodide.FS, parts[name], "/app");
      delete parts[name];
    }
    python = pyodide.runPython(`
      import sys, pathlib
      sys.path.insert(0, "/app")
      from tablee.pocket import kernel, worker
      kernel.install(pathlib.Path("/app/kernel"))
      worker
    `);
  },

  /** @param {Uint8Array} stored @returns {"newer" | "damaged" | undefined} Why it was set aside. */
  open(stored) {
    let file = new DatabaseFile(pyodide.FS, DATA, stored);
    const unfit = python.why_unfit(DATA);
    if (unfit) file = new DatabaseFile(pyodide.FS, DATA, new Uint8Array());
    python = python.Pocket(DATA, {
      keep: () => page("keep", file.takeChanges()),
      /** @param {string} work @param {PyProxy} job */
      compute: (work, job) => page("compute", work, job.toJs()),
      /** @param {number} subscription @param {string} message */
      tell: (subscription, message) => void page("tell", subscription, message),
      /** @param {number} subscription @param {number} status */
      close: (subscription, status) => void page("close", subscription, status),
    });
    return unfit;
  },

  /**
   * @param {[method: string, path: string, token: string, language: string, body: Uint8Array]} request
   * @returns {Promise<[status: number, type: string | undefined, content: Uint8Array<ArrayBuffer>]>}
   */
  request: async (...request) => plain(await python.request(...request)),
  /** @param {number} subscription @param {string} code @param {string} token */
  subscribe: async (subscription, code, token) => {
    await python.subscribe(subscription, code, token);
  },
  /** @param {number} subscription */
  unsubscribe: (subscription) => void python.unsubscribe(subscription),
  /** @param {Uint8Array} job @returns {Uint8Array} */
  runJob: (job) => plain(python.run_job(job)),
};

/** @type {ReturnType<typeof channel<PageMethods>>} */
const page = channel(/** @type {Worker} */ (/** @type {unknown} */ (self)), METHODS);

/** @param {PyProxy} proxy */
function plain(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}
