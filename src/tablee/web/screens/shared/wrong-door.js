/** A code that opens nothing. */

import { go } from "../../lib/app.js";
import { field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { deadEnd } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { pathOfCode } from "./membership.js";

/** After a typo, the code can be mended on the spot. @param {string} typed @param {string} message */
export function wrongDoor(typed, message) {
  let code = typed.replace(/\W/g, "").toUpperCase();
  /** @param {string} text */
  const type = (text) => {
    code = text;
  };
  const retry = () => code.trim() && go(pathOfCode(code));
  const props = { maxlength: 20, autocapitalize: "characters", spellcheck: "false" };
  return {
    render: () =>
      deadEnd(
        message,
        form(
          ".actions.mend",
          retry,
          field(code, type, { ...props, "aria-label": t("page.door.code") }),
          h("button.button.primary", { type: "submit" }, t("page.join.go")),
        ),
      ),
  };
}
