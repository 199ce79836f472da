/** Reads QR codes inside the page: an installed app and the browser keep different storage. */

import { script } from "../../lib/failure.js";
import { wait } from "../../lib/time.js";
import { edition } from "../../transport/index.js";

const PERIOD_MS = 150;
const LONGEST_SIDE = 2000; // pixels; a phone's photograph would fill an old tablet's memory

export class Camera {
  /** @type {"off" | "starting" | "on" | "refused"} */
  state = "off";
  /** @type {MediaStream | null} */
  #stream = null;
  #canvas = document.createElement("canvas");
  #turn = 0;

  /**
   * Until `stop`, tells of each code once, however long it stays in view.
   * @param {HTMLVideoElement} video @param {() => void} changed @param {(text: string) => Promise<void>} found
   */
  async watch(video, changed, found) {
    const turn = ++this.#turn;
    this.state = "starting";
    changed();
    const wish = { video: { facingMode: "environment", width: { ideal: 1920 } } };
    const stream = await navigator.mediaDevices?.getUserMedia(wish).catch(() => null);
    if (turn !== this.#turn) return release(stream);
    this.#stream = stream ?? null;
    this.state = stream ? "on" : "refused";
    changed();
    if (!stream) return;
    Object.assign(video, { muted: true, srcObject: stream });
    video.play().catch(() => null); // refused only if it was stopped meanwhile
    const seen = new Set();
    while (turn === this.#turn) {
      const { videoWidth: width, videoHeight: height } = video;
      for (const text of width ? await codesIn(video, width, height, this.#canvas) : []) {
        if (!seen.has(text) && turn === this.#turn) await found(text);
        seen.add(text);
      }
      await wait(PERIOD_MS);
    }
  }

  stop() {
    this.#turn++;
    this.state = "off";
    release(this.#stream);
  }
}

/** @param {MediaStream | null} [stream] */
function release(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** The codes of a photograph or a screenshot; none if the browser cannot show it. @param {File} file */
export async function codesInPicture(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return [];
  const { width, height } = picture;
  return codesIn(picture, width, height, document.createElement("canvas")).finally(() =>
    picture.close(),
  );
}

/** @param {CanvasImageSource} source @param {number} width @param {number} height @param {HTMLCanvasElement} canvas */
async function codesIn(source, width, height, canvas) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || !edition.qrCodes) return [];
  pen.fillStyle = "#fff"; // or a transparent background would be black
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return script(edition.qrCodes.read(pen.getImageData(0, 0, canvas.width, canvas.height)));
}
