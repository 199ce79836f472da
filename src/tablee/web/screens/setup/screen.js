/** Choosing a game: faces round a table, a kind of game, and under a flap, the house rules. */

import { GAMES, gameInfo } from "../../games/index.js";
import { redraw } from "../../lib/app.js";
import { button, form, tool } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { deadEnd, framed } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { openRules } from "../../lib/rulebook.js";
import { t } from "../../lib/words.js";
import { edition } from "../../transport/index.js";
import { suggestedLevel } from "../shared/bots.js";
import { sayDevicesNeedServer } from "../shared/needs-server.js";
import { planOf, startGame } from "../shared/plan.js";
import { handingOn, options } from "./options.js";
import { ring } from "./ring.js";
import { askWhoIsYoungest, Seating } from "./seating.js";
import { VariantCard } from "./variant-card.js";

/**
 * @import {Preset} from "../../games/game.js"
 * @import {GameInfo, VariantInfo} from "../../transport/operations.js"
 */

const FORMAT = 1; // of what is kept in the history's entry

/** @param {string} name */
export function open(name) {
  const game = gameInfo(name);
  return game ? new Setup(game) : { render: () => deadEnd(t("page.no_such_page")) };
}

export class Setup {
  /** The rules' name, as typed. @type {string | null} */
  #name = null;
  /** @type {VariantCard | null} */
  #card = null;
  #isUnfolded = false;
  #address = location.hash;

  /** @param {GameInfo} game @param {VariantInfo} [variant] */
  constructor(game, variant) {
    this.game = game;
    this.presets = GAMES[game.name].presets;
    this.plan = planOf(game, this.presets[0]);
    if (variant) this.#adopt(variant);
    this.#recall();
    this.seating = new Seating(game, this.plan);
    this.#suggest().catch(() => {}); // starting the game asks again, and says what is wrong
  }

  render() {
    const { game, plan, seating } = this;
    this.#keep();
    const start = h(
      "button.button.primary.big",
      { type: "submit" },
      icon("play"),
      t(plan.devices ? "page.setup.invite" : "page.play"),
    );
    const rename = (/** @type {string} */ name) => {
      this.#name = name;
    };
    const unfold = () => {
      this.#isUnfolded = !this.#isUnfolded;
    };
    return framed(
      ".choosing",
      form(
        ".setup",
        () => this.#start(),
        h(
          ".setup-head",
          null,
          h("h1", null, t(`common.game.${game.name}`)),
          tool("book", t("page.rules.button"), () => openRules(game.name)),
        ),
        ring(seating.chairs(), start),
        h(
          ".setup-side",
          null,
          this.#where(),
          this.#card
            ? (this.#intact()?.render() ?? h(".paper", null, t("page.variant.changed")))
            : this.#presets(),
          button(t("page.setup.house_rules"), unfold, {
            kind: "flap",
            icon: "sliders",
            "aria-expanded": this.#isUnfolded,
          }),
        ),
        this.#isUnfolded &&
          h(
            "section.paper.setup-options",
            { "aria-label": t("page.setup.house_rules") },
            options(
              game,
              plan,
              seating.sitters().map(({ name }) => name),
            ),
            handingOn(game, plan, this.#variantName(), rename),
            start,
          ),
      ),
    );
  }

  async #suggest() {
    await edition.whenStarted?.();
    this.seating.suggested = await suggestedLevel(this.game.name);
    redraw();
  }

  /** Its rules alone, and characters for a table that they suit. @param {VariantInfo} variant */
  #adopt(variant) {
    const { players, sizes, rules } = variant;
    const usual = this.plan.places.length;
    const size = players ?? sizes.find((size) => size >= usual) ?? Math.max(...sizes);
    this.plan = planOf(this.game, { name: "", bots: size - 1 });
    this.plan.rules.changed = JSON.parse(JSON.stringify(rules));
    this.#card = new VariantCard(variant);
  }

