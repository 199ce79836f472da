/** For each game, the six characters: those who were beaten, and the one to play next. */

import { isOffered } from "../../games/index.js";
import { picture } from "../../lib/art.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { CHARACTERS } from "../shared/bots.js";

/** @import {Rung} from "../../transport/operations.js" */

/** @param {Record<string, Rung>} byGame */
export function ladders(byGame) {
  const games = Object.entries(byGame).filter(([game]) => isOffered(game));
  return games.length > 0 && h(".ladders", null, games.map(ladder));
}

/** @param {[game: string, rung: Rung]} entry */
function ladder([game, { level: next, beaten }]) {
  const steps = Object.entries(CHARACTERS).map(([level, name], index) => {
    const isBeaten = beaten.includes(level);
    return h(
      "li",
      {
        "aria-current": level === next || null,
        class: { beaten: isBeaten },
        style: { "--step": index },
      },
      picture(`face-${name}`, ".portrait-face"),
      isBeaten && icon("star"),
      h("span.unseen", null, isBeaten ? t("page_progress.beaten", { name }) : name),
    );
  });
  return h(
    "section.paper",
    null,
    h("h2", null, t(`common.game.${game}`)),
    h("ol.rungs", null, steps),
    h("p.hint", null, t("page_progress.next_rival", { name: CHARACTERS[next] })),
  );
}
