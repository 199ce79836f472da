/** The tab of what is seldom changed: the class's name, its door, its tablets, and its end. */

import { go } from "../../lib/app.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button, choice, settingText, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { Entry, panel } from "./parts.js";
import { asGrade } from "./teaching.js";

/** @import {Teaching} from "./teaching.js" */

const DOORS = /** @type {const} */ (["open", "listed", "closed"]);

/** @param {Teaching} teaching */
export async function openOptionsTab(teaching) {
  const { code } = teaching;
  const entry = new Entry(teaching.board.name);
  async function erase() {
    await call("erase_class", { code });
    teaching.polling.stop();
    go("/teach");
  }
  return () => {
    const { name, calculator, has_pin: hasPin } = teaching.board;
    return h(
      ".class-columns",
      null,
      panel(
        "options",
        entry.render(
          t("page_class.options.name"),
          t("page_class.rename"),
          (text) => teaching.change({ name: text }),
          { maxlength: edition.maxNameLength },
        ),
        choice(t("page_class.options.grade"), teaching.gradeOptions, teaching.grade, (grade) =>
          teaching.change({ grade: asGrade(grade) }),
        ),
        toggle(
          t("page_class.options.calculator"),
          calculator,
          (isOn) => teaching.change({ calculator: isOn }),
          t("page_class.options.calculator_about"),
        ),
        h(
          ".menu",
          null,
          hasPin &&
            button(
              t("page_class.lock.remove"),
              () => teaching.after(call("lock_class", { code, action: "remove" })),
              { icon: "lock" },
            ),
          final("options.dismiss", "check", () => teaching.after(call("dismiss_class", { code }))),
          final("options.erase", "bin", erase, { name }),
        ),
      ),
      edition.hasServer && h(".class-column", null, door(teaching), tablets(teaching)),
    );
  };
}

/**
 * @param {string} deed @param {import("../../lib/icons.js").IconName} icon
 * @param {() => unknown} action @param {Record<string, unknown>} [figures]
 */
function final(deed, icon, action, figures) {
  const key = `page_class.${deed}`;
  return button(t(key), () => confirmFirst(key, `${key}_warning`, action, figures), { icon });
}

/** @param {Teaching} teaching */
function door(teaching) {
  const { code, board } = teaching;
  const clear = () => teaching.after(call("erase_strays", { code }));
  return panel(
    "door",
    choice(
      t("page_class.door.who"),
      DOORS.map((one) => [one, t(`page_class.door.${one}`)]),
      board.door,
      (chosen) => teaching.change({ door: DOORS.find((one) => one === chosen) }),
      t("page_class.door.about"),
    ),
    board.strays > 0 && [
      h("p", null, t("page_class.door.strays", { count: board.strays })),
      final("door.clear", "bin", clear, { count: board.strays }),
    ],
  );
}

/** @param {Teaching} teaching */
function tablets(teaching) {
  const { code, board } = teaching;
  /** @param {typeof board.tablets[number]} tablet */
  const row = ({ id, number, pupil, present }) => {
    const owner = board.pupils.find((one) => one.id === pupil);
    const name = owner
      ? t("page_class.tablets.home", { name: owner.name })
      : t("page_class.tablets.numbered", { number });
    return h(
      ".setting",
      { key: id },
      settingText(name, present && t("page_class.pupils.online")),
      final("tablets.revoke", "close", () => teaching.after(call("revoke_tablet", { code, id })), {
        name,
      }),
    );
  };
  return board.tablets.length > 0 && panel("tablets", board.tablets.map(row));
}
