/** `#/puzzles/WHICH`: puzzles for the first name that this device knows. */

import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { ownName } from "../shared/plan.js";
import { Practice } from "../shared/practice.js";

/** @param {string} [which] */
export async function open(which) {
  const practice = await Practice.open({ name: ownName() }, which);
  return {
    render: () =>
      framed(".puzzles", h("h1.unseen", null, t("page_puzzles.title")), practice.render()),
  };
}
