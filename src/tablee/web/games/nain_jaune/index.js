/** @type {import("../index.js").GamePage} */
export const NAIN_JAUNE = {
  presets: [
    { name: "short", bots: ["easy", "easy", "easy"], rules: { max_deals: 3 } },
    {
      name: "youngest",
      bots: ["easy", "easy", "easy", "easy"],
      rules: { max_deals: 3, announce: "automatic", leftovers: "count", opening: "free" },
    },
    { name: "classic", bots: ["easy", "easy", "easy"] },
  ],
  pausingEvent: "deal_settled",
  driver: async () => (await import("./driver.js")).NainJauneDriver,
};
