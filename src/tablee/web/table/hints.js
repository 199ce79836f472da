/** Hints at the table: the button, the coach's three steps, and the host's switch. */

import { announce } from "../lib/announce.js";
import { focusNext, redraw } from "../lib/app.js";
import { coachFace, isChosen } from "../lib/coach/voice.js";
import { button, toggle, tool } from "../lib/controls.js";
import { h, upTo } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { say, t } from "../lib/words.js";

/**
 * @import {Hint} from "../transport/operations.js"
 * @import {Session} from "./session.js"
 * @typedef {{version: number, aim?: number, hint: Hint | null, step: number, isOpen: boolean}} Asked
 */

const STEPS = 3;

/** @type {WeakMap<Session, Asked>} */
const asked = new WeakMap();

/** The hint for the position on show, if one was asked for. @param {Session} session */
function current(session) {
  const last = asked.get(session);
  const holds = last?.version === session.state.version && session.myTurn && session.table.hints;
  return holds && last.aim === session.driver.hintAim?.() ? last : null;
}

/** @param {Session} session */
export function hintTool(session) {
  const { table, you } = session.state;
  if (!table.hints || table.status !== "playing" || !you.seats.length) return null;
  return tool("bulb", t("page_coach.hint.button"), () => tellMore(session), {
    off: !session.myTurn,
  });
}

/** @param {Session} session */
async function tellMore(session) {
  const known = current(session);
  if (known && !known.hint) return;
  const state = known ?? (await ask(session));
  if (known?.isOpen) state.step = Math.min(state.step + 1, STEPS);
  if (known) state.isOpen = true;
  redraw();
  // Where the hint leaves too little room, the bar scrolls away before the hand does.
  document.querySelector(".hint-bubble")?.scrollIntoView();
  if (state.hint && current(session)) announce(lines(state.hint, state.step).map(say).join(" "));
}

/** @param {Session} session */
async function ask(session) {
  const aim = session.driver.hintAim?.();
  /** @type {Asked} */
  const state = { version: session.state.version, aim, hint: null, step: 1, isOpen: true };
  asked.set(session, state);
  redraw();
  try {
    const body = { seat: session.seat ?? 0, version: state.version, aim };
    state.hint = await session.ask("ask_for_hint", body);
  } catch (error) {
    asked.delete(session);
    throw error;
  }
  return state;
}

/** @param {Hint} hint @param {number} step */
function lines(hint, step) {
  return [[hint.nudge], [hint.pointer], [...hint.actions, ...hint.reasons]][step - 1];
}

/** Its button opens it again. @param {Session} session */
export function closeHint(session) {
  const state = asked.get(session);
  if (state) state.isOpen = false;
}

/** It leaves the table alive, so the player can try the cards while reading. @param {Session} session */
export function hintBubble(session) {
  const state = current(session);
  if (!state?.isOpen) return null;
  const { hint, step } = state;
  const close = () => {
    closeHint(session);
    redraw();
    focusNext();
  };
  const isLast = step === STEPS;
  return h(
    "section.paper.hint-bubble",
    { "aria-label": t("page_coach.hint.step", { step, steps: STEPS }) },
    h(
      ".hint-side",
      null,
      coachFace(),
      h(
        ".hint-steps",
        null,
        upTo(STEPS).map((one) => h("span", { class: { lit: one <= step } })),
      ),
    ),
    h(
      ".hint-text",
      { "data-say": hint && lines(hint, step).map(say).join(" ") },
      !hint && h("p.hint", null, t("page_coach.thinking")),
      hint &&
        h("p.hint-main", null, (isLast ? hint.actions : lines(hint, step)).map(say).join(" ")),
      hint && isLast && h("p.hint", null, hint.reasons.map(say).join(" ")),
    ),
    hint &&
      !isLast &&
      button(t(`page_coach.hint.more.${step}`), () => tellMore(session), { kind: "primary" }),
    h("button.tool", { "aria-label": t("page_coach.hint.close"), onclick: close }, icon("close")),
  );
}

/**
 * Whether the coach is pointing at the card at `index`, of the hand or of the score.
 * @param {Session} session @param {"cards" | "tapped"} pile
 * @param {(number | string)[]} cards @param {number} index
 */
export function isHinted(session, pile, cards, index) {
  const state = current(session);
  return Boolean(state?.hint && state.step > 1 && isChosen(cards, index, state.hint[pile]));
}

/** Someone at the table has asked for a hint. @param {Session} session @param {number} seat */
export function hearOfHint(session, seat) {
  if (session.state.you.seats.includes(seat)) return;
  session.bubble(seat, () => t("page_coach.hint.bubble"));
  announce(t("page_coach.hint.used", { name: session.name(seat) }));
}

/** Stays on the place of a player who has had a hint. @param {Session} session @param {number} seat */
export function hintBadge(session, seat) {
  if (!session.table.hinted.includes(seat) || session.state.you.seats.includes(seat)) return null;
  const label = t("page_coach.hint.used", { name: session.name(seat) });
  return h("span.hint-badge", { role: "img", "aria-label": label, title: label }, icon("bulb"));
}

/** @param {boolean} allowed @param {(allowed: boolean) => unknown} change */
export function hintSwitch(allowed, change) {
  return toggle(
    t("page_coach.hint.switch.name"),
    allowed,
    change,
    t("page_coach.hint.switch.help"),
  );
}

/** @param {Session} session */
export function hostsHintSwitch(session) {
  /** @param {boolean} allowed */
  const change = async (allowed) => {
    await session.ask("switch_hints", { allowed });
    session.table.hints = allowed; // or the switch would flick back until the socket confirms it
  };
  return session.state.you.host && hintSwitch(session.table.hints, change);
}
