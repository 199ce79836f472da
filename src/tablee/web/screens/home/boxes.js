/** A game's box: its lid starts a game, and beside it are its journey and its set-up. */

import { go } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { allPlayers, currentPlayer } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { CHARACTERS, laddersOf } from "../shared/bots.js";
import { playNow } from "../shared/plan.js";

/** @import {GameInfo, Journey, Rung} from "../../transport/operations.js" */

export class Boxes {
  /** Whose they are. @type {string | null} */
  #token = null;
  /** @type {Record<string, Rung>} */
  #ladders = {};
  /** @type {Record<string, Journey>} */
  #journeys = {};

  async load() {
    const player = currentPlayer();
    if (!player) return;
    const ladders = await laddersOf(player);
    const { journeys } = await call("see_journeys", {}, player.token);
    [this.#token, this.#ladders, this.#journeys] = [player.token, ladders, journeys];
  }

  /** @param {GameInfo} game */
  render({ name }) {
    const title = t(`common.game.${name}`);
    const isLoaded = this.#token === currentPlayer()?.token;
    const rung = isLoaded && this.#ladders[name];
    const steps = (isLoaded && this.#journeys[name]?.steps) || [];
    const done = steps.filter(({ state }) => state === "done").length;
    const isFirstStep = !allPlayers().length && name === edition.games[0].name;
    const lid = [
      picture(`cover-${name}`, ".lid"),
      h(
        "span.lid-play",
        { "data-point": isFirstStep },
        icon("play"),
        h("span", { translate: "no" }, title),
        rung && picture(`face-${CHARACTERS[rung.level]}`),
      ),
    ];
    return h(
      "section.box",
      { key: name, "aria-label": title },
      h("h2.unseen", null, title),
      button(lid, () => playNow(name), {
        kind: "box-lid",
        "aria-label": t("page.play_game", { game: title }),
      }),
      h(
        ".box-sides",
        null,
        button(t("page_home.journey"), () => go(`/journey/${name}`), {
          kind: "to-journey",
          icon: "map",
          class: { begun: done > 0 },
          style: { "--done": `${(100 * done) / (steps.length || 1)}%` },
          "aria-label": t("page_home.journey_of", { game: title }),
        }),
        button(t("page_home.setup"), () => go(`/new/${name}`), {
          icon: "people",
          "aria-label": t("page_home.setup_of", { game: title }),
        }),
      ),
    );
  }
}
