/** The house rules of a game being chosen, each explained in a line. */

import { choice, field, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @import {GameInfo} from "../../transport/operations.js" */

/** @param {GameInfo} game @param {Record<string, unknown>} rules @param {string[]} names */
export function houseRules(game, rules, names) {
  return game.house_rules.map((rule) => {
    /** @param {string} part */
    const word = (part) => t(`${game.slug}.rule.${rule.name}.${part}`);
    /** @param {unknown} changed */
    const set = (changed) => {
      rules[rule.name] = changed;
    };
    const value = rules[rule.name] ?? rule.default;
    const text = h(
      "span.setting-text",
      null,
      h("strong", null, word("name")),
      h("small", null, word("help")),
    );
    switch (rule.type) {
      case "switch":
        return toggle(word("name"), Boolean(value), set, word("help"));
      case "choice":
        return choice(
          word("name"),
          rule.choices.map((option) => [option, word(option)]),
          String(value),
          set,
          word("help"),
        );
      case "number":
        return h("label.setting", null, text, numberField(rule, value, set));
      default: {
        const values = names.map((_, index) => (Array.isArray(value) ? value[index] : 0) ?? 0);
        const fields = names.map((name, index) =>
          h(
            "label.named",
            null,
            h("bdi", null, name),
            numberField(rule, values[index], (typed) =>
              set(values.map((old, at) => (at === index ? typed : old))),
            ),
          ),
        );
        return h(
          ".setting.stacked",
          { role: "group", "aria-label": word("name") },
          text,
          h(".pills", null, fields),
        );
      }
    }
  });
}

/** @param {{lowest: number, highest: number}} rule @param {unknown} value @param {(text: string) => void} set */
function numberField({ lowest, highest }, value, set) {
  return field(String(value), set, {
    type: "number",
    min: lowest,
    max: highest,
    required: true,
    dir: null,
  });
}
