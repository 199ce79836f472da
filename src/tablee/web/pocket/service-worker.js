/** Serves one release from a cache that holds it whole or not at all. The build fills in `RELEASE`. */

/** @type {ServiceWorker & {registration: ServiceWorkerRegistration, clients: {claim(): Promise<void>}, skipWaiting(): void}} */
const worker = /** @type {never} */ (self);
/** @typedef {Event & {waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void, request: Request}} WorkerEvent */

const HOME = worker.registration.scope;
// The space ends the address, so that a copy in a folder below this one keeps its own caches.
const OURS = `tablee ${HOME} `;
const CACHE = OURS + RELEASE.id;
const PAGE = "index.html";

/** @param {string} type @param {(event: WorkerEvent) => void} listener */
const on = (type, listener) =>
  worker.addEventListener(type, /** @type {EventListener} */ (listener));

on("install", (event) => event.waitUntil(download()));
on("activate", (event) => event.waitUntil(takeOver()));
on("message", () => worker.skipWaiting());
on("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(HOME, "") || PAGE;
  if (event.request.method === "GET" && (name === PAGE || Object.hasOwn(RELEASE.files, name)))
    event.respondWith(answer(name, event.request));
});

async function download() {
  // A host may add to a page, so this one is known by the release that it names.
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.id) || !page.includes("</html>")) throw new Error("Another release");
  const cache = await caches.open(CACHE);
  try {
    const files = Object.entries(RELEASE.files);
    await cache.addAll(
      files.map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })),
    );
    const headers = { "content-type": "text/html; charset=utf-8" };
    await cache.put(PAGE, new Response(page, { headers }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} name @param {Request} request */
async function answer(name, request) {
  return (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
