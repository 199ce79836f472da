/** Asks before something is lost for good. */

import { openDialog } from "./app.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {string} deed The key of the title, and of the button that does it.
 * @param {string} warning A key.
 * @param {() => unknown} action
 * @param {Record<string, unknown>} [figures]
 */
export function confirmFirst(deed, warning, action, figures) {
  const confirm = async () => {
    await action();
    close();
  };
  const close = openDialog({
    title: () => t(deed),
    body: () => [
      h("p", null, t(warning, figures)),
      h(
        ".actions",
        null,
        button(t("page.cancel"), () => close()),
        button(t(deed), confirm, { kind: "primary" }),
      ),
    ],
  });
}
