/** Light sounds, made on the spot. Without an audio API there is simply silence. */

import { settings } from "./settings.js";

/** Each sound is its notes, in hertz. */
const SOUNDS = {
  card: [196],
  chips: [1568, 2093, 1760],
  turn: [523, 659],
  right: [659, 880],
  nudge: [330, 294],
  farewell: [392, 440, 523],
  win: [523, 659, 784, 1047, 784, 1047],
};
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let context;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!settings.sound || document.hidden || navigator.userActivation?.hasBeenActive === false)
    return;
  try {
    context ??= new AudioContext();
    // Notes given to a suspended context would all sound at once when it wakes.
    if (context.state !== "running") return void context.resume().catch(() => {});
    for (const [index, hertz] of SOUNDS[name].entries()) {
      const start = context.currentTime + index * NOTE_SECONDS;
      const voice = new OscillatorNode(context, { type: "triangle", frequency: hertz });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.07, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
      voice.connect(volume).connect(context.destination);
      voice.start(start);
      voice.stop(start + 2 * NOTE_SECONDS);
    }
  } catch {
    context = undefined;
  }
}
