/** What few people change: house rules, a numbered deal, the coach, and handing the rules on. */

import { GAMES } from "../../games/index.js";
import { button, field, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { hintSwitch } from "../../table/hints.js";
import { call } from "../../transport/index.js";
import { dealOfTheDay } from "../shared/plan.js";
import { openPrinting } from "../shared/printing.js";
import { openSharing } from "./sharing.js";

/**
 * @import {GameInfo} from "../../transport/operations.js"
 * @import {Plan} from "../shared/plan.js"
 */

/** @param {GameInfo} game @param {Plan} plan @param {string[]} names Of the places. */
export function options(game, plan, names) {
  /** @param {"hints" | "calculator"} name */
  const set = (name) => (/** @type {boolean} */ isOn) => {
    plan[name] = isOn;
  };
  return [
    plan.places.length === 1 && !plan.devices && numberedDeal(plan),
    plan.rules.render(names, plan.devices ? game.most : undefined),
    hintSwitch(plan.hints, set("hints")),
    GAMES[game.name].hasCalculator &&
      toggle(
        t("page_home.calculator.name"),
        plan.calculator,
        set("calculator"),
        t("page_home.calculator.help"),
      ),
  ];
}

/** @param {GameInfo} game @param {Plan} plan @param {string} name @param {(name: string) => void} rename */
export function handingOn(game, plan, name, rename) {
  const described = () => {
    const players = plan.devices ? null : plan.places.length;
    const rules = plan.rules.at(players ?? plan.rules.mostSeats);
    return call("describe_variant", { game: game.name, name, rules, players });
  };
  return h(
    "section.setting.stacked.variant",
    null,
    h("h2", null, t("page.variant.title")),
    field(name, rename, {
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

/** @param {Plan} plan */
function numberedDeal(plan) {
  const set = (/** @type {string} */ deal) => {
    plan.deal = deal;
  };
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
      field(plan.deal, set, { id: "deal", type: "number", min: 1, max: 999_999_999, dir: null }),
      button(t("page.setup.deal.daily"), () => set(String(dealOfTheDay()))),
    ),
  );
}
