/** One game for the whole class, at the real table. */

import { go } from "../../lib/app.js";
import { rememberTable } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";

/**
 * Games short enough for the end of a lesson, with sums of the grade's size.
 * @type {Record<string, {bot: string, help: "show" | "find", goal: number, hand: number}>}
 */
const GRADES = {
  CP: { bot: "level1", help: "show", goal: 30, hand: 6 },
  CE1: { bot: "level2", help: "show", goal: 50, hand: 8 },
  CE2: { bot: "level3", help: "find", goal: 100, hand: 10 },
};

/** @param {string} game @param {string} grade @param {"character" | "teams"} rival */
export async function playTogether(game, grade, rival) {
  const { bot, help, goal, hand } = GRADES[grade];
  /** @param {string} name @param {string} face */
  const side = (name, face) => ({ name: t(`page_projector.together.${name}`), face, help });
  const seats =
    rival === "teams"
      ? [side("lion", "lion"), side("koala", "koala")]
      : [side("the_class", "bee"), { bot }];
  const rules =
    game === "centim"
      ? { goal, hand: goal < 100 ? 7 : 6 }
      : { hand, max_deals: 2, opening: "free" };
  const table = { game, seats, rules, pauses: true, calculator: false };
  const { code, token } = await call("create_table", table);
  rememberTable(code, { token });
  go(`/t/${code}/projected`);
}
