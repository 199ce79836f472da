/** A table's socket, which comes back by itself after a locked phone or a restarted server. */

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const PING_MS = 15_000;
const SILENCE_MS = 5000;
const WAKING_MS = 2000; // someone is looking at the table again, and a dead socket is likely
/** Close codes after which trying again cannot help. @type {Record<number, "revoked" | "gone">} */
const FINAL = { 4401: "revoked", 4404: "gone" };

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #silence = 0;
  #stop = new AbortController();

  /**
   * @param {string} address
   * @param {string | null} token
   * @param {import("./edition.js").Listener} listener
   */
  constructor(address, token, listener) {
    this.address = address;
    this.token = token;
    this.listener = listener;
    const { signal } = this.#stop;
    const pinger = setInterval(() => this.#ping(SILENCE_MS), PING_MS);
    signal.addEventListener("abort", () => clearInterval(pinger));
    addEventListener("online", () => this.#ping(WAKING_MS), { signal });
    document.addEventListener("visibilitychange", () => this.#ping(WAKING_MS), { signal });
    this.#connect();
  }

  close() {
    this.#stop.abort();
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    this.#expectWord(2 * SILENCE_MS);
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onclose = ({ code }) => this.#lose(code);
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#silence);
      const message = JSON.parse(data);
      if (message.type === "state") this.#retryMs = FIRST_RETRY_MS;
      this.listener.message(message);
    };
  }

  /** @param {number} patienceMs */
  #ping(patienceMs) {
    if (!this.#socket) return this.#connect();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send("{}");
    this.#expectWord(patienceMs);
  }

  /** A dead socket can look open for minutes. @param {number} ms */
  #expectWord(ms) {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#lose(0), ms);
  }

  /** @param {number} code */
  #lose(code) {
    this.#drop();
    if (code in FINAL) this.close();
    else this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (1 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
    this.listener.lost(FINAL[code] ?? "offline");
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    }
    this.#socket = null;
  }
}
