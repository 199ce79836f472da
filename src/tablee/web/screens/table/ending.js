/** The end of a game: who won, how it went, and another one. */

import { go } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { rememberTable } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { sentences } from "../../table/events.js";
import { avatar } from "../../table/players.js";
import { classPath } from "../shared/membership.js";
import { saveRecord } from "./bar.js";
import { chart } from "./chart.js";

/** @import {Session} from "../../table/session.js" */

/** @param {Session} session */
export function ending(session) {
  const { table } = session;
  const { winners } = session.view;
  const { totals, history, caption, note } = session.driver.outcome();
  const seats = upTo(table.seats.length);
  const lines = sentences(session.entries.at(-1)?.events ?? []);
  return h(
    ".overlay",
    null,
    h(
      "section.paper.ending",
      null,
      h(
        ".ending-head",
        null,
        picture("trophy"),
        h("h2", null, winners.length ? lines.at(-1) : t("page.ending.unfinished")),
      ),
      note,
      h(
        ".actions",
        null,
        table.classroom &&
          session.token &&
          button(t("page_class.back"), () => go(classPath()), {
            kind: "primary.big",
            icon: "school",
            "data-focus": true,
          }),
        !table.classroom &&
          session.token &&
          button(
            t(table.rematch ? "page.ending.join_rematch" : "page.ending.rematch"),
            () => rematch(session),
            { kind: "primary.big", icon: "play", "data-focus": true },
          ),
        session.seat &&
          button(t("page_coach.review.button"), () => go(`/review/${table.code}/${session.seat}`), {
            kind: "big",
            icon: "bulb",
          }),
      ),
      h(
        ".ending-body",
        null,
        seats.length > 1 &&
          h(
            "ol.ranking",
            null,
            [...seats]
              .sort((a, b) => totals[b - 1] - totals[a - 1])
              .map((seat) =>
                h(
                  "li",
                  { class: { winner: winners.includes(seat) } },
                  avatar(table.seats[seat - 1], seat),
                  h("bdi", null, session.name(seat)),
                  h("strong", null, totals[seat - 1]),
                ),
              ),
          ),
        chart(
          history,
          seats.map((seat) => session.name(seat)),
          caption,
        ),
      ),
      h(
        ".actions",
        null,
        button(t("page.ending.step_through"), () => session.revisit(0), { icon: "first" }),
        session.driver.menu?.(),
        button(t("page.table.save"), () => saveRecord(session), { icon: "save" }),
        button(t("page.home"), () => go("/"), { icon: "home" }),
      ),
    ),
  );
}

/** @param {Session} session */
async function rematch(session) {
  const { code } = await session.ask("play_again", {});
  rememberTable(code, { token: session.token });
  go(`/t/${code}`);
}
