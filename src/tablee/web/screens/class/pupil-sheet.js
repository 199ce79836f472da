/** All that a teacher can change about one pupil. */

import { openDialog } from "../../lib/app.js";
import { faceName } from "../../lib/art.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { pupilFace } from "../shared/name-tag.js";
import { openPack } from "./devices.js";
import { Entry, namedMenu } from "./parts.js";
import { secretPictures } from "./secret.js";

/** @import {PupilRow} from "../../transport/operations.js" */

const NONE = "";

/** @param {import("./teaching.js").Teaching} teaching @param {string} id */
export function openPupil(teaching, id) {
  const { code } = teaching;
  const find = (wanted = id) => teaching.board.pupils.find((pupil) => pupil.id === wanted);
  const entry = new Entry(find()?.name);
  /** @param {Parameters<typeof teaching.changePupil>[1]} changes */
  const change = (changes) => teaching.changePupil(id, changes);
  /** @param {string} deed @param {() => Promise<unknown>} action @param {Record<string, unknown>} figures */
  const forGood = (deed, action, figures) => {
    const key = `page_class.pupils.${deed}`;
    close();
    confirmFirst(key, `${key}_warning`, () => teaching.after(action()), figures);
  };

  /** @param {PupilRow} pupil */
  const faces = ({ face }) =>
    h(
      ".pills.face-choice",
      { role: "group", "aria-label": t("page_class.pupils.face") },
      [face, ...teaching.board.free_faces].map((one) =>
        button(pupilFace(one), () => change({ face: one }), {
          kind: "held",
          key: one,
          "aria-label": faceName(one),
          "aria-pressed": one === face,
        }),
      ),
    );

  /** @param {PupilRow} pupil */
  const secret = ({ pictures }) =>
    h(
      ".setting.wrapping",
      null,
      h("strong", null, t("page_class.secret.title")),
      pictures && secretPictures(pictures),
      h(
        ".pills",
        null,
        button(t(`page_class.secret.${pictures ? "redraw" : "draw"}`), () =>
          change({ pictures: true }),
        ),
        pictures && button(t("page_class.secret.remove"), () => change({ pictures: false })),
      ),
    );

  /** @param {PupilRow} pupil */
  const merging = ({ name }) => {
    const others = teaching.board.pupils.filter((other) => other.id !== id);
    /** @param {string} into */
    const merge = (into) =>
      forGood("merge", () => call("merge_pupil", { code, id, into }), {
        name,
        into: find(into)?.name,
      });
    return (
      others.length > 0 &&
      namedMenu(
        t("page_class.pupils.same_as"),
        [[NONE, "…"], ...others.map((one) => /** @type {[string, string]} */ ([one.id, one.name]))],
        NONE,
        (into) => into && merge(into),
      )
    );
  };

  /** @param {PupilRow} pupil */
  const sheet = (pupil) => [
    entry.render(t("page_class.pupils.name"), t("page_class.rename"), (name) => change({ name }), {
      maxlength: edition.maxNameLength,
    }),
    faces(pupil),
    h(
      ".settings",
      null,
      teaching.board.groups.length > 0 &&
        namedMenu(
          t("page_class.groups.group"),
          [
            [NONE, t("page_class.groups.none")],
            ...teaching.board.groups.map(
              ({ name }) => /** @type {[string, string]} */ ([name, name]),
            ),
          ],
          pupil.group ?? NONE,
          (group) => change({ group }),
        ),
      secret(pupil),
      merging(pupil),
    ),
    h(
      ".menu",
      null,
      button(t("page_class.homework.link"), () => openPack(teaching, pupil), { icon: "home" }),
      pupil.joined &&
        button(
          t("page_class.pupils.release"),
          () => teaching.after(call("release_pupil", { code, id })),
          { icon: "swap" },
        ),
      pupil.joined && h("small.hint", null, t("page_class.pupils.release_help")),
      button(
        t("page_class.pupils.erase"),
        () => forGood("erase", () => call("erase_pupil", { code, id }), { name: pupil.name }),
        { icon: "bin" },
      ),
    ),
  ];

  const close = openDialog({
    title: () => find()?.name ?? entry.text,
    body: () => {
      const pupil = find();
      return pupil && sheet(pupil);
    },
  });
}
