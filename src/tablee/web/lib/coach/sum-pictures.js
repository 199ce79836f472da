/** A sum, drawn as at school: frames of ten, a number line, and columns with their carry. */

import { h, upTo } from "../dom.js";
import { say, t } from "../words.js";

/** @import {Hop, Working} from "../../transport/operations.js" */

const LINE = { width: 340, height: 112, margin: 20, axis: 74, arc: 62 };
const TALLEST_COLUMN = 9;

/** Ten places, filled by `first` dots and then `second` rings. @param {number} first @param {number} [second] */
export function tenFrame(first, second = 0) {
  return h(
    "span.ten-frame",
    { "aria-hidden": true },
    upTo(10).map((place) =>
      h("span", {
        class: { first: place <= first, second: place > first && place <= first + second },
        style: { "--order": place },
      }),
    ),
  );
}

/**
 * The hop to make, after the one just made. Where it lands has no number, unless `numbered`.
 * @param {Hop} hop @param {Hop | undefined} before @param {boolean} numbered
 */
export function numberLine(hop, before, numbered) {
  const from = Math.max(
    0,
    (before && !numbered ? Math.max(before.start, hop.start - 10) : hop.start) - 1,
  );
  const to = Math.max(hop.end + 1, from + 8);
  const { width, height, margin, axis } = LINE;
  /** @param {number} value */
  const x = (value) => margin + ((value - from) * (width - 2 * margin)) / (to - from);
  const stops = hop.via ? [hop.start, hop.via, hop.end] : [hop.start, hop.end];
  const isRoomy = to - from <= 12;
  /** @param {number} value */
  const label = (value) => {
    if (value === hop.end && !numbered) return null;
    const isStop = stops.includes(value);
    const isShown =
      isStop || (numbered && isRoomy) || (value === before?.start && hop.start - value > 1);
    return isShown && h("text", { x: x(value), y: axis + 28, class: { stop: isStop } }, value);
  };
  return h(
    "svg.number-line",
    { key: `${hop.start} ${numbered}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    h("path.axis", { d: `M4 ${axis}H${width - 4}` }),
    upTo(to - from + 1).map((place) => {
      const value = from + place - 1;
      const reach = value % 10 ? 5 : 10;
      return [h("path.axis", { d: `M${x(value)} ${axis - reach}v${2 * reach}` }), label(value)];
    }),
    before &&
      before.start >= from &&
      arc(x(before.start), x(before.end), before.end - before.start, true),
    stops.slice(1).map((end, index) => arc(x(stops[index]), x(end), end - stops[index], false)),
    h("circle.here", { cx: x(hop.start), cy: axis, r: 7 }),
    h("circle.goal", { cx: x(hop.end), cy: axis, r: numbered ? 7 : 12 }),
    !numbered && h("text.goal-mark", { x: x(hop.end), y: axis + 6 }, "?"),
  );
}

/** @param {number} left @param {number} right @param {number} size @param {boolean} done */
function arc(left, right, size, done) {
  const [middle, foot] = [(left + right) / 2, LINE.axis - 8];
  const rise = Math.min(LINE.arc, 26 + (right - left) / 2.5);
  return h(
    "g.hop",
    { class: { done } },
    h("path", {
      d: `M${left} ${foot}Q${middle} ${foot - rise * 1.3} ${right} ${foot}`,
      pathLength: 1,
    }),
    h("text", { x: middle, y: foot - rise * 0.65 - 7 }, `+${size}`),
  );
}

/** The sum in columns, beside its units gathered into tens. @param {Working} working */
export function carrying({ terms, total, carry }) {
  if (!carry) return null;
  const values = terms.map(({ value }) => value).filter(Boolean);
  /** @param {string} kind @param {string} sign @param {number | string} tens @param {number | string} units */
  const row = (kind, sign, tens, units) =>
    h(
      `.column-row${kind}`,
      null,
      [sign, tens, units].map((cell) => h("span", null, cell)),
    );
  /** @param {string} kind @param {string} sign @param {number} value */
  const digits = (kind, sign, value) => row(kind, sign, Math.floor(value / 10) || "", value % 10);
  return h(
    "figure.carrying",
    null,
    values.length <= TALLEST_COLUMN &&
      h(
        ".columns",
        { "aria-hidden": true },
        row(".carried", "", carry.tens, ""),
        values.map((value, index) => digits("", index ? "+" : "", value)),
        digits(".result", "", total),
      ),
    h(
      ".bundles",
      { "aria-hidden": true },
      h(
        ".bundle.carried",
        null,
        h(
          "div",
          null,
          upTo(carry.tens).map(() => tenFrame(10)),
        ),
        h("small", null, t("page_coach.sum.carried", { count: carry.tens })),
      ),
      h(
        ".bundle",
        null,
        tenFrame(0, carry.units % 10),
        h("small", null, t("page_coach.sum.written", { count: carry.units % 10 })),
      ),
    ),
    h("figcaption", null, say(carry.phrase)),
  );
}
