/** A guest taps their face, and sits down. */

import { go, notify, reopen } from "../../lib/app.js";
import { picture, STARTING_FACES } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { plainName, withNames } from "../../lib/names.js";
import { Picker } from "../../lib/player-picker.js";
import { addPlayer, becomePlayer } from "../../lib/player-store.js";
import { allPlayers, introduce, seatOf } from "../../lib/players.js";
import { rememberTable, tokenFor } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { avatar } from "../../table/players.js";
import { call } from "../../transport/index.js";

/** @import {SeatInfo, TableInfo} from "../../transport/operations.js" */

/** @param {TableInfo} table */
export function door(table) {
  /** @param {import("../../lib/players.js").Player} player */
  async function join(player) {
    becomePlayer(player);
    await introduce(player);
    // Another tab may have sat down meanwhile: a second token would orphan its seat.
    if (!tokenFor(table.code)) {
      const { token } = await call("join_table", { code: table.code, ...seatOf(player) });
      rememberTable(table.code, { token });
    }
    notify("");
    reopen();
  }

  /** @param {SeatInfo} seat @param {number} index */
  const keptSeat = (seat, index) =>
    button(
      [avatar(seat, index + 1), h("span", null, withNames(reveal(seat), names))],
      () => join(ownerOf(seat)),
      { kind: "primary.big" },
    );

  const picker = new Picker(join);
  const names = table.seats.flatMap((seat) => seat.name ?? []);
  const seated = table.seats.flatMap((seat) => (seat.open ? [] : (seat.name ?? [])));
  const hasKept = names.length > seated.length;
  return {
    render: () =>
      onFelt(
        ".at-door",
        table.game,
        t("page.door.title", { game: t(`common.game.${table.game}`) }),
        h(
          ".paper.centred.door",
          null,
          table.seats.map((seat, index) => seat.open && seat.name && keptSeat(seat, index)),
          h("h2", null, t(hasKept ? "page.door.someone_else" : "page_players.who")),
          picker.render(),
          seated.length > 0 &&
            h("p.hint", null, withNames(t("page.door.seated", { names: seated }), names)),
          button(t("page.door.watch"), () => go(`/t/${table.code}/tv`), { icon: "screen" }),
        ),
      ),
  };
}

/** @param {SeatInfo} seat */
function reveal({ name }) {
  return t("page.table.reveal", { name });
}

/** She may come back on a device that has never met her. @param {SeatInfo} seat */
function ownerOf({ name, face, help }) {
  const known = allPlayers().find((player) => player.name === plainName(name));
  return known ?? addPlayer({ name: plainName(name), face: face ?? STARTING_FACES[0], help });
}

/**
 * A page that is already at the table, under the game's lid.
 * @param {string} selector @param {string} game @param {string} title
 * @param {import("../../lib/dom.js").Child[]} children
 */
export function onFelt(selector, game, title, ...children) {
  const head = h(".lobby-head", null, picture(`cover-${game}`, ".lid"), h("h1", null, title));
  return h(".on-felt", null, framed(selector, head, children));
}
