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
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  sheet.onload = () =>
    document.body.append(Object.assign(document.createElement("script"), { src }));
  document.head.append(sheet);
}

start().catch((error) => dispatchEvent(new ErrorEvent("error", { error })));
