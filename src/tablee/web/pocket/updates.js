/** On a site: working offline, and letting a new release take over between games. */

import { release } from "./release.js";
import { report, status, watchers } from "./status.js";
import { activity } from "./transport.js";

const LOOK_AGAIN_MS = 200;

export async function keepUpToDate() {
  if (!release.folder || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  // The first time, after Python, whose files the browser then need not download twice.
  if (!workers.controller) await new Promise(oncePythonRuns);
  const registration = await workers.register("service-worker.js").catch(() => null);
  if (!registration) return;
  workers.ready.then(() => report({ isOfflineReady: true }));

  const takeOverIfIdle = () => {
    if (!registration.waiting || !registration.active || status.halt === "elsewhere") return;
    if (!status.halt) {
      const isHome = ["", "#", "#/"].includes(location.hash) && !document.querySelector("dialog");
      if (!isHome || (status.unkept && activity.hasChanged)) return;
      if (!status.isClaimed || activity.unanswered)
        return void setTimeout(takeOverIfIdle, LOOK_AGAIN_MS);
    }
    workers.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("take over");
  };
  const watch = () => registration.installing?.addEventListener("statechange", takeOverIfIdle);
  registration.addEventListener("updatefound", watch);
  addEventListener("hashchange", takeOverIfIdle);
  // An installed app may stay open for weeks, and a browser looks only when a page is opened.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  watch();
  takeOverIfIdle();
}

/** @param {(value: null) => void} resolve */
function oncePythonRuns(resolve) {
  const look = () => status.progress === null && resolve(null);
  watchers.add(look);
  look();
}
