/** `#/teach/CODE/TAB`: one class, for its teacher. `/door` shows the code alone, for a projector. */

import { go, reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition, isRefused } from "../../transport/index.js";
import { Invitation } from "../shared/invitation.js";
import { school } from "../shared/membership.js";
import { openResultsTab } from "./grid.js";
import { askForKey } from "./key.js";
import { openClassList } from "./list.js";
import { lock, lockedOut } from "./lock.js";
import { openOptionsTab } from "./options.js";
import { pupilChip } from "./parts.js";
import { openPupilsTab } from "./pupils.js";
import { refusedAs } from "./refusals.js";
import { openSessionTab } from "./session.js";
import { Teaching } from "./teaching.js";

/**
 * @import {Screen} from "../../lib/app.js"
 * @import {Child} from "../../lib/dom.js"
 * @typedef {(teaching: Teaching) => Promise<() => Child>} OpenTab
 */

/** @type {Record<string, [import("../../lib/icons.js").IconName, OpenTab]>} */
const TABS = {
  session: ["play", openSessionTab],
  pupils: ["people", openPupilsTab],
  results: ["chart", openResultsTab],
  options: ["sliders", openOptionsTab],
};

/** @param {string} [code] @param {string} [tab] @returns {Promise<Screen>} */
export async function open(code, tab = "") {
  edition.useTeacherKey?.(school().key ?? null);
  if (!edition.ownsData && !school().key) return askForKey();
  try {
    return await (code ? openClass(code, tab) : openClassList());
  } catch (error) {
    if (code && refusedAs(error, "locked")) return lockedOut(code);
    if (!edition.ownsData && isRefused(error, "forbidden")) return askForKey();
    throw error;
  }
}

/** @param {string} code @param {string} wanted @returns {Promise<Screen>} */
async function openClass(code, wanted) {
  const [board, programme] = await Promise.all([
    call("see_class", { code, sums_only: true }),
    call("list_skills", {}),
  ]);
  const teaching = new Teaching(board, programme, reopen);
  const tab = Object.hasOwn(TABS, wanted) ? wanted : "session";
  const isDoor = wanted === "door" && edition.hasServer;
  const body = isDoor ? projectedDoor(teaching) : await TABS[tab][1](teaching);
  if (edition.hasServer) teaching.polling.later();
  return {
    leave: () => teaching.polling.stop(),
    render: () => [
      isDoor
        ? framed(".narrow.projected", body())
        : framed(".teacher", head(teaching, tab), requests(teaching), body()),
      teaching.polling.banner(),
    ],
  };
}

/** @param {Teaching} teaching @param {string} current */
function head(teaching, current) {
  const { code, board } = teaching;
  return h(
    ".class-head",
    null,
    button(null, () => go("/teach"), {
      kind: "bare",
      icon: "back",
      "aria-label": t("page_class.list.title"),
    }),
    h(
      ".class-name",
      null,
      h("h1", null, h("bdi", null, board.name)),
      h("p.hint", null, t("page_class.teacher.count", { count: board.pupils.length })),
    ),
    h(
      "nav.class-tabs",
      { "aria-label": board.name },
      Object.entries(TABS).map(([tab, [icon]]) =>
        button(t(`page_class.tab.${tab}`), () => go(`/teach/${code}/${tab}`), {
          kind: "bare",
          icon,
          "aria-current": tab === current ? "page" : null,
        }),
      ),
    ),
    button(h("span", null, t("page_class.lock.lock")), () => lock(teaching), {
      kind: "quiet.class-lock",
      icon: "lock",
      "aria-label": t("page_class.lock.lock"),
    }),
  );
}

/** Seats in play that another device asks for. @param {Teaching} teaching */
function requests(teaching) {
  const asking = teaching.board.pupils.filter((pupil) => pupil.asking);
  return (
    asking.length > 0 &&
    h(
      "section.paper.requests",
      { role: "alert" },
      h("p", null, t("page_class.nod.asked", { count: asking.length })),
      h(
        "ul.pills",
        null,
        asking.map((pupil) =>
          pupilChip(
            pupil,
            button(t("page_class.nod.yes"), () => teaching.changePupil(pupil.id, { nod: true }), {
              kind: "primary",
              "aria-label": t("page_class.nod.yes_to", { name: pupil.name }),
            }),
          ),
        ),
      ),
    )
  );
}

/** @param {Teaching} teaching */
function projectedDoor(teaching) {
  const invitation = new Invitation(teaching.code, "class");
  return () => {
    const { name, pupils } = teaching.board;
    const count = pupils.filter(({ present }) => present).length;
    return [
      h("h1", null, h("bdi", null, name)),
      h("p", null, t("page_class.teacher.present", { count })),
      h(".paper", null, invitation.render(count === 0)),
    ];
  };
}
