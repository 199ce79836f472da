import { script } from "../../lib/failure.js";

/** @type {import("../game.js").GamePage} */
export const CENTIM = {
  // docs/findings.md gives the figures behind these.
  presets: [
    { name: "first", bots: ["easy"] },
    { name: "youngest", bots: ["easy"], rules: () => ({ goal: 50, hand: 8 }) },
    { name: "short", bots: ["easy"], rules: () => ({ goal: 50, hand: 7 }) },
    { name: "lively", bots: ["easy", "easy", "easy"], rules: () => ({ catch_up: true, hand: 7 }) },
    { name: "solo", bots: [] },
    { name: "daily", bots: [], daily: true },
  ],
  driver: async () => (await script(import("./driver.js"))).CentimDriver,
  puzzle: async () => (await script(import("./puzzle.js"))).CentimPicks,
  position: async () => (await script(import("./position.js"))).position,
};
