/** A pupil with a device of her own gives her first name. */

import { reopen } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition, randomKey } from "../../transport/index.js";
import { noteSchool, school, setMembership } from "../shared/membership.js";
import { refusedAs, withNod } from "./refusals.js";
import { askSecret } from "./secret.js";

/**
 * The name is never filled in: a school's tablet changes hands.
 * @param {import("../../transport/operations.js").Door} door
 */
export function entrance({ code, name: className }) {
  const { device = randomKey() } = school();
  let name = "";

  /** @param {number[]} [pictures] */
  async function join(pictures) {
    noteSchool({ device });
    const joined = await withNod(() => call("join_class", { code, name, device, pictures }));
    if (!joined) return;
    setMembership(joined);
    reopen();
  }
  const knock = () =>
    join().catch((error) => {
      if (!refusedAs(error, "wrong_pictures")) throw error;
      askSecret(name, join);
    });
  /** @param {string} text */
  const type = (text) => {
    name = text;
  };
  return {
    render: () =>
      framed(
        ".narrow",
        form(
          ".paper.centred.entrance",
          knock,
          picture("dwarf", ".mascot"),
          h("h1", null, t("page_class.pupil.door", { name: className })),
          h(
            "label.named",
            null,
            t("page_class.pupil.name"),
            field(name, type, { required: true, maxlength: edition.maxNameLength }),
          ),
          h("button.button.primary.big", { type: "submit" }, t("page_class.pupil.enter")),
        ),
      ),
  };
}
