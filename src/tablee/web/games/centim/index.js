import { script } from "../../lib/failure.js";

/** @type {import("../game.js").GamePage} */
export const CENTIM = {
  // docs/findings.md gives the figures behind these.
  presets: [
    { name: "first", icon: "book", bots: 1 },
    {
      name: "youngest",
      icon: "smile",
      bots: 1,
      rules: () => ({ goal: 50, hand: 8 }),
      headStart: 10,
    },
    { name: "short", icon: "flag", bots: 1, rules: () => ({ goal: 50, hand: 7 }) },
    { name: "lively", icon: "people", bots: 3, rules: () => ({ catch_up: true, hand: 7 }) },
    { name: "solo", icon: "chart", bots: 0 },
    { name: "daily", icon: "star", bots: 0, daily: true },
  ],
  needRivals: ["tie", "barter", "catch_up"],
  hasCalculator: true,
  driver: async () => (await script(import("./driver.js"))).CentimDriver,
  puzzle: async () => (await script(import("./puzzle.js"))).CentimPicks,
  position: async () => (await script(import("./position.js"))).position,
};
