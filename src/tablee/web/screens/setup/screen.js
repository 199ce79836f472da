/** Choosing a game: who plays, where, and by which rules. */

import { GAMES, gameInfo } from "../../games/index.js";
import { button, choice, field, form, menu, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { deadEnd, framed } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { hintSwitch } from "../../table/hints.js";
import { call, edition } from "../../transport/index.js";
import { botOptions, OFFERED_LEVELS } from "../shared/bots.js";
import { afterOffer } from "../shared/lesson-offer.js";
import { sayDevicesNeedServer } from "../shared/needs-server.js";
import { dealOfTheDay, defaultName, planOf, startGame } from "../shared/plan.js";
import { openPrinting } from "../shared/printing.js";
import { openSharing } from "./sharing.js";
import { VariantCard } from "./variant-card.js";

/**
 * @import {GameInfo, VariantInfo} from "../../transport/operations.js"
 * @import {Player} from "../shared/plan.js"
 */

/** @param {string} name */
export function open(name) {
  const game = gameInfo(name);
  return game ? new Setup(game) : { render: () => deadEnd(t("page.no_such_page")) };
}

export class Setup {
  /** As typed. @type {string | null} */
  #name = null;
  /** @type {VariantCard | null} */
  #card = null;

  /** @param {GameInfo} game @param {VariantInfo} [variant] */
  constructor(game, variant) {
    this.game = game;
    this.presets = GAMES[game.name].presets;
    this.preset = this.presets[0];
    this.plan = planOf(game, this.preset);
    if (variant) this.#adopt(variant);
  }

  /** Its rules alone, and bots for a table that they suit. @param {VariantInfo} variant */
  #adopt(variant) {
    const { players, sizes, rules } = variant;
    const usual = this.plan.players.length;
    const size = players ?? sizes.find((size) => size >= usual) ?? Math.max(...sizes);
    this.plan = planOf(this.game, { name: "", bots: Array(size - 1).fill("easy") });
    this.plan.rules.changed = JSON.parse(JSON.stringify(rules));
    this.#card = new VariantCard(variant);
  }

  /** The variant that was opened, for as long as the rules are still its own. */
  #intact() {
    const own = this.#card?.variant.rules ?? {};
    const chosen = this.plan.rules.changed;
    const isSame = this.game.house_rules.every(({ name, default: usual }) => {
      const [one, other] = [own, chosen].map((rules) => `${rules[name] ?? usual ?? ""}`);
      return one === other;
    });
    return isSame ? this.#card : null;
  }

  #variantName() {
    return this.#name ?? this.#intact()?.variant.name ?? "";
  }

  render() {
    const { game, plan } = this;
    const names = plan.players.map((player, index) =>
      player.bot
        ? t("page.setup.bot_in_seat", { number: index + 1 })
        : player.name || defaultName(index),
    );
    return framed(
      ".narrow",
      form(
        ".setup",
        () => this.#start(),
        h("h1", null, t("page.setup.title", { game: t(`common.game.${game.name}`) })),
        this.#card
          ? (this.#intact()?.render() ?? h(".paper", null, t("page.variant.changed")))
          : h(".paper", null, this.#presets()),
        h(
          "section.paper",
          null,
          h("h2", null, t("page.setup.who")),
          this.#where(),
          this.#players(),
        ),
        plan.players.length === 1 && !plan.devices && h(".paper", null, this.#deal()),
        h(
          "section.paper",
          null,
          h("h2", null, t("page.setup.house_rules")),
          plan.rules.render(names, plan.devices ? game.most : undefined),
        ),
        this.#handingOn(),
        h(
          ".paper",
          null,
          hintSwitch(plan.hints, (hints) => {
            plan.hints = hints;
          }),
        ),
        h(
          ".launch",
          null,
          h(
            "button.button.primary.big",
            { type: "submit" },
            icon("play"),
            t(plan.devices ? "page.setup.invite" : "page.play"),
          ),
        ),
      ),
    );
  }

  #handingOn() {
    const { game, plan } = this;
    const described = () => {
      const players = plan.devices ? null : plan.players.length;
      const rules = plan.rules.at(players ?? plan.rules.mostSeats);
      return call("describe_variant", {
        game: game.name,
        name: this.#variantName(),
        rules,
        players,
      });
    };
    const rename = (/** @type {string} */ name) => {
      this.#name = name;
    };
    return h(
      "section.paper.variant",
      null,
      h("h2", null, t("page.variant.title")),
      field(this.#variantName(), rename, {
        "aria-label": t("page.variant.name"),
        placeholder: t("page.variant.name"),
      }),
      h(
        ".pills",
        null,
        button(t("page.variant.share"), async () => openSharing(await described()), {
          icon: "people",
        }),
        button(t("page.print.button"), async () => openPrinting(await described()), {
          icon: "print",
        }),
      ),
    );
  }

  /** A lesson is for one person, and must not cost a whole table its choices, or a link its rules. */
  #start() {
    const { game, plan } = this;
    const play = () => startGame(game, plan, this.#variantName());
    const isAlone = !plan.devices && plan.players.filter((player) => !player.bot).length === 1;
    return isAlone && !this.#card ? afterOffer(game.name, play) : play();
  }

  #presets() {
    /** @param {string} name @param {string} part */
    const word = (name, part) => t(`page_${this.game.slug}.preset.${name}.${part}`);
    /** @param {string} name */
    const pick = (name) => {
      this.preset = this.presets.find((preset) => preset.name === name) ?? this.preset;
      const { players, devices, hints } = this.plan;
      this.plan = { ...planOf(this.game, this.preset), hints };
      // People who were already named stay, unless the preset is for one.
      if (
        this.preset.bots.length &&
        (devices || players.filter((player) => !player.bot).length > 1)
      ) {
        Object.assign(this.plan, { devices, players });
      } else {
        this.plan.players[0].name = players[0]?.name ?? "";
      }
    };
    return choice(
      t("page.setup.presets"),
      this.presets.map(({ name }) => [name, word(name, "name")]),
      this.preset.name,
      pick,
      word(this.preset.name, "help"),
    );
  }

  #where() {
    const { plan, game } = this;
    /** @param {string} where */
    const move = (where) => {
      if (where === "devices" && !edition.hasServer) return sayDevicesNeedServer();
      plan.devices = where === "devices";
      if (plan.devices) plan.players = plan.players.filter((player) => !player.bot);
      while (!plan.devices && plan.players.length < game.fewest)
        this.#add(plan.players.length ? "easy" : null);
    };
    return choice(
      t("page.setup.where.name"),
      ["screen", "devices"].map((where) => [where, t(`page.setup.where.${where}`)]),
      plan.devices ? "devices" : "screen",
      move,
      plan.devices ? t("page.setup.where.help") : undefined,
    );
  }

  #players() {
    const { plan, game } = this;
    const off = plan.players.length >= game.most;
    const lacksBots = OFFERED_LEVELS.some((level) => game.levels[level] === false);
    return [
      h(
        "ol.players",
        null,
        plan.players.map((player, index) => this.#player(player, index)),
      ),
      h(
        ".pills",
        null,
        button(t("page.setup.add_person"), () => this.#add(null), { icon: "plus", off }),
        button(t("page.setup.add_bot"), () => this.#add("easy"), { icon: "plus", off }),
      ),
      h("small.hint", null, t("page_coach.who_adds")),
      lacksBots && h("p.hint", null, t("page.setup.no_strong_bots")),
    ];
  }

  /** @param {string | null} bot */
  #add(bot) {
    this.plan.players.push({ name: "", bot, adds: true });
  }

  /** @param {Player} player @param {number} index */
  #player(player, index) {
    const { plan, game } = this;
    const number = index + 1;
    const remove = () => {
      plan.players.splice(index, 1);
      plan.rules.removeSeat(index);
    };
    const controls = player.bot
      ? menu(t("page.setup.bot_in_seat", { number }), botOptions(game), player.bot, (bot) => {
          player.bot = bot;
        })
      : [
          field(
            player.name,
            (name) => {
              player.name = name;
            },
            {
              "aria-label": t("page.setup.name_in_seat", { number }),
              placeholder: defaultName(index),
              maxlength: edition.maxNameLength,
            },
          ),
          menu(
            t("page.setup.adding_in_seat", { number }),
            ["player", "table"].map((who) => [who, t(`page.adding.${who}`)]),
            player.adds ? "player" : "table",
            (who) => {
              player.adds = who === "player";
            },
          ),
        ];
    return h(
      "li.player",
      null,
      h(`span.avatar.seat-${number}`, { "aria-hidden": true }, number),
      h(".player-fields", null, controls),
      tool("close", t("page.setup.remove", { number }), remove, {
        off: plan.players.length <= (plan.devices ? 0 : game.fewest),
      }),
    );
  }

  #deal() {
    const { plan } = this;
    return h(
      ".setting.stacked",
      null,
      h(
        "label.setting-text",
        { for: "deal" },
        h("strong", null, t("page.setup.deal.name")),
        h("small", null, t("page.setup.deal.help")),
      ),
      h(
        ".pills",
        null,
        field(
          plan.deal,
          (deal) => {
            plan.deal = deal;
          },
          { id: "deal", type: "number", min: 1, max: 999_999_999, dir: null },
        ),
        button(t("page.setup.deal.daily"), () => {
          plan.deal = String(dealOfTheDay());
        }),
      ),
    );
  }
}
