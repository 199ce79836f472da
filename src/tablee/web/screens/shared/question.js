/** A question laid out with cards. It is one drawing, so it fits a phone as it does a wall. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {Amount, Question} from "../../transport/operations.js"
 * @typedef {{width: number, drawing: Child}} Piece
 */

const COLOURS = ["blue", "red", "green", "yellow"];
const [CARD_WIDTH, CARD_HEIGHT] = [200, 280];
const SIGN_WIDTH = 120;
const CAPTION_HEIGHT = 130;
const EDGE = 12;

/** As it is read aloud. @param {Question} question @param {string} [answer] */
export function questionText({ terms, total }, answer = t("page.voice.blank")) {
  return t("page_skills.equation", {
    terms: terms.map(({ value }) => value ?? answer).join(" + "),
    total: total.value ?? answer,
  });
}

/**
 * @param {Question} question
 * @param {{written?: string, isAnswer?: boolean}} [blank] What is in the blank so far.
 */
export function questionCards(question, { written = "", isAnswer = false } = {}) {
  const { terms, total } = question;
  /** @param {Amount} amount @param {number} place @returns {Piece} */
  const piece = (amount, place) => {
    if (amount.look === "blank") return blank(written, isAnswer);
    if (amount.look === "flag") return flag(amount.value ?? 0);
    return cards(amount, COLOURS[place % COLOURS.length], isCaptioned);
  };
  // Two cards that make one number, or a king, are also written out.
  const isCaptioned = terms.some(({ look }) => look === "score" || look === "suited");
  const pieces = [
    ...terms.flatMap((term, place) => [sign("+"), piece(term, place)]).slice(1),
    sign("="),
    piece(total, 0),
  ];
  let x = 0;
  const placed = pieces.map(({ width, drawing }) => {
    x += width;
    return h("g", { transform: `translate(${x - width})` }, drawing);
  });
  const height = CARD_HEIGHT + (isCaptioned ? CAPTION_HEIGHT : 0);
  return h(
    "svg.card-sum",
    {
      viewBox: `${-EDGE} ${-EDGE} ${x + 2 * EDGE} ${height + 2 * EDGE}`,
      role: "img",
      "aria-label": questionText(question, isAnswer ? written : undefined),
      translate: "no",
    },
    placed,
  );
}

/** @param {Amount} amount @param {string} colour @param {boolean} isCaptioned @returns {Piece} */
function cards({ look, value, cards }, colour, isCaptioned) {
  const width = cards.length * CARD_WIDTH;
  const faces = cards.map((card, place) => {
    const face = look === "score" && card === 10 ? "zero" : card;
    const href = look === "suited" ? `#card-${card}` : `#centim-${colour}-${face}`;
    return h("use", { href, x: place * CARD_WIDTH, width: CARD_WIDTH, height: CARD_HEIGHT });
  });
  const caption = h(
    "text.card-sum-caption",
    { x: width / 2, y: CARD_HEIGHT + CAPTION_HEIGHT - 8 },
    value,
  );
  return { width, drawing: [faces, isCaptioned && caption] };
}

/** @param {string} text @returns {Piece} */
function sign(text) {
  return {
    width: SIGN_WIDTH,
    drawing: h("text.card-sum-sign", { x: SIGN_WIDTH / 2, y: 192 }, text),
  };
}

/** @param {string} written @param {boolean} isAnswer @returns {Piece} */
function blank(written, isAnswer) {
  const width = 280;
  const drawing = h(
    "g.card-sum-blank",
    { class: { "is-answer": isAnswer } },
    h("rect", { x: 4, y: 4, width: width - 8, height: CARD_HEIGHT - 8, rx: 26 }),
    figure(written || "?", width / 2, 140),
  );
  return { width, drawing };
}

/** The total to reach. @param {number} value @returns {Piece} */
function flag(value) {
  const drawing = h(
    "g.card-sum-flag",
    null,
    h("path.card-sum-cloth", { d: "M16 22H326l-34 100 34 100H16z" }),
    h("path.card-sum-pole", { d: "M16 8V276" }),
    figure(String(value), 156, 122),
  );
  return { width: 330, drawing };
}

/** @param {string} text @param {number} x @param {number} middle */
function figure(text, x, middle) {
  const size = text.length > 2 ? 150 : 200;
  return h("text", { x, y: middle + size * 0.35, "font-size": size }, text);
}
