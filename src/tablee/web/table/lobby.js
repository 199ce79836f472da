/** Before the deal: who has come, and how others can. */

import { gameInfo } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { framed } from "../lib/frame.js";
import { settingToggle } from "../lib/preferences.js";
import { openRules } from "../lib/rulebook.js";
import { t } from "../lib/words.js";
import { seatList } from "./seats.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("./invitation.js").Invitation} invitation
 */
export function lobby(session, invitation) {
  const { table, you } = session.state;
  const isGuest = !you.host && you.seats.length > 0;
  const nobodyCame = table.seats.every((seat) => seat.open || seat.bot || seat.host);
  const count = gameInfo(table.game).fewest - table.seats.filter((seat) => !seat.open).length;
  return framed(
    ".lobby",
    h("h1", null, t("page.lobby.title", { game: t(`common.game.${table.game}`) })),
    !isGuest && h(".paper", null, invitation.render(nobodyCame)),
    h(
      "section.paper",
      null,
      h("h2", null, t("page.lobby.seated")),
      h("div", { "aria-live": "polite" }, seatList(session)),
      isGuest && settingToggle("hand_first"),
      h(
        ".actions",
        null,
        you.host
          ? button(t("page.lobby.start"), () => session.ask("POST", "/start"), {
              kind: "primary.big",
              icon: "play",
              off: count > 0,
            })
          : h("p", null, t("page.lobby.wait")),
        button(t("page.rules.button"), () => openRules(table.game), { icon: "book" }),
      ),
      you.host && count > 0 && h("p.hint", null, t("page.lobby.too_few", { count })),
    ),
  );
}
