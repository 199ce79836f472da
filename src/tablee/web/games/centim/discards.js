/** The discard pile, open to inspection, and to choosing from when a house rule allows it. */

import { openDialog } from "../../lib/app.js";
import { card } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @param {import("./driver.js").CentimDriver} driver
 * @param {(value: number) => unknown} [choose]
 * @param {(number | null)[]} [allowed] The values that may be chosen; by default, all.
 */
export function openDiscards(driver, choose, allowed) {
  /** @param {number} value */
  const heap = (value) => {
    const count = driver.view.discard.filter((other) => other === value).length;
    const label = t("page_centim.copies", { card: value, count });
    const id = driver.colours.discarded(value);
    const pick = () => {
      close();
      return choose?.(value);
    };
    const off = allowed && !allowed.includes(value);
    return h(
      "li",
      null,
      choose ? button(card(id), pick, { kind: "held", "aria-label": label, off }) : card(id, label),
      h("span", { "aria-hidden": true }, `× ${count}`),
    );
  };
  const close = openDialog({
    title: () => t(choose ? "page_centim.choose_discard" : "page_centim.discard_pile"),
    body: () =>
      driver.view.discard.length
        ? h("ul.heaps", null, [...new Set(driver.view.discard)].map(heap))
        : h("p", null, t("page_centim.no_discards")),
  });
}
