/** How a question is worked out: a picture, and the same steps in figures. */

import { h, upTo } from "../../lib/dom.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {WorkedAnswer} from "../../transport/operations.js"
 * @typedef {{width: number, height: number, drawing: Child}} Picture
 */

const CELL = 70; // of a ten-frame
const CUBE = 26;

/** @type {Record<WorkedAnswer["picture"], (numbers: number[]) => Picture>} */
const PICTURES = {
  line,
  blocks,
  frames: (numbers) => frames(inTens(numbers.flatMap(counters))),
  own_frames: (numbers) => frames(numbers.map(counters)),
};

/** @param {WorkedAnswer} solution */
export function workedAnswer({ picture, numbers, steps }) {
  const { width, height, drawing } = PICTURES[picture](numbers);
  const viewBox = `-8 -8 ${width + 16} ${height + 16}`;
  return h(
    ".worked-answer",
    null,
    h("svg.method-picture", { viewBox, "aria-hidden": true }, drawing),
    h(
      "ol.method-steps",
      { style: { "--steps": steps.length, "--letters": Math.max(...steps.map((s) => s.length)) } },
      steps.map((step) => h("li", null, step)),
    ),
  );
}

/** Hops along a line. A longer hop is drawn longer, but not to scale. @param {number[]} stops */
function line(stops) {
  const [margin, base] = [70, 190];
  const places = new Map();
  let x = margin;
  [...stops]
    .sort((a, b) => a - b)
    .forEach((stop, index, sorted) => {
      x += index && 110 + 45 * Math.sqrt(stop - sorted[index - 1]);
      places.set(stop, x);
    });
  const goesBack = stops.some((stop, index) => stop < stops[index - 1]);
  const hops = stops.slice(1).map((stop, index) => {
    const size = stop - stops[index];
    const [from, to] = [places.get(stops[index]), places.get(stop)];
    // A step back passes under the figures, clear of the hop that went too far.
    const [y, rise] = size > 0 ? [base - 16, -120] : [base + 98, 56];
    const way = Math.sign(rise);
    return h(
      "g.method-hop",
      { class: { "is-back": size < 0 } },
      h("path", { d: `M${from} ${y}C${from} ${y + rise} ${to} ${y + rise} ${to} ${y}` }),
      h("path.method-tip", { d: `M${to} ${y - 4 * way}l-15 ${28 * way}h30z` }),
      h(
        "text",
        { x: (from + to) / 2, y: size > 0 ? y - 108 : y + 110 },
        `${size > 0 ? "+" : "−"} ${Math.abs(size)}`,
      ),
    );
  });
  const marks = stops.map((stop) => [
    h("circle", { cx: places.get(stop), cy: base, r: 11 }),
    h("text", { x: places.get(stop), y: base + 80 }, stop),
  ]);
  const width = x + margin;
  const drawing = [h("path.method-rule", { d: `M0 ${base}H${width}` }), marks, hops];
  return { width, height: base + (goesBack ? 214 : 90), drawing };
}

/** One entry a counter, which says whose it is. @param {number} count @param {number} owner */
function counters(count, owner) {
  return upTo(count).map(() => owner);
}

/** @param {number[]} all */
function inTens(all) {
  return upTo(Math.ceil(all.length / 10)).map((ten) => all.slice(ten * 10 - 10, ten * 10));
}

/** Ten-frames. The second number's counters differ in shape too. @param {number[][]} filled */
function frames(filled) {
  const step = 2 * CELL + 30;
  const drawing = filled.map((owners, frame) =>
    upTo(10).map((_, cell) => {
      const [x, y] = [(cell % 5) * CELL, frame * step + Math.floor(cell / 5) * CELL];
      const size = { x: x + 11, y: y + 11, width: CELL - 22, height: CELL - 22 };
      return [
        h("rect.method-cell", { x, y, width: CELL, height: CELL }),
        cell < owners.length &&
          h(`rect.owner-${owners[cell] % 2}`, { ...size, rx: owners[cell] ? 6 : CELL }),
      ];
    }),
  );
  return { width: 5 * CELL, height: filled.length * step - 30, drawing };
}

/** All the rods of ten, then all the cubes, in fives. @param {number[]} numbers */
function blocks(numbers) {
  const step = CUBE + 12;
  const rods = numbers.flatMap((number, owner) => counters(Math.floor(number / 10), owner));
  const cubes = numbers.flatMap((number, owner) => counters(number % 10, owner));
  /** @param {number} owner @param {number} x @param {number} y */
  const cube = (owner, x, y) =>
    h(`rect.owner-${numbers.length > 2 ? 0 : owner}.method-cube`, {
      x,
      y,
      width: CUBE,
      height: CUBE,
    });
  /** @param {number} place */
  const across = (place) => place * step + Math.floor(place / 5) * 16;
  const left = across(rods.length) + (cubes.length ? 40 : 0);
  const drawing = [
    rods.map((owner, place) => upTo(10).map((row) => cube(owner, across(place), (row - 1) * CUBE))),
    cubes.map((owner, place) =>
      cube(owner, left + Math.floor(place / 5) * step, 9 * CUBE - (place % 5) * step),
    ),
  ];
  return { width: left + Math.ceil(cubes.length / 5) * step, height: 10 * CUBE, drawing };
}
