/** Groups within a class, each with its own level and its own help. */

import { openDialog } from "../../lib/app.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { HELPS } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { pupilFace } from "../shared/name-tag.js";
import { levelOptions } from "../shared/practice.js";
import { namedMenu, panel } from "./parts.js";
import { asGrade } from "./teaching.js";

/**
 * @import {Teaching} from "./teaching.js"
 * @typedef {import("../../transport/operations.js").Board["groups"][number]} Group
 */

const AS_THE_CLASS = "";

/** @param {Teaching} teaching @param {number[]} levels */
export function groups(teaching, levels) {
  const { board } = teaching;
  /** @param {Group} group */
  const row = (group) => {
    const count = board.pupils.filter((pupil) => pupil.group === group.name).length;
    const details = [
      t("page_class.teacher.count", { count }),
      group.grade,
      group.help && t(`page_players.help.${group.help}.name`),
    ];
    return button(
      h(
        "span.pupil-text",
        null,
        h("bdi", null, group.name),
        h("small.hint", null, details.filter(Boolean).join(" · ")),
      ),
      () => openGroup(teaching, levels, group),
      { icon: "people", key: group.name },
    );
  };
  return panel(
    "groups",
    h("p.hint", null, t("page_class.groups.about")),
    h(
      ".menu",
      null,
      board.groups.map(row),
      button(t("page_class.groups.add"), () => openGroup(teaching, levels), { icon: "plus" }),
    ),
  );
}

/** @param {Teaching} teaching @param {number[]} levels @param {Group} [old] */
function openGroup(teaching, levels, old) {
  const { code, board } = teaching;
  const chosen = {
    name: old?.name ?? t("page_class.groups.numbered", { number: board.groups.length + 1 }),
    grade: old?.grade ?? AS_THE_CLASS,
    level: String(old?.level ?? AS_THE_CLASS),
    help: old?.help ?? AS_THE_CLASS,
  };
  const before = board.pupils.filter(({ group }) => old && group === old.name).map(({ id }) => id);
  const members = new Set(before);
  /** @param {keyof typeof chosen} key */
  const setter = (key) => (/** @type {string} */ value) => {
    chosen[key] = value;
  };

  async function keep() {
    const name = chosen.name.trim();
    const group = {
      name,
      was: old?.name,
      grade: chosen.grade ? asGrade(chosen.grade) : null,
      level: Number(chosen.level) || null,
      help: HELPS.find((help) => help === chosen.help) ?? null,
    };
    const all = board.groups.map((one) => (one.name === old?.name ? group : one));
    await call("change_class", { code, groups: old ? all : [...all, group] });
    for (const { id } of board.pupils) {
      if (members.has(id) !== before.includes(id))
        await call("change_pupil", { code, id, group: members.has(id) ? name : "" });
    }
    await teaching.polling.now();
    close();
  }
  async function remove() {
    await teaching.change({ groups: board.groups.filter((one) => one.name !== old?.name) });
    close();
  }
  /** @param {"grade" | "level" | "help"} key @param {[string, string][]} options */
  const setting = (key, options) =>
    namedMenu(
      t(`page_class.groups.${key}`),
      [[AS_THE_CLASS, t("page_class.groups.usual")], ...options],
      chosen[key],
      setter(key),
    );

  const close = openDialog({
    title: () => old?.name ?? t("page_class.groups.add"),
    wide: true,
    body: () =>
      form(
        ".settings",
        keep,
        h(
          "label.setting",
          null,
          h("strong", null, t("page_class.groups.name")),
          field(chosen.name, setter("name"), { required: true, maxlength: edition.maxNameLength }),
        ),
        setting("grade", teaching.gradeOptions),
        setting("level", levelOptions(levels)),
        setting(
          "help",
          HELPS.map((help) => [help, t(`page_players.help.${help}.name`)]),
        ),
        h(
          ".pills.members",
          { role: "group", "aria-label": t("page_class.pupils.title") },
          board.pupils.map(({ id, name, face }) =>
            button(
              [pupilFace(face), h("bdi", null, name)],
              () => members.delete(id) || members.add(id),
              { kind: "pill", "aria-pressed": members.has(id) },
            ),
          ),
        ),
        h(
          ".actions",
          null,
          old && button(t("page_class.groups.remove"), remove, { icon: "bin" }),
          h("button.button.primary", { type: "submit" }, t("page_class.groups.keep")),
        ),
      ),
  });
}
