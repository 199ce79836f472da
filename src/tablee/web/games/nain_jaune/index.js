import { script } from "../../lib/failure.js";

/** @type {import("../game.js").GamePage} */
export const NAIN_JAUNE = {
  presets: [
    {
      name: "short",
      bots: ["easy", "easy", "easy"],
      rules: (seats) => ({ max_deals: seats, opening: "free" }),
    },
    {
      name: "youngest",
      bots: ["easy", "easy", "easy"],
      rules: (seats) => ({ hand: 6, max_deals: seats, opening: "free", announce: "automatic" }),
    },
    { name: "classic", bots: ["easy", "easy", "easy"] },
  ],
  driver: async () => (await script(import("./driver.js"))).NainJauneDriver,
  puzzle: async () => (await script(import("./puzzle.js"))).NainJaunePicks,
  position: async () => (await script(import("./position.js"))).position,
};
