/** Faces round a table. */

import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

/**
 * @import {Child} from "../../lib/dom.js"
 *
 * @typedef {object} Chair
 * @property {string} name
 * @property {string} label For a screen reader.
 * @property {string} [face]
 * @property {import("../../lib/icons.js").IconName} [icon] For an empty one.
 * @property {string} [badge]
 * @property {() => unknown} tap
 */

/** The points of the compass that each number of chairs takes, clockwise from the player's own. */
const SPOTS = [
  "s",
  "s n",
  "s n e",
  "s w n e",
  "s w n e se",
  "s sw w n e se",
  "s sw w nw ne e se",
  "s sw w nw n ne e se",
];

/** @param {Chair[]} chairs Up to eight. @param {Child} centre */
export function ring(chairs, centre) {
  const spots = SPOTS[chairs.length - 1].split(" ");
  return h(
    ".round-table",
    null,
    h(".round-top", null),
    chairs.map(({ name, label, face, icon: sign, badge, tap }, index) =>
      button(
        [
          face
            ? picture(`face-${face}`, ".portrait-face")
            : h("span.portrait-face.empty", null, icon(sign ?? "smile")),
          h("bdi.portrait-name", null, name),
        ],
        tap,
        {
          kind: "portrait.sitter",
          "aria-label": label,
          "data-rung": badge,
          style: { "grid-area": spots[index] },
        },
      ),
    ),
    h(".round-centre", null, centre),
  );
}
