/** For a screen that is one player's own. */

import { reopen } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { Picker } from "../../lib/player-picker.js";
import { becomePlayer } from "../../lib/player-store.js";
import { t } from "../../lib/words.js";

/** In its place, while there is no current player. It opens once there is one. */
export function askingWho() {
  const picker = new Picker((player) => {
    becomePlayer(player);
    reopen();
  });
  return {
    render: () =>
      framed(".narrow", h(".paper", null, h("h1", null, t("page_players.who")), picker.render())),
  };
}
