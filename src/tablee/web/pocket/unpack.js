/** On a site, the page's script and styles come gzipped, since a host may compress nothing. */

import { readPart } from "./release.js";

/** @param {string} name @param {string} type */
async function unpacked(name, type) {
  return URL.createObjectURL(new Blob([await readPart(name)], { type: `${type};charset=utf-8` }));
}

async function start() {
  const [href, src] = await Promise.all([
    unpacked("page.css", "text/css"),
    unpacked("page.js", "text/javascript"),
  ]);
  await load(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  await load(Object.assign(document.createElement("script"), { src }));
  if (page.tablee === early) throw new Error("The page's script did not run.");
}

/** @param {HTMLElement} element */
function load(element) {
  return new Promise((loaded, failed) => {
    document.head.append(Object.assign(element, { onload: loaded, onerror: failed }));
  });
}

const started = start();
started.catch((error) => dispatchEvent(new ErrorEvent("error", { error })));

// A program may call this as soon as the document has loaded. The page's script puts its own here.
const early = {
  /** @param {unknown[]} asked @returns {Promise<unknown>} */
  request: (...asked) => started.then(() => page.tablee.request(...asked)),
};
const page = Object.assign(window, { tablee: early });
