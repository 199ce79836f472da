/** The teacher chooses what the class does. */

import { GAMES, gameInfo, offeredGames } from "../../games/index.js";
import { choice, field, form, menu } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { hintSwitch } from "../../table/hints.js";
import { HouseRules } from "../shared/house-rules.js";
import { dealOfTheDay } from "../shared/plan.js";
import { levelOptions } from "../shared/practice.js";

const KINDS = ["tables", "solo", "puzzles"];
const COUNTS = ["3", "5", "10", "20"];

export class ActivityForm {
  chosen = {
    kind: KINDS[0],
    game: offeredGames()[0].name,
    size: "4",
    deal: String(dealOfTheDay()),
    level: "1",
    count: COUNTS[1],
  };
  hints = true;
  /** They begin as those of each game's good first game. */
  rules = Object.fromEntries(
    offeredGames().map((game) => [game.name, new HouseRules(game, GAMES[game.name].presets[0])]),
  );

  /** @param {number[]} levels */
  constructor(levels) {
    this.levels = levels;
  }

  /** @returns {import("../../transport/index.js").Input<"give_activity">["activity"]} */
  get activity() {
    const { kind, game, size, deal, level, count } = this.chosen;
    const { hints } = this;
    if (kind === "solo") return { kind, deal: Number(deal), hints };
    if (kind === "puzzles") return { kind, game, level: Number(level), count: Number(count) };
    return {
      kind: "tables",
      game,
      size: Number(size),
      rules: this.rules[game].at(Number(size)),
      rules_by_size: this.rules[game].bySize(Number(size)),
      hints,
    };
  }

  /** @param {() => unknown} start */
  render(start) {
    const { kind, game, deal } = this.chosen;
    const sizes = upTo(gameInfo(game).most).slice(1).map(String);
    if (!sizes.includes(this.chosen.size)) this.chosen.size = sizes[sizes.length - 1];
    /** @param {string[]} values @returns {[string, string][]} */
    const plain = (values) => values.map((value) => [value, value]);
    return form(
      ".settings",
      start,
      choice(
        t("page_class.activity.kind"),
        KINDS.map((one) => [one, t(`page_class.activity.${one}`)]),
        kind,
        this.#setter("kind"),
      ),
      kind !== "solo" &&
        this.#menu(
          "game",
          offeredGames().map(({ name }) => [name, t(`common.game.${name}`)]),
        ),
      kind === "tables" && [
        this.#menu("size", plain(sizes)),
        h(
          "details.more",
          null,
          h("summary", null, t("page.setup.house_rules")),
          this.rules[game].render([], Number(this.chosen.size)),
        ),
      ],
      kind === "solo" &&
        h(
          "label.setting",
          null,
          h("strong", null, t("page_class.activity.deal")),
          field(deal, this.#setter("deal"), {
            id: "deal",
            type: "number",
            min: 1,
            max: 999_999_999,
            required: true,
            dir: null,
          }),
        ),
      kind === "puzzles"
        ? [this.#menu("level", levelOptions(this.levels)), this.#menu("count", plain(COUNTS))]
        : hintSwitch(this.hints, (hints) => {
            this.hints = hints;
          }),
      h(
        "button.button.primary.big",
        { type: "submit" },
        icon("play"),
        t("page_class.activity.start"),
      ),
    );
  }

  /** @param {keyof ActivityForm["chosen"]} name */
  #setter(name) {
    return (/** @type {string} */ value) => {
      this.chosen[name] = value;
    };
  }

  /** @param {keyof ActivityForm["chosen"]} name @param {[string, string][]} options */
  #menu(name, options) {
    const label = t(`page_class.activity.${name}`);
    return h(
      ".setting",
      { key: name },
      h("strong", null, label),
      menu(label, options, this.chosen[name], this.#setter(name)),
    );
  }
}
