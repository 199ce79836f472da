/** Cards and chips travel between the elements that carry `data-spot`. */

import { picture } from "./art.js";
import { byId, patch, upTo } from "./dom.js";
import { settings } from "./settings.js";
import { wait } from "./time.js";

/** @type {Record<string, number>} */
const PACE = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
const FLIGHT_MS = 420;
const STAGGER_MS = 70;

let hurried = false;

/** Skip every wait, to catch up with the table. @param {boolean} on */
export function hurry(on) {
  hurried = on;
}

function pace() {
  return hurried || document.hidden ? 0 : PACE[settings.speed];
}

export function isStill() {
  return !pace() || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Time to read. It stays when motion is reduced. @param {number} ms At the normal speed. */
export async function linger(ms) {
  if (pace()) await wait(ms * pace());
}

/** Where the first of these spots that is on screen is. @param {string[]} names */
function spot(names) {
  return names
    .map((name) => document.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect())
    .find((box) => box?.width);
}

/**
 * @param {string[]} ids The pictures that travel, one after the other.
 * @param {string | string[]} from A spot, or several to try in order.
 * @param {string | string[]} to
 */
export async function fly(ids, from, to) {
  const [start, end] = [spot([from].flat()), spot([to].flat())];
  if (!start || !end || isStill()) return;
  await Promise.all(
    ids.map(async (id, index) => {
      const isCard = !/^(chip|token)/.test(id);
      const flyer = launch(isCard ? "flyer" : "flyer round");
      patch(flyer, picture(id, isCard ? ".card" : ""));
      /** @param {DOMRect} box */
      const at = (box) => {
        const size = isCard ? Math.min(1.3, Math.max(0.5, box.height / flyer.offsetHeight)) : 1;
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return { transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${size})` };
      };
      await land(flyer, [at(start), at(end)], {
        duration: FLIGHT_MS * pace(),
        delay: index * STAGGER_MS * pace(),
        easing: "cubic-bezier(.3, .1, .2, 1)",
        fill: "both",
      });
    }),
  );
}

export function confetti() {
  if (isStill()) return;
  for (const index of upTo(70)) {
    const scrap = launch(`confetti seat-${(index % 8) + 1}`);
    const x = Math.random() * innerWidth;
    const drift = (Math.random() - 0.5) * 240;
    const frames = [
      { transform: `translate(${x}px, -20px)` },
      {
        transform: `translate(${x + drift}px, ${innerHeight}px) rotate3d(1, 1, 1, ${index * 20}deg)`,
      },
    ];
    const duration = 1800 + Math.random() * 1600;
    land(scrap, frames, { duration, delay: Math.random() * 700, easing: "ease-in", fill: "both" });
  }
}

/** @param {string} classes */
function launch(classes) {
  const element = document.createElement("div");
  element.className = classes;
  return byId("flights").appendChild(element);
}

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
async function land(element, frames, timing) {
  try {
    element.animate(frames, timing);
    // A timer, since an animation's own promise waits for a frame that a hidden tab never draws.
    await wait(Number(timing.duration) + (timing.delay ?? 0));
  } finally {
    element.remove();
  }
}
