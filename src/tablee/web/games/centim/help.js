/** Choosing one of the three kinds of help, which its player keeps for the next game. */

import { openDialog } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { HELP_ICONS, helpChoice } from "../../lib/help-choice.js";
import { changePlayer, playerAt } from "../../lib/players.js";
import { t } from "../../lib/words.js";

/** @import {Session} from "../../table/session.js" */

/** @param {Session} session @param {number} seat */
export function helpButton(session, seat) {
  if (session.guide || session.past) return null;
  const { help } = session.table.seats[seat - 1];
  const label = t("page_centim.help.button", { kind: t(`page_players.help.${help}.name`) });
  const open = () => {
    const title = () => t("page_centim.help.title", { name: session.name(seat) });
    /** @param {import("../../lib/players.js").Help} chosen */
    const choose = async (chosen) => {
      await session.ask("choose_who_adds", { seat, help: chosen });
      close();
      await changePlayer({ help: chosen }, playerAt(session.state.you, seat));
    };
    const close = openDialog({ title, body: () => helpChoice(help, choose, title()) });
  };
  const props = { kind: "held.helper", "aria-label": label, title: label };
  return button(null, open, { ...props, icon: HELP_ICONS[help] });
}
