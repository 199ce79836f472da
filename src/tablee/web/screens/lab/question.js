/** The lab's form: what to compare, against which reference, and with which bots. */

import { choice, field, menu, settingText, toggle } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { HouseRules, highest } from "../shared/house-rules.js";

/**
 * @import {GameInfo, StudyDefaults} from "../../transport/operations.js"
 * @typedef {GameInfo["house_rules"][number]} HouseRule
 */

const PLAYERS = "players";
const USUAL_PLAYERS = 4;
const EXPERT_GAMES = 400; // for a margin of 5 points
const KEPT = /** @type {const} */ ([
  "mode",
  "together",
  "swept",
  "values",
  "players",
  "bot",
  "games",
  "expert",
  "seed",
]);

export class Question {
  /** @param {GameInfo} game @param {StudyDefaults} habits @param {number} fewestGames */
  constructor(game, habits, fewestGames) {
    this.game = game;
    this.habits = habits;
    this.fewestGames = fewestGames;
    this.mode = "compare";
    this.picked = new Set(habits.changes.map((change) => JSON.stringify(change)));
    this.together = false;
    this.swept = PLAYERS;
    this.values = this.#suggestedValues();
    this.players = USUAL_PLAYERS;
    this.rules = new HouseRules(game);
    this.bot = habits.bot;
    this.games = this.#usualGames();
    this.expert = false;
    this.seed = "1";
  }

  toJSON() {
    const kept = Object.fromEntries(KEPT.map((name) => [name, this[name]]));
    return { ...kept, picked: [...this.picked], rules: this.rules.changed };
  }

  /** From `toJSON`, perhaps that of another release. @param {unknown} kept */
  restore(kept) {
    const given = Object(kept);
    const fits =
      KEPT.every((name) => typeof given[name] === typeof this[name]) &&
      Array.isArray(given.picked) &&
      this.game.levels[given.bot] &&
      this.#tableSizes().includes(given.players);
    if (!fits) return this;
    Object.assign(this, Object.fromEntries(KEPT.map((name) => [name, given[name]])));
    this.picked = new Set(given.picked);
    this.rules.changed = { ...given.rules };
    return this;
  }

  /** A sweep with nothing to compare its first value with. */
  get isLoneValue() {
    return this.mode === "sweep" && this.#sweptValues().length < 2;
  }