  /** The choices stay with this entry of the history, for Back and for a reload. */
  #keep() {
    const { rules, ...plan } = this.plan;
    const { changed, preset } = rules;
    const [name, isUnfolded] = [this.#name, this.#isUnfolded];
    const setup = JSON.stringify({
      format: FORMAT,
      plan,
      changed,
      preset: preset?.name,
      name,
      isUnfolded,
    });
    if (location.hash !== this.#address || history.state?.setup === setup) return;
    try {
      history.replaceState({ setup }, "");
    } catch {
      // Safari refuses more than a hundred changes in a few seconds. The next drawing tries again.
    }
  }

  #recall() {
    const kept = JSON.parse(history.state?.setup ?? "{}");
    if (kept.format !== FORMAT) return;
    const { rules } = Object.assign(this.plan, kept.plan);
    rules.preset = this.presets.find(({ name }) => name === kept.preset) ?? rules.preset;
    rules.changed = kept.changed;
    this.#name = kept.name;
    this.#isUnfolded = kept.isUnfolded;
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

  async #start() {
    if (!(await this.seating.complete())) return;
    const overrides = await this.#headStart();
    if (overrides)
      await startGame(this.game, this.plan, { variant: this.#variantName(), overrides });
  }

  /** The preset's, unless one was set by hand. Nothing, if the question is closed. */
  async #headStart() {
    const { places, devices, rules } = this.plan;
    const points = rules.preset?.headStart;
    const seats = devices ? Math.max(rules.mostSeats, places.length) : places.length;
    const people = places.filter(({ isBot }) => !isBot).length;
    if (!points || people < (devices ? 1 : 2) || rules.at(seats).start) return {};
    const youngest = await askWhoIsYoungest(this.plan);
    if (youngest === null) return null;
    return youngest < 0
      ? {}
      : { start: upTo(seats).map((seat) => (seat === youngest + 1 ? points : 0)) };
  }

  #presets() {
    /** @param {Preset | undefined} preset @param {string} part */
    const word = (preset, part) => t(`page_${this.game.slug}.preset.${preset?.name}.${part}`);
    const chosen = this.plan.rules.preset;
    return h(
      ".presets",
      { role: "group", "aria-label": t("page.setup.presets") },
      h(
        ".preset-tiles",
        null,
        this.presets.map((preset) =>
          button(word(preset, "name"), () => this.#pick(preset), {
            icon: preset.icon,
            "aria-pressed": preset === chosen,
          }),
        ),
      ),
      h("small.hint", null, word(chosen, "help")),
    );
  }

  /** Whoever was seated by hand stays, unless the preset is for one. @param {Preset} preset */
  #pick(preset) {
    const { plan } = this;
    const { places, rules, deal } = planOf(this.game, preset);
    const isSeated = plan.devices || plan.places.slice(1).some(({ who }) => who);
    places[0] = plan.places.find(({ isBot }) => !isBot) ?? places[0];
    Object.assign(plan, { rules, deal }, preset.bots && isSeated ? {} : { places, devices: false });
  }

  #where() {
    const { plan, game } = this;
    /** @param {boolean} devices */
    const move = (devices) => {
      if (devices && !edition.hasServer) return sayDevicesNeedServer();
      plan.devices = devices;
      // Guests take the chairs of characters whom nobody asked for.
      for (let index = plan.places.length - 1; devices && index >= 0; index--) {
        if (!plan.places[index].isBot || plan.places[index].who) continue;
        plan.places.splice(index, 1);
        plan.rules.removeSeat(index);
      }
      while (!devices && plan.places.length < game.fewest)
        plan.places.push({ isBot: plan.places.length > 0, who: null });
    };
    return h(
      ".where",
      { role: "group", "aria-label": t("page.setup.where.name") },
      [false, true].map((devices) =>
        button(t(`page.setup.where.${devices ? "devices" : "screen"}`), () => move(devices), {
          icon: devices ? "phone" : "screen",
          "aria-pressed": plan.devices === devices,
        }),
      ),
      plan.devices && h("small.hint", null, t("page_home.guests")),
    );
  }
}
