/** The settling on the felt: the winner, then each player's cards, which are paid for sum by sum. */

import { card, picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { styled, t } from "../../lib/words.js";
import { ofKind, sentences } from "../../table/events.js";
import { avatar, naming } from "../../table/players.js";
import { board } from "./board.js";
import { cardName, purse } from "./cards.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {NainJauneWinnerPaid} from "../../transport/operations.js"
 * @import {Line, Settling} from "./settling.js"
 */

/** @param {Settling} settling */
export function settlingLayout(settling) {
  if (settling.count) return settling.count.render();
  if (settling.isOpening) return goingOut(settling);
  const last = settling.shown.at(-1);
  return h(
    "section.settling",
    { "aria-label": t("page_nain_jaune.settling") },
    h(".settling-head", { "data-part": true }, headline(settling)),
    board(settling.ledger.board, { marked: last?.kind === "box_paid" ? last.card : undefined }),
    h(
      "ol.payments",
      { tabindex: 0, "aria-label": t("page_nain_jaune.settling") },
      winnersRow(settling),
      settling.debts.map((debt) => debtorsRow(settling, debt)),
    ),
    h(".controls", null, onward(settling)),
  );
}

/** @param {Settling} settling */
function goingOut({ session, wentOut, lastCard }) {
  const [text] = sentences([wentOut]);
  return h(
    "section.going-out",
    { "data-say": text },
    h(
      ".podium",
      null,
      card(`card-${lastCard}`, cardName(lastCard)),
      avatar(session.table.seats[wentOut.seat - 1], wentOut.seat, "glad"),
      picture("trophy"),
    ),
    h("p", null, naming(session, text)),
  );
}

/** @param {Settling} settling */
function headline({ session, wentOut, counting, shown }) {
  const name = session.name(wentOut.seat);
  const [opera] = ofKind(shown, "grand_opera");
  if (opera) {
    const [title, text] = [
      t("page_nain_jaune.opera.title"),
      t("page_nain_jaune.opera.text", { name }),
    ];
    return h(
      ".opera",
      { "data-say": `${title} ${text}` },
      picture("dwarf"),
      h("p", null, h("strong", null, title), " ", naming(session, text)),
    );
  }
  if (counting.length) {
    const names = counting.map((seat) => session.name(seat));
    const key = `page_nain_jaune.count.${names.length > 2 ? "many" : "others"}`;
    return prompt(t(key, { names, count: names.length }), { names });
  }
  const { seats } = session.present.you;
  const { bot, face } = session.table.seats[wentOut.seat - 1];
  if (bot && face && seats.length)
    return prompt(t("page_nain_jaune.deal_end.i_won", { count: seats.length }), { face });
  const wording = seats.length !== 1 ? "won" : seats[0] === wentOut.seat ? "you_won" : "you_lost";
  const tone = wording === "you_lost" ? undefined : "cheer";
  return prompt(t(`page_nain_jaune.deal_end.${wording}`, { name }), { tone, names: [name] });
}

/** @param {Settling} settling */
function winnersRow(settling) {
  const { wentOut, lastCard, forgotten, shown } = settling;
  const gains = ofKind(shown, "winner_paid").map(({ paid }) => paid);
  const won = [...gains, ...ofKind(shown, "grand_opera").map(({ amount }) => amount)];
  return row(settling, wentOut.seat, ".winner", [
    picture("trophy"),
    h(".leftovers", null, h("span", null, card(`card-${lastCard}`, cardName(lastCard)))),
    won.length > 0 && h("p.payment.gain", null, chips(`+${won.reduce((sum, one) => sum + one)}`)),
    forgotten.length > 0 && h("p.forgot", null, naming(settling.session, sentences(forgotten)[0])),
  ]);
}

/** @param {Settling} settling @param {NainJauneWinnerPaid} debt */
function debtorsRow(settling, { seat, cards }) {
  const lines = settling.shown.filter((line) => line.seat === seat);
  return row(settling, seat, "", [
    h(
      ".leftovers",
      null,
      cards.map((one) => h("span", null, card(`card-${one}`, cardName(one)))),
    ),
    settling.counting.includes(seat) && h("p.thinking", null, t("page_nain_jaune.count.busy")),
    lines.map((line) => payment(settling, line)),
  ]);
}

/** @param {Settling} settling @param {number} seat @param {string} classes @param {Child} details */
function row({ session, ledger, shown, wentOut }, seat, classes, details) {
  const player = session.table.seats[seat - 1];
  return h(
    `li.payer${classes}`,
    { key: seat, class: { paying: shown.at(-1)?.seat === seat && !session.release } },
    avatar(player, seat, seat === wentOut.seat ? "glad" : undefined),
    h(".payer-name", null, h("bdi", null, player.name), purse(seat, ledger.chips[seat - 1])),
    h(".payer-sums", null, details),
  );
}

/** @param {string | number} amount */
function chips(amount) {
  return h("strong", null, amount, picture("chip-plain"));
}

/** What is owed, and an arrow to whoever gets it. @param {Settling} settling @param {Line} line */
function payment({ session }, line) {
  if (line.kind === "grand_opera") return null;
  const isToBox = line.kind === "box_paid";
  const sum = !isToBox && line.terms.length > 1 && `${styled(line.terms, "sum")} =`;
  const payee = isToBox
    ? h("span", null, styled(line.card, "card"))
    : avatar(session.table.seats[line.winner - 1], line.winner);
  return h(
    "p.payment",
    null,
    h("span.unseen", null, sentences([line])),
    h(
      "span",
      { "aria-hidden": true },
      sum,
      " ",
      h("span.handed", null, chips(line.owed), "→", payee),
      line.paid < line.owed && ` ${t("page_nain_jaune.pays_only", line)}`,
    ),
  );
}

/** @param {Settling} settling */
function onward(settling) {
  const { session, counting } = settling;
  const { you, table } = session.latest;
  const props = { key: "next", "data-focus": true };
  if (session.release) {
    const isShown = table.lesson || you.seats.some((seat) => table.seats[seat - 1].help === "show");
    return button(t("page.continue"), session.release, {
      ...props,
      kind: "primary",
      icon: "play",
      "data-point": Boolean(isShown),
    });
  }
  if (settling.isPaying)
    return button(t("page_nain_jaune.show_all"), () => settling.showAll(), {
      ...props,
      icon: "last",
    });
  const mayMoveOn = you.host && counting.some((seat) => !you.seats.includes(seat));
  return (
    mayMoveOn &&
    button(t("page_nain_jaune.move_on"), () => session.ask("skip_the_wait", {}), { key: "skip" })
  );
}