  #sweptValues() {
    return [...new Set(this.values.match(/[^\s,;]+/g))];
  }

  /** The body of the request. */
  study() {
    const sweep = this.#sweptValues().map((text) => ({ [this.swept]: text }));
    const [first, ...changes] = this.mode === "sweep" ? sweep : [{}, ...this.#comparisons()];
    return {
      game: this.game.name,
      reference: { ...this.rules.at(this.players), players: this.players, ...first },
      changes,
      bot: this.bot,
      games: Number(this.games),
      expert_games: this.expert ? EXPERT_GAMES : 0,
      seed: Number(this.seed),
    };
  }

  render() {
    const modes = /** @type {[string, string][]} */ (
      ["compare", "sweep"].map((mode) => [mode, t(`page_lab.mode.${mode}`)])
    );
    return [
      h(
        "section.paper",
        null,
        h("h2", null, t("page_lab.question")),
        choice(t("page_lab.mode.name"), modes, this.mode, this.#setter("mode")),
        this.mode === "sweep" ? this.#sweep() : this.#variants(),
      ),
      h("section.paper", null, h("h2", null, t("page_lab.table")), this.#table()),
    ];
  }

  /** @param {"mode" | "together" | "values" | "games" | "expert" | "seed"} name */
  #setter(name) {
    return (/** @type {string | boolean} */ value) => Object.assign(this, { [name]: value });
  }

  /** @param {string} rule @param {string} part */
  #word(rule, part) {
    return rule === PLAYERS ? t("page_lab.players") : t(`${this.game.slug}.rule.${rule}.${part}`);
  }

  /** Each value of each house rule, but for the reference's own. */
  #offered() {
    return this.game.house_rules.flatMap((rule) => {
      const values =
        rule.type === "switch" ? [true, false] : rule.type === "choice" ? rule.choices : [];
      return values
        .filter((value) => value !== (this.rules.changed[rule.name] ?? rule.default))
        .map((value) => ({ rule, value, key: JSON.stringify({ [rule.name]: value }) }));
    });
  }

  #picks() {
    return this.#offered().filter(({ key }) => this.picked.has(key));
  }

  #canCombine() {
    const rules = this.#picks().map(({ rule }) => rule.name);
    return rules.length > 1 && new Set(rules).size === rules.length;
  }

  #comparisons() {
    const changes = this.#picks().map(({ key }) => JSON.parse(key));
    const combined = this.together && this.#canCombine();
    return combined ? [...changes, Object.assign({}, ...changes)] : changes;
  }

  #variants() {
    const ignored = this.habits.ignored_rules[this.bot] ?? [];
    const bot = t(`common.level.${this.bot}`);
    return [
      this.#offered().map(({ rule, value, key }) =>
        toggle(
          this.#variantName(rule, value),
          this.picked.has(key),
          (on) => (on ? this.picked.add(key) : this.picked.delete(key)),
          ignored.includes(rule.name)
            ? t("page_lab.ignored", { bot })
            : this.#word(rule.name, "help"),
        ),
      ),
      this.#canCombine() && toggle(t("page_lab.together"), this.together, this.#setter("together")),
    ];
  }

  /** @param {HouseRule} rule @param {string | boolean} value */
  #variantName(rule, value) {
    const name = this.#word(rule.name, "name");
    if (typeof value === "boolean") return value ? name : t("page_lab.without", { name });
    return t("page_lab.valued", { name, value: this.#word(rule.name, value) });
  }

  #sweep() {
    const numbers = this.game.house_rules.filter((rule) => rule.type === "number");
    const names = [PLAYERS, ...numbers.map((rule) => rule.name)];
    const options = menu(
      t("page_lab.swept"),
      names.map((name) => [name, this.#word(name, "name")]),
      this.swept,
      (name) => {
        this.swept = name;
        this.values = this.#suggestedValues();
      },
    );
    const values = field(this.values, this.#setter("values"), { required: true, dir: null });
    return [setting(options, "swept"), setting(values, "values", t("page_lab.values_help"))];
  }

  #suggestedValues() {
    const rule = this.game.house_rules.find(({ name }) => name === this.swept);
    if (rule?.type !== "number") return this.#tableSizes().join(" ");
    const { lowest, step } = rule;
    const most = highest(this.game, rule, this.players);
    const usual = rule.default ?? most;
    const around = usual < most ? [usual / 2, usual * 2] : [0, 2, 4].map((n) => lowest + n * step);
    const allowed = around.map((value) => Math.min(most, Math.max(lowest, Math.round(value))));
    return [...new Set([usual, ...allowed])].join(" ");
  }

  #tableSizes() {
    return upTo(this.game.most).slice(this.game.fewest - 1);
  }

  #usualGames() {
    return String(this.habits.games[this.bot] ?? this.habits.other_games);
  }

  #table() {
    const { game } = this;
    // The ladder's characters slip on purpose, which would blur a rule's effect.
    const bots = Object.keys(game.levels).filter(
      (level) => game.levels[level] && !/\d/.test(level),
    );
    const seats = upTo(this.players).map((number) => t("page_lab.seat", { number }));
    /** @param {"games" | "seed"} name @param {number} min */
    const number = (name, min) =>
      field(this[name], this.#setter(name), { type: "number", min, required: true, dir: null });
    return [
      (this.mode !== "sweep" || this.swept !== PLAYERS) &&
        choice(
          t("page_lab.players"),
          this.#tableSizes().map((size) => [String(size), String(size)]),
          String(this.players),
          (size) => {
            this.players = Number(size);
          },
        ),
      choice(
        t("page_lab.bots"),
        bots.map((level) => [level, t(`common.level.${level}`)]),
        this.bot,
        (level) => {
          this.bot = level;
          this.games = this.#usualGames();
        },
        this.bot in this.habits.games ? undefined : t("page_lab.slow_bots"),
      ),
      setting(number("games", this.fewestGames), "games", t("page_lab.games_help")),
      h(
        "details.more",
        null,
        h("summary", null, t("page_lab.more")),
        this.rules.render(seats),
        toggle(
          t("page_lab.expert"),
          this.expert,
          this.#setter("expert"),
          t("page_lab.expert_help", { games: EXPERT_GAMES }),
        ),
        setting(number("seed", 0), "seed", t("page_lab.seed_help")),
      ),
    ];
  }
}

/** @param {import("../../lib/dom.js").Child} control @param {string} name @param {string} [help] */
function setting(control, name, help) {
  return h(
    "label.setting.lab-setting",
    { key: name },
    settingText(t(`page_lab.${name}`), help),
    control,
  );
}
