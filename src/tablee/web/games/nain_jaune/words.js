/** The table's own short sentences, made to be heard as well as read. */

import { styled, t } from "../../lib/words.js";

/**
 * @import {Reason} from "../../transport/operations.js"
 * @typedef {{seat: number, ranks: string[], sans: string | null}} Call What a player has said in a turn.
 */

const RANKS_SHOWN = 4;
const REWORDED = ["wrong_rank", "must_follow", "no_box"];

/** "an 8", « une dame ». @param {string} rank */
export function aRank(rank) {
  return t(`page_nain_jaune.a_rank.${rank}`);
}

/** @param {Reason} refusal @param {string | null} need */
export function remarkOn({ code, message }, need) {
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
