/** @type {import("../index.js").GamePage} */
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
  pausingEvent: "bids_shown",
  driver: async () => (await import("./driver.js")).CentimDriver,
};
