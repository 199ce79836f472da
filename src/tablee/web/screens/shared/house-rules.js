/** The house rules of a game being chosen, each explained in a line. The server checks the ranges. */

import { GAMES } from "../../games/index.js";
import { choice, field, menu, settingText, toggle } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { styled, t } from "../../lib/words.js";

/**
 * @import {Preset} from "../../games/game.js"
 * @import {GameInfo} from "../../transport/operations.js"
 * @typedef {Record<string, unknown>} Rules
 * @typedef {GameInfo["house_rules"][number]} HouseRule
 */

/** A preset's rules, which follow the number of seats, under whatever was changed by hand. */
export class HouseRules {
  /** As typed. @type {Rules} */
  changed = {};

  /** @param {GameInfo} game @param {Preset} [preset] */
  constructor(game, preset) {
    this.game = game;
    this.preset = preset;
  }

  /** To send for a table of that size. @param {number} seats */
  at(seats) {
    const rules = { ...this.preset?.rules?.(seats) };
    for (const rule of this.#meaningful(seats)) {
      const value = this.changed[rule.name];
      if (rule.type === "number_per_seat" && Array.isArray(value)) {
        const values = upTo(seats).map((seat) => value[seat - 1] || 0);
        rules[rule.name] = values;
        if (!values.some(Number)) delete rules[rule.name];
      } else if (value === "" && rule.default === null) delete rules[rule.name];
      else if (value !== "" && value !== undefined) rules[rule.name] = value;
    }
    return rules;
  }

  /** What differs at each smaller table, where fewer may come. @param {number} seats */
  bySize(seats) {
    const full = this.at(seats);
    const smaller = this.#sizes(seats).map((size) => {
      const rules = Object.entries(this.at(size)).filter(
        ([name, value]) => !this.#isPerSeat(name) && `${value}` !== `${full[name]}`,
      );
      return /** @type {const} */ ([size, rules]);
    });
    return Object.fromEntries(
      smaller.flatMap(([size, rules]) => (rules.length ? [[size, Object.fromEntries(rules)]] : [])),
    );
  }

  /** The largest table that these rules allow: large hands leave no cards for more. */
  get mostSeats() {
    const { game } = this;
    const fits = (/** @type {number} */ size) =>
      game.house_rules.every(
        (rule) =>
          rule.type !== "number" || !(Number(this.at(size)[rule.name]) > highest(game, rule, size)),
      );
    return this.#sizes(game.most).filter(fits).at(-1) ?? game.fewest;
  }

  /** @param {number} index */
  removeSeat(index) {
    for (const [name, value] of Object.entries(this.changed))
      if (this.#isPerSeat(name) && Array.isArray(value)) value.splice(index, 1);
  }

  /** @param {number} index */
  moveSeatFirst(index) {
    for (const [name, value] of Object.entries(this.changed))
      if (this.#isPerSeat(name) && Array.isArray(value))
        value.unshift(value.splice(index, 1)[0] ?? 0);
  }

  /**
   * @param {string[]} names Of the seats that are known.
   * @param {number} [most] The seats that there may be, if their number is not yet known.
   */
  render(names, most) {
    const sizes = most ? this.#sizes(most) : [names.length];
    return this.#meaningful(Math.max(...sizes)).map((rule) => {
      const values = sizes.map((size) => this.preset?.rules?.(size)[rule.name] ?? rule.default);
      const varies = values.some((value) => `${value}` !== `${values[0]}`);
      return this.#control(rule, varies ? null : values[0], names);
    });
  }

  /** @param {HouseRule} rule @param {unknown} preset @param {string[]} names */
  #control(rule, preset, names) {
    /** @param {string} part */
    const word = (part) => t(`${this.game.slug}.rule.${rule.name}.${part}`);
    /** @param {unknown} typed */
    const set = (typed) => {
      this.changed[rule.name] = typed;
    };
    const value = this.changed[rule.name] ?? preset;
    const text = settingText(word("name"), word("help"));
    /** @param {string[]} labels */
    const several = (labels) => {
      const values = labels.map((_, index) => (Array.isArray(value) ? value[index] : 0) ?? 0);
      const fields = labels.map((label, index) =>
        h(
          "label.named",
          null,
          h("bdi", null, label),
          numberField(values[index], (typed) =>
            set(values.map((old, at) => (at === index ? typed : old))),
          ),
        ),
      );
      const props = { role: "group", "aria-label": word("name") };
      return h(".setting.stacked", props, text, h(".pills.numbers", null, fields));
    };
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
      case "number": {
        const ifEmpty = (rule.default === null ? null : preset) ?? t("page.setup.automatic");
        const control =
          rule.step > 1
            ? menu(word("name"), steps(rule), String(value), set)
            : numberField(value ?? "", set, ifEmpty);
        return h("label.setting.number", null, text, control);
      }
      case "number_per_card":
        return several(rule.cards.map((card) => styled(card, "card")));
      default:
        return names.length > 0 && several(names);
    }
  }

  /** @param {number} seats */
  #meaningful(seats) {
    const idle = (seats === 1 && GAMES[this.game.name]?.needRivals) || [];
    return this.game.house_rules.filter(({ name }) => !idle.includes(name));
  }

  /** @param {number} most */
  #sizes(most) {
    return upTo(most).slice(this.game.fewest - 1);
  }

  /** @param {string} name */
  #isPerSeat(name) {
    return this.game.house_rules.some(
      (rule) => rule.name === name && rule.type === "number_per_seat",
    );
  }
}

/** @param {GameInfo} game @param {{name: string, highest: number}} rule @param {number} seats */
export function highest(game, rule, seats) {
  return game.highest_by_size[seats]?.[rule.name] ?? rule.highest;
}

/** @param {{lowest: number, highest: number, step: number}} rule @returns {[string, string][]} */
function steps({ lowest, highest, step }) {
  const values = upTo((highest - lowest) / step + 1).map((nth) => `${lowest + (nth - 1) * step}`);
  return values.map((value) => [value, value]);
}

/** @param {unknown} value @param {(text: string) => void} set @param {unknown} [placeholder] */
function numberField(value, set, placeholder) {
  return field(String(value), set, { type: "number", step: "any", placeholder, dir: null });
}
