import { script } from "../../lib/failure.js";

/**
 * Everyone opens once, with a purse that lasts until then: docs/findings.md has the figures.
 * @param {number} seats
 */
const fairGame = (seats) => ({ max_deals: seats, opening: "free", chips: 60 * seats });

/** @type {import("../game.js").GamePage} */
export const NAIN_JAUNE = {
  presets: [
    { name: "short", icon: "flag", bots: 3, rules: fairGame },
    {
      name: "youngest",
      icon: "smile",
      bots: 2,
      rules: (seats) => ({ ...fairGame(seats), hand: 6, announce: "automatic" }),
    },
    { name: "classic", icon: "book", bots: 3 },
  ],
  driver: async () => (await script(import("./driver.js"))).NainJauneDriver,
  puzzle: async () => (await script(import("./puzzle.js"))).NainJaunePicks,
  position: async () => (await script(import("./position.js"))).position,
};
