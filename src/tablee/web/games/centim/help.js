/** Choosing one of the three kinds of help, which its player keeps for the next game. */

import { openDialog } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { changePlayer, playerAt } from "../../lib/players.js";
import { t } from "../../lib/words.js";

/**
 * @import {Session} from "../../table/session.js"
 * @typedef {import("../../transport/operations.js").SeatInfo["help"]} Help
 */

const KINDS = /** @type {const} */ ([
  ["show", "flag"],
  ["find", "search"],
  ["add", "equals"],
]);

/** @param {Session} session @param {number} seat */
export function helpButton(session, seat) {
  if (session.guide || session.past) return null;
  const [kind, picture] =
    KINDS.find(([help]) => help === session.table.seats[seat - 1].help) ?? KINDS[1];
  const label = t("page_centim.help.button", { kind: t(`page_centim.help.${kind}.name`) });
  const open = () => {
    const close = openDialog({
      title: () => t("page_centim.help.title", { name: session.name(seat) }),
      body: () => kinds(session, seat, () => close()),
    });
  };
  return button(null, open, {
    kind: "held.helper",
    icon: picture,
    "aria-label": label,
    title: label,
  });
}

/** Among the table's settings. @param {Session} session */
export function helpSettings(session) {
  if (session.guide) return null;
  return session.state.you.seats.map((seat) =>
    h(
      ".setting.stacked",
      { role: "group", "aria-label": t("page_centim.help.title", { name: session.name(seat) }) },
      h("strong", null, t("page_centim.help.title", { name: session.name(seat) })),
      kinds(session, seat),
    ),
  );
}

/** @param {Session} session @param {number} seat @param {() => void} [done] */
function kinds(session, seat, done) {
  /** @param {Help} help */
  const choose = async (help) => {
    await session.ask("choose_who_adds", { seat, help });
    session.table.seats[seat - 1].help = help; // the socket confirms it a moment later
    session.driver.reset();
    done?.();
    await changePlayer({ help }, playerAt(session.state.you, seat));
  };
  return h(
    ".helps",
    null,
    KINDS.map(([help, picture]) =>
      button(
        [
          icon(picture),
          h(
            "span",
            null,
            h("strong", null, t(`page_centim.help.${help}.name`)),
            h("small", null, t(`page_centim.help.${help}.about`)),
          ),
        ],
        () => choose(help),
        {
          "aria-label": t(`page_centim.help.${help}.name`),
          "aria-description": t(`page_centim.help.${help}.about`),
          "aria-pressed": session.table.seats[seat - 1].help === help,
        },
      ),
    ),
  );
}
