/** The tab of the class list: each pupil, the groups, and the picture codes. */

import { button, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { openClassPrinting } from "../shared/class-printing.js";
import { pupilFace } from "../shared/name-tag.js";
import { activityName, openActivityForm } from "./activity.js";
import { groups } from "./groups.js";
import { panel } from "./parts.js";
import { openPupil } from "./pupil-sheet.js";
import { openRoster } from "./roster.js";
import { secretPictures } from "./secret.js";

/** @param {import("./teaching.js").Teaching} teaching */
export async function openPupilsTab(teaching) {
  const { levels } = await call("list_kinds", {});
  const { code } = teaching;
  /** @param {string} key @param {"name_cards" | "notes_home"} content */
  const printing = (key, content) =>
    button(t(key), () => openClassPrinting({ code, grade: teaching.grade, content }), {
      icon: "print",
    });

  /** @param {import("../../transport/operations.js").PupilRow} pupil */
  const card = ({ id, name, face, group, pictures, present }) =>
    button(
      [
        pupilFace(face),
        h(
          "span.pupil-text",
          null,
          h("bdi", null, name),
          group && h("small.hint", null, h("bdi", null, group)),
          present && h("small.hint", null, t("page_class.pupils.online")),
          pictures && secretPictures(pictures),
        ),
      ],
      () => openPupil(teaching, id),
      { kind: "quiet.pupil-card", key: id, title: t("page_class.pupils.manage", { name }) },
    );

  return () => {
    const { board } = teaching;
    return h(
      ".class-columns.with-side",
      null,
      panel(
        "pupils",
        h(
          ".pills",
          null,
          button(t("page_class.pupils.add"), () => openRoster(teaching), { icon: "plus" }),
          printing("page_class.pupils.print", "name_cards"),
        ),
        h(".pupil-cards", null, board.pupils.map(card)),
      ),
      h(
        ".class-column",
        null,
        groups(teaching, levels),
        panel(
          "secret",
          toggle(
            t("page_class.secret.for_all"),
            board.pictures,
            (pictures) => teaching.change({ pictures }),
            t("page_class.secret.about"),
          ),
        ),
        panel(
          "homework",
          h("p.hint", null, t("page_class.homework.about")),
          board.homework && h("p", null, activityName(board.homework)),
          h(
            ".menu",
            null,
            button(t("page_class.homework.choose"), () => openActivityForm(teaching, true), {
              icon: "star",
            }),
            printing("page_class.homework.print", "notes_home"),
          ),
        ),
      ),
    );
  };
}
