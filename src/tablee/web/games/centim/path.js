/** Where the race's path winds in a box of a given size. Every step along it is as long as the next. */

import { upTo } from "../../lib/dom.js";

/**
 * @typedef {object} Point
 * @property {number} x
 * @property {number} y
 * @property {number} heading 1 to the right, -1 to the left; well into a bend, that of the next row.
 * @property {number} level The `y` of that row.
 */

const MOST_ROWS = 5;
// In pixels, at a scale of 1: a row has room for a pawn, and a step can be counted with a finger.
const ROW = 60;
const STEP = 9;
const LOWEST_ROW = 46;

export class Path {
  /** @param {number} width @param {number} height @param {number} goal */
  static fitting(width, height, goal) {
    const paths = upTo(MOST_ROWS).map((rows) => new Path(width, height, goal, rows));
    return paths.reduce((best, path) => (path.comfort > best.comfort ? path : best));
  }

  /** @param {number} width @param {number} height @param {number} goal @param {number} rows */
  constructor(width, height, goal, rows) {
    this.width = width;
    this.height = height;
    this.goal = goal;
    this.rows = rows;
    this.pitch = height / rows;
    /** How large the things on it are drawn. */
    this.scale = Math.max(0.74, Math.min(this.pitch / 70, width / 290, Math.max(2, width / 640)));
    this.margin = 22 * this.scale;
    this.radius = this.pitch / 2;
    /** The room for the trophy, past the goal. */
    this.podium = 26 * this.scale;
    const across = width - 2 * this.margin;
    this.step = (rows * across - this.podium + (rows - 1) * (Math.PI - 2) * this.radius) / goal;
    const isCramped = rows > 1 && (across < this.pitch || this.pitch < LOWEST_ROW);
    this.comfort = isCramped ? 0 : Math.min(this.pitch / ROW, this.step / STEP);
  }

  /** The straight part of a row, counted from 0 at the top. @param {number} row */
  #straight(row) {
    const { margin, radius, width, pitch, scale } = this;
    const heading = row % 2 ? -1 : 1;
    const [near, far] = row % 2 ? [width - margin, margin] : [margin, width - margin];
    return {
      heading,
      from: near + (row > 0 ? heading * radius : 0),
      to: far - (row < this.rows - 1 ? heading * radius : heading * this.podium),
      y: pitch * (row + 1) - Math.max(15 * scale, (pitch - 50 * scale) / 2),
    };
  }

  /** @param {number} score @returns {Point} */
  at(score) {
    let left = Math.min(score, this.goal) * this.step;
    for (let row = 0; ; row++) {
      const { heading, from, to, y } = this.#straight(row);
      const length = Math.abs(to - from);
      if (left <= length || row === this.rows - 1)
        return { x: from + heading * left, y, heading, level: y };
      const angle = (left - length) / this.radius;
      if (angle < Math.PI) {
        const [across, down] = [heading * Math.sin(angle), -Math.cos(angle)];
        const hasTurned = angle > Math.PI / 4;
        return {
          x: to + this.radius * across,
          y: y + this.radius * (1 + down),
          heading: hasTurned ? -heading : heading,
          level: hasTurned ? y + this.pitch : y,
        };
      }
      left -= length + Math.PI * this.radius;
    }
  }

  /** The middle of the trophy. */
  get cup() {
    const { x, y, heading } = this.at(this.goal);
    return { x: x + heading * 30 * this.scale, y: y - 9 * this.scale };
  }

  /** As an SVG path. */
  get outline() {
    const rows = upTo(this.rows).map((number) => {
      const { heading, from, to, y } = this.#straight(number - 1);
      const reach = number > 1 ? `A${this.radius} ${this.radius} 0 0 ${heading < 0 ? 1 : 0} ` : "M";
      return `${reach}${from} ${y}H${to}`;
    });
    return rows.join("");
  }
}

/**
 * Moves things that would cover each other sideways, keeping their order and staying in the box.
 * @template {{x: number, y: number}} Thing
 * @param {Thing[]} things @param {{across: number, down: number}} apart @param {number} width
 * @returns {Thing[]}
 */
export function spread(things, { across, down }, width) {
  const moved = things.map((thing) => ({ ...thing }));
  const sorted = [...moved].sort((one, other) => one.x - other.x);
  /** @param {Thing} thing @param {Thing[]} others */
  const level = (thing, others) => others.filter(({ y }) => Math.abs(y - thing.y) < down);
  for (const [index, thing] of sorted.entries()) {
    const before = level(thing, sorted.slice(0, index)).map(({ x }) => x + across);
    thing.x = Math.max(thing.x, across / 2, ...before);
  }
  for (const [index, thing] of sorted.reverse().entries()) {
    const after = level(thing, sorted.slice(0, index)).map(({ x }) => x - across);
    thing.x = Math.min(thing.x, width - across / 2, ...after);
  }
  return moved;
}
