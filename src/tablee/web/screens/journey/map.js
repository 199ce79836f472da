/** The map: a road that winds down through four lands, with a stone for each step. */

import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { emblem, prizePicture, readPrize, stepWords } from "../shared/steps.js";

/**
 * @import {Journey, JourneyStep} from "../../transport/operations.js"
 * @typedef {{x: number, y: number}} Point
 */

// In the drawing's own units.
const ACROSS = 122;
const DOWN = 150;
const SIDE = 92; // from the edge to the middle of a row's last stone
const TOP = 118;
const FOOT = 84;
const SWAY = 11;
const THING = 66;

const SIGNS = { done: "map-star", locked: "map-lock" };

/** @type {Record<string, string[]>} */
const SCENERY = {
  meadow: ["tree", "flowers", "house", "pond", "flowers"],
  beach: ["palm", "boat", "parasol"],
  snow: ["mountain", "snowman", "fir"],
  forest: ["fir", "mushroom", "tree", "fir", "pond"],
  autumn: ["maple", "house", "maple", "mushroom"],
  royal: ["tent", "flowers", "tree"],
};
/** @type {Record<string, string[]>} */
const LANDS = {
  centim: ["meadow", "beach", "snow", "royal"],
  "nain-jaune": ["forest", "autumn", "meadow", "royal"],
};

/**
 * @param {string} game @param {Journey} journey
 * @param {string} face The player's, who stands by the next step.
 * @param {(step: JourneyStep) => unknown} touch
 */
export function map(game, { steps, next }, face, touch) {
  const columns = innerWidth < 560 ? 3 : innerWidth < 900 ? 4 : innerWidth < 1200 ? 5 : 7;
  const rows = Math.ceil(steps.length / columns);
  const width = 2 * SIDE + (columns - 1) * ACROSS;
  const height = TOP + (rows - 1) * DOWN + FOOT;
  const points = steps.map((_, index) => pointOf(index, columns));
  const here = steps.findIndex(({ id }) => id === next);
  const walked = here < 0 ? points : points.slice(0, here + 1);
  const last = points[points.length - 1];
  const castle = { x: last.x + (last.x > SIDE ? -ACROSS : ACROSS) / 2, y: last.y - 84 };
  const prizes = points.filter((_, index) => steps[index].prize);
  const taken = [castle, ...prizes.map(({ x, y }) => ({ x: x + ACROSS / 2, y: y + DOWN / 2 }))];
  const lands = LANDS[game] ?? LANDS.centim;
  /** @param {number} row */
  const landOf = (row) => lands[Math.round((row * (lands.length - 1)) / Math.max(rows - 1, 1))];
  /** @param {Point} point */
  const at = ({ x, y }) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  return h(
    ".map",
    { style: { "--across": width, "--down": height } },
    h(
      "svg.map-ground",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      upTo(rows).map((row) => h(`path.land.${landOf(row - 1)}`, { d: band(row - 1, width) })),
      h("path.road-edge", { d: road(points) }),
      h("path.road", { d: road(points) }),
      h("path.road-walked", { d: road(walked) }),
      upTo(rows).map((row) => scenery(row - 1, columns, SCENERY[landOf(row - 1)], taken)),
      picture("map-castle", "", { x: castle.x - 52, y: castle.y - 52, width: 104, height: 104 }),
    ),
    h(
      "ol.stones",
      { "aria-label": t("page_journey.map") },
      steps.map((step, index) =>
        h(
          "li",
          { key: step.id, style: at(points[index]) },
          stone(game, step, index + 1, index === here, touch),
          index === (here < 0 ? steps.length - 1 : here) &&
            h("span.walker", null, picture(`face-${face}`)),
        ),
      ),
    ),
  );
}

/** Rows run to the right and to the left in turn. @param {number} index @param {number} columns */
function pointOf(index, columns) {
  const row = Math.floor(index / columns);
  const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
  return { x: SIDE + column * ACROSS, y: TOP + row * DOWN + (column % 2 ? SWAY : -SWAY / 2) };
}

/** @param {Point[]} points */
function road([first, ...others]) {
  let from = first;
  const curves = others.map((to) => {
    const bend = from.x > SIDE ? 0.95 * SIDE : -0.95 * SIDE;
    const pull = to.x === from.x ? from.x + bend : (from.x + to.x) / 2;
    const curve = `C${pull} ${from.y} ${pull} ${to.y} ${to.x} ${to.y}`;
    from = to;
    return curve;
  });
  return `M0 ${first.y + SWAY}L${first.x} ${first.y}${curves.join("")}`;
}

/** A land reaches from its rolling edge to the foot of the map. @param {number} row @param {number} width */
function band(row, width) {
  const y = row ? TOP + row * DOWN - 96 : -40;
  const swell = row % 2 ? 22 : -22;
  const hills = `Q${width / 6} ${y + swell} ${width / 3} ${y}T${(2 * width) / 3} ${y}T${width} ${y}`;
  return `M0 ${y}${hills}v9999H0Z`;
}

/**
 * It stands above a row, between its stones, wherever there is room.
 * @param {number} row @param {number} columns @param {string[]} things @param {Point[]} taken
 */
function scenery(row, columns, things, taken) {
  return upTo(columns - 1).map((gap) => {
    const x = SIDE + (gap - 0.5) * ACROSS;
    const y = TOP + (row - 0.5) * DOWN + (gap % 2) * 6;
    if (taken.some((other) => Math.hypot(other.x - x, other.y - y) < THING)) return null;
    const thing = things[(row * (columns - 1) + gap - 1) % things.length];
    const box = { x: x - THING / 2, y: y - THING / 2, width: THING, height: THING };
    return picture(`map-${thing}`, "", box);
  });
}

/**
 * @param {string} game @param {JourneyStep} step @param {number} number @param {boolean} isNext
 * @param {(step: JourneyStep) => unknown} touch
 */
function stone(game, step, number, isNext, touch) {
  const { state, prize } = step;
  const name = t(`page_journey.state.${state}`, { number, title: stepWords(game, step, "title") });
  const isAhead = prize && state !== "done";
  const label = isAhead ? t("page_journey.prize.with", { step: name, ...readPrize(prize) }) : name;
  const parts = [
    emblem(step),
    h("span.stone-sign", null, state === "open" ? number : picture(SIGNS[state])),
    isAhead && h("span.stone-prize", null, prizePicture(prize)),
  ];
  return button(parts, () => touch(step), {
    kind: `stone.${state}.is-${step.kind}`,
    title: label,
    "aria-label": label,
    "aria-current": isNext ? "step" : null,
    "data-point": isNext || null,
  });
}
