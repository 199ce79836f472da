/** The tutorial is offered once for each game, before the first one played on this device. */

import { GAMES, gameInfo } from "../../games/index.js";
import { openDialog } from "../../lib/app.js";
import { coachSays } from "../../lib/coach/voice.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { enter, ownName, planOf, startGame } from "./plan.js";

/** @param {string} game @param {() => Promise<void>} play */
export async function afterOffer(game, play) {
  if (settings.taught.split(" ").includes(game)) return play();
  const skip = () => {
    markTaught(game);
    return play();
  };
  openDialog({
    title: () => t("page_lessons.offer.title", { game: t(`common.game.${game}`) }),
    body: () =>
      h(
        ".menu.offer",
        null,
        coachSays(h("p", null, t("page_lessons.offer.words"))),
        button(t("page_lessons.offer.learn"), () => startLesson(game), {
          kind: "primary",
          icon: "school",
          autofocus: true,
        }),
        button(t("page_lessons.offer.skip"), skip, { icon: "play" }),
      ),
  });
}

/** @param {string} game @param {number} [scene] */
export async function startLesson(game, scene = 1) {
  enter(await call("start_scene", { game, number: scene, name: ownName() }));
  markTaught(game);
}

/** @param {string} game */
export function playFirstGame(game) {
  return startGame(gameInfo(game), planOf(gameInfo(game), GAMES[game].presets[0]));
}

/** @param {string} game */
function markTaught(game) {
  changeSettings({ taught: [...new Set([...settings.taught.split(" "), game])].join(" ").trim() });
}
