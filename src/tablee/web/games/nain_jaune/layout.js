/** The table during a deal: the players, the board, the run and what is said of it. */

import { card } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { avatar, moodOf, naming, place, rivals } from "../../table/players.js";
import { board } from "./board.js";
import { back, purse, rankPicture, runCards, winnings } from "./cards.js";
import { controls, hand } from "./hand.js";
import { aRank, wordsOf } from "./words.js";

/** @import {NainJauneDriver} from "./driver.js" */

const MOST_IN_A_ROW = 3; // rivals, beyond which a small screen draws them smaller

/** @param {NainJauneDriver} driver */
export function layout(driver) {
  const { session, view, turn } = driver;
  const { seat } = session;
  const others = rivals(session);
  const tap = driver.isLive ? () => turn.sayQuiPrend() : null;
  return h(
    ".nain-jaune",
    {
      "data-turn": session.myTurn && !turn.pending,
      class: {
        live: driver.isLive,
        duel: others.length === 1,
        crowded: others.length > MOST_IN_A_ROW,
      },
    },
    h(
      ".rivals",
      null,
      others.map((other) => player(driver, other)),
    ),
    board(view.board, {
      tap: seat && view.options.announce === "required" ? tap : undefined,
      missed: driver.forgotten?.card,
    }),
    h(".talk", null, run(driver), h(".words", { "data-part": true }, words(driver))),
    seat && [
      hand(driver, seat),
      h(".own-place", null, player(driver, seat)),
      controls(driver, seat),
    ],
  );
}

/** @param {NainJauneDriver} driver @param {number} seat */
function player({ session, view }, seat) {
  const count = view.hand_sizes[seat - 1];
  const label = t("page_nain_jaune.cards", { count });
  return place(
    session,
    seat,
    h(
      "span.holdings",
      null,
      purse(seat, view.chips[seat - 1]),
      seat !== session.seat &&
        h("span.purse", { role: "img", "aria-label": label }, card(back()), count),
    ),
  );
}

/** @param {NainJauneDriver} driver */
function run({ need, run: cards, turn }) {
  const asked = need ? t("page_nain_jaune.need", { rank: need }) : t("page_nain_jaune.free_lead");
  return h(
    ".run",
    { "data-part": true, class: { over: need === null } },
    cards.length > 0 && runCards(cards),
    h(
      "span.need",
      {
        key: need ?? "any",
        class: { missed: turn.remark !== null },
        role: "img",
        "aria-label": asked,
        "data-spot": "need",
        "data-need": need,
      },
      need ? rankPicture(need) : icon("star"),
      turn.announced && !turn.held && winnings(),
    ),
  );
}

/** One thing is said at a time. @param {NainJauneDriver} driver */
function words(driver) {
  const { session, turn, need, forgotten } = driver;
  if (session.past)
    return h("p.story", null, naming(session, session.sentences(session.told)[0] ?? ""));
  if (driver.isLive && turn.remark) return prompt(turn.remark.text(), { tone: "nudge" });
  if (driver.isLive && turn.announced && !turn.held && !session.guide)
    return prompt(t("page_nain_jaune.prompt.announced"));
  if (forgotten && !driver.awaitsCurtain)
    return prompt(t("page_nain_jaune.forgot"), { tone: "nudge", more: winnings() });
  if (driver.awaitsCurtain) {
    const name = session.name(session.seat ?? 0);
    return prompt(t("page_nain_jaune.prompt.take", { name }), { names: [name] });
  }
  if (!driver.isLive) return othersWords(driver);
  if (session.guide)
    return session.guide.prompt(turn.held && turn.lessonMove?.announced ? "announce" : "play");
  if (driver.isOut) return prompt(t("page_nain_jaune.prompt.out"), { tone: "cheer" });
  if (!need) return prompt(t("page_nain_jaune.prompt.lead"));
  return prompt(t("page_nain_jaune.prompt.follow", { card: aRank(need) }));
}

/** The call of whoever is playing, or else whose turn it is. @param {NainJauneDriver} driver */
function othersWords({ session, call }) {
  const mover = session.actor ?? session.toMove;
  const isCalling = call && (call.seat === mover || session.acting || session.forced);
  const seat = isCalling ? call.seat : mover;
  if (!seat || (!isCalling && session.forced)) return null;
  if (isCalling && call.isExplained) {
    const name = session.name(seat);
    return prompt(t("page_nain_jaune.said_for", { name, rank: call.sans }), { names: [name] });
  }
  const text = isCalling ? wordsOf(call) : t("page.table.turn_of", { name: session.name(seat) });
  return h(
    ".saying",
    { key: "call", class: { call: Boolean(isCalling) } },
    avatar(session.table.seats[seat - 1], seat, moodOf(session, seat)),
    h(".saying-words", null, h("p.prompt", null, naming(session, text))),
  );
}
