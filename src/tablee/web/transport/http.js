/** The edition that has a server. Every address is relative, so it works under any path prefix. */

import { TableSocket } from "./socket.js";

/** Proves that this page is on the server's own machine. @type {string | null} */
let hostKey = null;
/** Opens one teacher's classes, from anywhere. @type {string | null} */
let teacherKey = null;

/** @param {string | null} key */
function useTeacherKey(key) {
  teacherKey = key;
}

/** @type {import("./edition.js").Transport} */
export const http = {
  async connect() {
    /** @type {import("./operations.js").ServerInfo} */
    const info = JSON.parse(await http.asset("/api/server"));
    if (info.own_origins.includes(location.origin)) {
      const answer = await fetch(`http://127.0.0.1:${info.key_port}/`).catch(() => null);
      hostKey = answer?.ok ? (await answer.json()).key : null;
    }
    const { games, max_name_length: maxNameLength } = info;
    return { games, maxNameLength, ownsData: hostKey !== null, hasServer: true, useTeacherKey };
  },

  async request(method, path, { body, token, language } = {}) {
    const headers = new Headers();
    if (language) headers.set("accept-language", language);
    if (token) headers.set("authorization", `Bearer ${token}`);
    const key = hostKey ?? teacherKey;
    if (key) headers.set("x-tablee-key", key);
    if (body != null) headers.set("content-type", "application/json");
    const content = body == null || body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(http.address(path), { method, headers, body: content });
    const { status } = response;
    if (status === 204) return { status, body: null };
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return { status, body: await (isJson ? response.json() : response.blob()) };
  },

  subscribe(code, token, listener) {
    const address = http.address(`/api/tables/${code}/socket`).replace("http", "ws");
    const socket = new TableSocket(address, token, listener);
    return () => socket.close();
  },

  async asset(path) {
    const response = await fetch(http.address(path));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.text();
  },

  // With the dot, no path can name another host and take the key there.
  address: (path) => new URL(`./${path.replace(/^\//, "")}`, document.baseURI).href,
};
