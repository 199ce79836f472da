/** The edition that has no server: the application runs in a worker. */

import { halt, start, subscriptions } from "./python.js";
import { qrCodes } from "./qr-codes.js";
import { readPart, release } from "./release.js";
import { report, status } from "./status.js";

/** @type {Record<number, "revoked" | "gone" | undefined>} */
const FINAL = { 401: "revoked", 404: "gone" };
const RESUBSCRIBE_MS = 500;

/** @type {(python: ReturnType<typeof start>) => void} */
let begin;
/** @type {ReturnType<typeof start>} */
const started = new Promise((resolve) => {
  begin = resolve;
});
let hasBegun = false;
let subscribed = 0;

/** What a reload would cut short, or lose if the browser keeps nothing. */
export const activity = { unanswered: 0, hasChanged: false };

/** Not before the first screen has what it needs, unless that screen needs Python. */
export function startPython() {
  if (!hasBegun) begin(start());
  hasBegun = true;
}

/** @type {import("../transport/edition.js").Transport} */
export const pocket = {
  async connect() {
    const { games, max_name_length: maxNameLength } = release.catalogue;
    const whenStarted = () => (status.progress === null ? null : started);
    const keepsNothing = () => status.unkept !== null;
    const facts = { games, maxNameLength, ownsData: true, hasServer: false };
    return { ...facts, source: release.source, whenStarted, keepsNothing, qrCodes };
  },

  async request(method, path, { body, token, language } = {}) {
    const given = body == null || body instanceof Blob ? body : JSON.stringify(body);
    activity.unanswered++;
    activity.hasChanged ||= method.toUpperCase() !== "GET";
    const content = new Uint8Array(await new Blob(given ? [given] : []).arrayBuffer());
    const address = path.replace(/^\/?/, "/");
    const python = await awaited();
    const [status, type, answer] = await python(
      "request",
      method.toUpperCase(),
      address,
      token ?? "",
      language ?? "",
      content,
    ).catch(failed);
    activity.unanswered--;
    if (type === "application/json")
      return { status, body: JSON.parse(new TextDecoder().decode(answer)) };
    return { status, body: type ? new Blob([answer], { type }) : null };
  },

  subscribe(code, token, listener) {
    const number = ++subscribed;
    let endNext = () => {};
    const subscribing = awaited().then(async (python) => {
      await python("subscribe", number, code, token ?? "").catch(failed);
      return python;
    });
    const end = () => {
      if (subscriptions.delete(number)) subscribing.then((python) => python("unsubscribe", number));
    };
    subscriptions.set(number, {
      tell: (message) => listener.message(JSON.parse(message)),
      close(status) {
        end();
        if (!FINAL[status]) {
          const retry = setTimeout(() => {
            endNext = pocket.subscribe(code, token, listener);
          }, RESUBSCRIBE_MS);
          endNext = () => clearTimeout(retry);
        }
        listener.lost(FINAL[status] ?? "offline");
      },
    });
    return () => {
      end();
      endNext();
    };
  },

  asset: async (path) => new TextDecoder().decode(await readPart(path.slice(1))),
  address: (path) => new URL(`.${path}`, location.href).href,
};

function awaited() {
  startPython();
  if (status.progress !== null) report({ isAwaited: true });
  return started;
}

/** Python answers every request, even with a refusal: this is the worker's end. @param {unknown} error */
function failed(error) {
  console.error(error);
  return halt("failed");
}
