/** Choosing one of the three kinds of help, which its player keeps for the next game. */

import { openDialog } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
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
    const close = openDialog({
      title: () => title(session, seat),
      body: () => kinds(session, seat, () => close()),
    });
  };
  const props = { kind: "held.helper", "aria-label": label, title: label };
  return button(null, open, { ...props, icon: HELP_ICONS[help] });
}

/** Among the table's settings. @param {Session} session */
export function helpSettings(session) {
  if (session.guide) return null;
  return session.state.you.seats.map((seat) =>
    h(".setting.stacked", null, h("strong", null, title(session, seat)), kinds(session, seat)),
  );
}

/** @param {Session} session @param {number} seat */
function title(session, seat) {
  return t("page_centim.help.title", { name: session.name(seat) });
}

/** @param {Session} session @param {number} seat @param {() => void} [done] */
function kinds(session, seat, done) {
  /** @param {import("../../lib/players.js").Help} help */
  const choose = async (help) => {
    await session.ask("choose_who_adds", { seat, help });
    session.table.seats[seat - 1].help = help; // the socket confirms it a moment later
    session.driver.reset();
    done?.();
    await changePlayer({ help }, playerAt(session.state.you, seat));
  };
  return helpChoice(session.table.seats[seat - 1].help, choose, title(session, seat));
}
