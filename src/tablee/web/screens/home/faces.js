/** The top of the home screen: who is playing, and the others who play on this device. */

import { go, mishap } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { pickPlayer, portrait } from "../../lib/player-picker.js";
import { allPlayers, becomePlayer, currentPlayer, enrol } from "../../lib/player-store.js";
import { t } from "../../lib/words.js";
import { edition } from "../../transport/index.js";
import { membership } from "../shared/membership.js";
import { openProfile } from "../shared/profile.js";

/**
 * @import {Player} from "../../lib/players.js"
 * @import {Unfinished} from "./unfinished.js"
 */

/** A phone on its side shares the row with the games to carry on. */
function roomForFaces() {
  const width = innerHeight <= 420 ? innerWidth / 2 : innerWidth;
  return Math.min(Math.floor((width - 265) / 50), 6);
}

/** @param {Unfinished} unfinished @param {() => unknown} changed Once someone else is playing. */
export function faces(unfinished, changed) {
  const me = currentPlayer();
  const others = allPlayers().filter(({ token }) => token !== me?.token);
  const shown = others.slice(0, Math.max(roomForFaces(), 0));
  /** @param {Player | null} player */
  const become = (player) => {
    if (!player) return;
    becomePlayer(player);
    // Not awaited: in the pocket edition, Python may still be starting.
    Promise.resolve(edition.whenStarted?.())
      .then(() => enrol(player))
      .then(changed, mishap);
  };
  const ask = async () =>
    become(await pickPlayer({ isNew: shown.length === others.length && !!me }));
  return h(
    ".home-faces",
    null,
    me
      ? button(
          [
            picture(`face-${me.face}`, ".portrait-face"),
            h("bdi.clipped", null, me.name),
            !me.isNamed && icon("pencil"),
          ],
          () => openProfile(me, () => unfinished.load()),
          { kind: "me", key: "me", "aria-label": t("page_home.me", { name: me.name }) },
        )
      : button(
          [h("span.portrait-face.empty", { "aria-hidden": true }, "?"), t("page_players.who")],
          ask,
          { kind: "me", key: "nobody" },
        ),
    shown.map((player) => {
      const isAwaited = unfinished.awaits(player);
      return portrait(player.face, null, () => become(player), {
        key: player.token,
        class: { awaited: isAwaited },
        title: player.name,
        "data-twin": player.twin,
        "aria-label": t(isAwaited ? "page_home.become_awaited" : "page_home.become", {
          name: player.name,
        }),
      });
    }),
    me &&
      button(
        h("span.portrait-face.empty", null, icon(shown.length < others.length ? "people" : "plus")),
        ask,
        {
          kind: "portrait",
          key: "other",
          title: t("page_players.new"),
          "aria-label": t("page_players.new"),
        },
      ),
    (me || membership().token || edition.ownsData) &&
      button(picture("trophy"), () => go("/progress"), {
        kind: "ghost.trophy",
        key: "progress",
        title: t("page_progress.button"),
        "aria-label": t("page_progress.button"),
      }),
  );
}
