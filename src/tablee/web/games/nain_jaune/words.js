/** The table's own short sentences, made to be heard as well as read. */

import { styled, t } from "../../lib/words.js";
import { cardName, rankOf } from "./cards.js";

/**
 * @import {Reason} from "../../transport/operations.js"
 * @typedef {{seat: number, ranks: string[], sans: string | null, isExplained?: boolean}} Call
 *   What a player has said in a turn. With `isExplained`, the table says that it spoke for them.
 */

const RANKS_SHOWN = 4;
const REWORDED = ["wrong_rank", "must_follow", "no_box"];
/** @type {Record<string, string | undefined>} */
const ARTICLES = { A: "ace", Q: "queen" };

/** "an 8", « une dame ». @param {string} rank */
export function aRank(rank) {
  return t(`page_nain_jaune.a_rank.${rank}`);
}

/** "the king of hearts", « l'as de pique ». @param {string} card */
export function theCard(card) {
  const wording = ARTICLES[rankOf(card)] ?? "usual";
  return t(`page_nain_jaune.the_card.${wording}`, { card: cardName(card) });
}

/** @param {Reason} refusal @param {string | null} need @param {string} [box] The board's card of the rank announced. */
export function remarkOn({ code, message }, need, box) {
  if (code === "no_box" && box)
    return t("page_nain_jaune.remark.other_suit", { card: theCard(box) });
  if (!REWORDED.includes(code)) return message;
  return t(`page_nain_jaune.remark.${code}`, { card: need && aRank(need) });
}

/** « 5, 6, 7, sans 8 ». @param {Call} call */
export function wordsOf({ ranks, sans }) {
  const laid = ranks.slice(-RANKS_SHOWN).map((rank) => styled(rank, "rank"));
  const ending = sans ? t("page_nain_jaune.call.sans", { rank: sans }) : [];
  const text = laid.concat(ending).join(", ");
  return ranks.length > RANKS_SHOWN ? `… ${text}` : text[0].toUpperCase() + text.slice(1);
}
