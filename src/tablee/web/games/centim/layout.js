/** Centim's table, from the race down to the hand. */

import { prompt } from "../../lib/coach/prompt.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { ofKind, sentences } from "../../table/events.js";
import { avatar, moodOf, naming, rivals } from "../../table/players.js";
import { bench } from "./bench.js";
import { hand } from "./hand.js";
import { stopsOfAdvance } from "./meadow.js";
import { moves, steps } from "./moves.js";
import { aimAt } from "./moving.js";
import { own, piles, rival, solo } from "./places.js";
import { flagToShow, offersFlags, pointedAt } from "./pointing.js";
import { sentence } from "./prompts.js";
import { race } from "./race.js";

/**
 * @import {CentimDriver} from "./driver.js"
 * @import {Flag} from "./race.js"
 * @import {Turn} from "./turn.js"
 */

/** @param {CentimDriver} driver */
export function layout(driver) {
  const { session, myTurn: turn } = driver;
  const { seat } = session;
  const others = rivals(session);
  return h(
    ".centim",
    {
      "data-step": turn?.isReady && !session.sending && turn.draft.step,
      class: { crowded: others.length > 1, searching: turn?.flag && !turn.hasSum },
      "data-help": turn?.help,
      style: { "--cards": driver.view.options.hand, "--rivals": Math.max(1, others.length) },
    },
    h(
      ".rivals",
      null,
      others.map((other) => rival(driver, other)),
      session.table.seats.length === 1 && solo(driver),
    ),
    piles(driver),
    course(driver),
    h(".speech", { class: { remark: Boolean(turn?.remark) } }, speech(driver)),
    bench(driver),
    seat && [hand(driver, seat), own(driver, seat)],
    steps(driver),
    moves(driver),
  );
}

/** @param {CentimDriver} driver */
function speech(driver) {
  const { session, myTurn: turn } = driver;
  if (turn) {
    const text = sentence(turn);
    const isGlad = turn.hasSum && turn.draft.laying;
    turn.announce(text);
    // A sum that makes the goal is right, even when it cannot be laid.
    const isSlip = turn.remark && !(turn.isDeadEnd && turn.reached === turn.view.options.goal);
    return text && prompt(glued(text), { tone: isSlip ? "nudge" : isGlad ? "cheer" : undefined });
  }
  const seat = driver.bids?.first ?? driver.mover;
  if (!seat) return null;
  const isTold = session.acting || session.past;
  const told = isTold ? sentences(session.told).slice(session.past ? 0 : -1) : [];
  return h(
    ".story",
    { tabindex: session.past ? 0 : null },
    avatar(session.table.seats[seat - 1], seat),
    h(
      "p",
      null,
      naming(
        session,
        glued(told.join(" ")) || t("page.table.turn_of", { name: session.name(seat) }),
      ),
    ),
  );
}

/** No line ends between a small word and its number. @param {string} text */
function glued(text) {
  return text.replace(/(^|\s)(\p{L}{1,4}) (?=\d)/gu, "$1$2\u00a0");
}

/** @param {CentimDriver} driver */
function course(driver) {
  const { session, myTurn: turn, shown, walking } = driver;
  const advance = session.past ? ofKind(session.told, "advanced").at(0) : shown.advance;
  const pawns = session.table.seats.map((info, index) => {
    const seat = index + 1;
    const score = walking?.seat === seat ? walking.score : driver.score(seat).value;
    return {
      seat,
      face: avatar(info, seat, moodOf(session, seat)),
      score,
      pose: driver.poseOf(seat),
      isMoving: seat === driver.mover,
    };
  });
  // Where the hops land is the total, which a player who finds alone has yet to claim.
  const isSecret = turn?.help === "find" && !turn.draft.laying && !turn.isDeadEnd;
  return race({
    name: "table",
    goal: driver.view.options.goal,
    pawns,
    stops: turn ? (isSecret ? [] : turn.stops) : advance && stopsOfAdvance(advance),
    namesLanding: Boolean(turn && !turn.draft.laying && (turn.help === "add" || turn.draft.misses)),
    flags: turn ? flagsOf(turn) : [],
  });
}

/** @param {Turn} turn @returns {Flag[]} */
function flagsOf(turn) {
  const { aim, step } = turn.draft;
  if (step === "tidy" || step === "barter") return [];
  // Once the hops towards one flag have begun, the others leave them room.
  const standing = turn.flag && turn.hasSum ? [turn.flag] : turn.flags;
  const flags = (offersFlags(turn) ? standing : []).map((flag) => ({
    score: flag.score,
    isAim: flag.score === aim,
    isReached: flag.score === aim && turn.reached === aim,
    choose: () => aimAt(turn, flag),
    props: {
      "aria-label": t("page_centim.flag", { score: flag.score }),
      "aria-pressed": flag.score === aim,
      "data-point": pointedAt(turn) === `flag ${flag.score}`,
      "data-focus": aim === null && flag.score === flagToShow(turn),
    },
  }));
  const isOwnAim =
    aim !== null && aim <= turn.view.options.goal && !flags.some(({ isAim }) => isAim);
  return isOwnAim ? [...flags, { score: aim, isAim: true }] : flags;
}
