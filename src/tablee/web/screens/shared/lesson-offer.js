/** The lesson: offering it at a newcomer's table, starting it, and where it leads afterwards. */

import { go } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { choosePlayer, playerAt } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { haveMet, isNewTo } from "./newcomers.js";
import { enter, playNow } from "./plan.js";

/**
 * @import {Session} from "../../table/session.js"
 * @import {TableInfo} from "../../transport/operations.js"
 */

export const JOURNEY = "journey";

/**
 * It costs no tap: the game is there to be played, and a first move declines it, unless the game
 * keeps it open.
 * @param {Session} session
 */
export function lessonOffer({ table, state, log, driver }) {
  const { you } = state;
  const players = you.seats.flatMap((seat) => playerAt(you, seat) ?? []);
  if (!players.some((player) => isNewTo(table.game, player))) return null;
  const decline = () => haveMet(table.game, players);
  const kept = driver.lessonOffer?.();
  if (!kept && log.some(({ seat }) => seat && you.seats.includes(seat))) {
    decline();
    return null;
  }
  const learn = async () => {
    await startLesson(table.game, 1, table.code);
    decline();
  };
  return h(
    ".lesson-offer",
    null,
    h("span", null, t("page_journey.offer.words")),
    button([picture("map-lesson"), t("page_journey.offer.learn")], learn, {
      "data-point": kept?.isUrged && "alone",
    }),
    tool("close", t("page_journey.offer.skip"), decline),
  );
}

/**
 * @param {string} game
 * @param {number} [scene]
 * @param {string} [then] `JOURNEY`, or the code of a table to go back to. It rides in the address.
 */
export async function startLesson(game, scene = 1, then = "") {
  const player = await choosePlayer();
  if (!player) return;
  const { name, token: own } = player;
  const table = await call("start_scene", { game, number: scene, name }, own);
  haveMet(game, [player]);
  enter(table, then);
}

/** @param {TableInfo} table A lesson's. */
export function lessonExits({ game, lesson }) {
  const then = location.hash.split("/")[3] ?? "";
  const back = then === JOURNEY ? `/journey/${game}` : `/t/${then}`;
  return {
    journey: then === JOURNEY,
    nextScene: () => startLesson(game, (lesson ?? 0) + 1, then),
    realGame: () => (then ? go(back) : playNow(game)),
  };
}
