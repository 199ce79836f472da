/** One game for the whole class, at the real table. */

import { faceName } from "../../lib/art.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { enter } from "../shared/plan.js";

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
  /** @param {string} face */
  const side = (face, name = faceName(face)) => ({ name, face, help });
  const seats =
    rival === "teams"
      ? [side("lion"), side("koala")]
      : [side("bee", t("page_projector.together.the_class")), { bot }];
  const rules =
    game === "centim"
      ? { goal, hand: goal < 100 ? 7 : 6 }
      : { hand, max_deals: 2, opening: "free" };
  const table = { game, seats, rules, pauses: true, calculator: false };
  enter(await call("create_table", table), "projected");
}
