/** The teacher chooses what the class does, or what it has to do at home. */

import { GAMES, gameInfo, offeredGames } from "../../games/index.js";
import { openDialog } from "../../lib/app.js";
import { confirmFirst } from "../../lib/confirm.js";
import { choice, field, form } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { hintSwitch } from "../../table/hints.js";
import { call, edition } from "../../transport/index.js";
import { HouseRules } from "../shared/house-rules.js";
import { dealOfTheDay } from "../shared/plan.js";
import { levelOptions } from "../shared/practice.js";
import { openPack } from "./devices.js";
import { namedMenu } from "./parts.js";

/** @import {Activity, Teaching} from "./teaching.js" */

const KINDS = ["practice", "check", "tables", "solo", "puzzles"];
const KINDS_FOR_HOME = ["practice", "puzzles"];
const COUNTS = ["1", "2", "3", "5", "10", "20"];
const OWN_NEED = "";

/** @param {Teaching} teaching @param {Activity} activity @param {string} [lesson] */
export function give(teaching, activity, lesson) {
  const { code, board } = teaching;
  async function start() {
    await teaching.after(call("give_activity", { code, activity, lesson }));
    scrollTo(0, 0);
    // With no server, tablets learn of it from their code.
    if (activity && !edition.hasServer && board.pupils.length > 0) await openPack(teaching);
  }
  const deed = `page_class.activity.${activity ? "replace" : "stop"}`;
  return board.tables.some((table) => table.to_move !== null)
    ? confirmFirst(deed, "page_class.activity.stop_warning", start)
    : start();
}

/** @param {NonNullable<import("../../transport/operations.js").Board["activity"]>} activity */
export function activityName(activity) {
  return t(`page_class.activity.named.${activity.kind}`, {
    ...activity,
    game: "game" in activity && t(`common.game.${activity.game}`),
    skill: "skill" in activity && skillName(activity.skill),
  });
}

/** @param {string | null} skill */
function skillName(skill) {
  return t(skill ? `page_skills.skill.${skill}` : "page_class.activity.own_need");
}

/** @param {Teaching} teaching @param {boolean} [isHomework] */
export async function openActivityForm(teaching, isHomework = false) {
  const { levels } = await call("list_kinds", {});
  const chooser = new ActivityForm(levels, teaching.programme.skills);
  const submit = async () => {
    const { activity } = chooser;
    if (!isHomework) await give(teaching, activity);
    else if (activity.kind === "practice" || activity.kind === "puzzles")
      await teaching.change({ homework: activity });
    close();
  };
  const close = openDialog({
    title: () => t(`page_class.${isHomework ? "homework.title" : "activity.other"}`),
    body: () =>
      form(
        ".settings",
        submit,
        chooser.render(isHomework ? KINDS_FOR_HOME : KINDS),
        h(
          "button.button.primary.big",
          { type: "submit" },
          icon(isHomework ? "check" : "play"),
          t(isHomework ? "page.confirm" : "page_class.activity.start"),
        ),
      ),
  });
}

class ActivityForm {
  chosen = {
    kind: KINDS[0],
    skill: OWN_NEED,
    game: offeredGames()[0].name,
    size: "4",
    deal: String(dealOfTheDay()),
    level: "1",
    count: "10",
  };
  hints = true;
  /** They begin as those of each game's good first game. */
  rules = Object.fromEntries(
    offeredGames().map((game) => [game.name, new HouseRules(game, GAMES[game.name].presets[0])]),
  );

  /** @param {number[]} levels @param {string[]} skills */
  constructor(levels, skills) {
    this.levels = levels;
    this.skills = skills;
  }

  /** @returns {NonNullable<Activity>} */
  get activity() {
    const { kind, skill, game, size, deal, level, count } = this.chosen;
    const { hints } = this;
    if (kind === "practice") return { kind, skill: skill || null, count: Number(count) };
    if (kind === "check") return { kind };
    if (kind === "solo") return { kind, deal: Number(deal), hints };
    if (kind === "puzzles")
      return { kind, game, level: Number(level), count: Number(count), graded: true };
    return {
      kind: "tables",
      game,
      size: Number(size),
      rules: this.rules[game].at(Number(size)),
      rules_by_size: this.rules[game].bySize(Number(size)),
      hints,
    };
  }

  /** @param {string[]} kinds */
  render(kinds) {
    const { kind, game, deal } = this.chosen;
    const sizes = upTo(gameInfo(game).most).slice(1).map(String);
    if (!sizes.includes(this.chosen.size)) this.chosen.size = sizes[sizes.length - 1];
    /** @param {string[]} values @param {(value: string) => string} name @returns {[string, string][]} */
    const named = (values, name = String) => values.map((value) => [value, name(value)]);
    const games = offeredGames().map(({ name }) => name);
    return [
      choice(
        t("page_class.activity.kind"),
        named(kinds, (one) => t(`page_class.activity.${one}`)),
        kind,
        this.#setter("kind"),
      ),
      h("p.hint", null, t(`page_class.activity.about.${kind}`)),
      kind === "practice" &&
        this.#menu("skill", named([OWN_NEED, ...this.skills, "mixed"], skillName)),
      ["tables", "puzzles"].includes(kind) &&
        this.#menu(
          "game",
          named(games, (name) => t(`common.game.${name}`)),
        ),
      kind === "tables" && [
        this.#menu("size", named(sizes)),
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
      kind === "puzzles" && this.#menu("level", levelOptions(this.levels)),
      ["practice", "puzzles"].includes(kind) && this.#menu("count", named(COUNTS)),
      ["tables", "solo"].includes(kind) &&
        hintSwitch(this.hints, (hints) => {
          this.hints = hints;
        }),
    ];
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
    return namedMenu(label, options, this.chosen[name], this.#setter(name));
  }
}
