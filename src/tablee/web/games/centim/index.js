import { script } from "../../lib/failure.js";

/** @type {import("../game.js").GamePage} */
export const CENTIM = {
  presets: [
    { name: "first", bots: ["easy"] },
    { name: "youngest", bots: ["easy"], rules: { catch_up: true, start: [20, 0] }, adds: false },
    { name: "short", bots: ["easy"], rules: { start: [51, 51] } },
    {
      name: "lively",
      bots: ["easy", "easy", "easy"],
      rules: { barter: true, salvage: true, catch_up: true },
    },
    { name: "solo", bots: [] },
    { name: "daily", bots: [], daily: true },
  ],
  driver: async () => (await script(import("./driver.js"))).CentimDriver,
  puzzle: async () => (await script(import("./puzzle.js"))).CentimPicks,
  position: async () => (await script(import("./position.js"))).position,
};
