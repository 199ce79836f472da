/** Acts out one event of a turn that was played. */

import { redraw } from "../../lib/app.js";
import { fly, linger } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { stopsOfAdvance } from "./meadow.js";

/**
 * @import {CentimView, GameEvent} from "../../transport/operations.js"
 * @import {CentimDriver} from "./driver.js"
 * @typedef {{value: number, cards: number[], wins?: boolean}} Score
 */

/** @param {CentimView} view @param {number} seat @returns {Score} */
export function scoreIn({ scores, score_cards, winners }, seat) {
  return { value: scores[seat - 1], cards: score_cards[seat - 1], wins: winners.includes(seat) };
}

/** @param {CentimDriver} driver @param {GameEvent} event @param {boolean} isBrief It was drafted here, and so already seen. */
export async function act(driver, event, isBrief) {
  const { shown, colours, back, nextView } = driver;
  const seat = "seat" in event ? event.seat : 0;
  const hand = [`hand-${seat}`, `seat-${seat}`];
  /** @param {number[]} values */
  const faces = (values) => values.map((value) => colours.held(seat, value));
  /** @param {string} step @param {string[]} ids @param {string | string[]} from @param {string | string[]} to */
  const move = async (step, ids, from, to) => {
    shown.step = step;
    redraw();
    sound("card");
    await fly(ids, from, to);
  };
  switch (event.kind) {
    case "bartered":
      if (isBrief) return;
      await move("add", faces([event.given]), hand, `score-${event.rival}`);
      shown.scores.set(event.rival, scoreIn(nextView, event.rival));
      await move("add", [colours.held(event.rival, event.taken)], `score-${event.rival}`, hand);
      return linger(1400);
    case "advanced": {
      if (!isBrief) await move("add", faces(event.added), hand, "sum");
      shown.advance = event;
      if (isBrief) return;
      const wins = nextView.winners.includes(seat);
      shown.scores.set(seat, { value: event.score, cards: driver.score(seat).cards });
      await driver.walk(seat, stopsOfAdvance(event));
      await linger(700);
      const borrowed = event.borrowed.map((value) => colours.discarded(value));
      fly(borrowed, "discard", `score-${seat}`);
      fly(faces(event.spent), "sum", "discard");
      await move("lay", faces(event.from_hand), "sum", `score-${seat}`);
      shown.scores.set(seat, { value: event.score, cards: event.laid, wins });
      shown.thrown = faces(event.spent);
      redraw();
      return linger(500);
    }
    case "bid_placed":
      await move("bid", [back], hand, `bid-${seat}`);
      shown.bidder = seat;
      break;
    case "discarded":
      if (isBrief) return;
      await move("discard", faces(event.cards), hand, "discard");
      shown.thrown = [...driver.thrown, ...faces(event.cards)];
      redraw();
      break;
    case "salvaged":
      await move("draw", [colours.discarded(event.card)], "discard", hand);
      break;
    case "discards_added": {
      // The pile has this turn's cards by now, which `colours` has yet to hear of.
      const taken = event.from_pile.map((value) => colours.discarded(value, seat));
      fly(faces(event.spent), `score-${seat}`, "discard");
      await move("discard", taken, "discard", `score-${seat}`);
      shown.scores.set(seat, { value: event.score, cards: event.laid });
      redraw();
      return linger(1400);
    }
    case "reshuffled":
      await move("draw", Array(5).fill(back), "discard", "pile");
      break;
    case "drew":
      return move("draw", Array(event.count).fill(back), "pile", hand);
    case "tens_returned":
      await move("draw", faces(Array(event.count).fill(10)), hand, "pile");
      return linger(1800);
  }
  if (!isBrief) await linger(650);
}
