/** `#/teach/CODE`: one class, for its teacher. `/door` shows the code alone, for a projector. */

import { go, openDialog } from "../../lib/app.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { deadEnd, framed } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { Invitation } from "../shared/invitation.js";
import { needsServer } from "../shared/needs-server.js";
import { ActivityForm } from "./activity.js";
import { openClassList } from "./list.js";
import { classTables, pupilsGrid, whoIsStuck } from "./overview.js";
import { Polling } from "./polling.js";

/**
 * @import {Input} from "../../transport/index.js"
 * @import {Board, PupilRow} from "../../transport/operations.js"
 */

/** @param {string} [code] @param {string} [mode] */
export async function open(code, mode) {
  if (!edition.hasServer) return needsServer("class");
  if (!code) return openClassList();
  const [board, { levels }] = await Promise.all([
    call("see_class", { code }),
    call("list_kinds", {}),
  ]);
  return new TeacherScreen(board, levels, mode === "door");
}

class TeacherScreen {
  failure = "";

  /** @param {Board} board @param {number[]} levels @param {boolean} isProjected */
  constructor(board, levels, isProjected) {
    this.board = board;
    this.isProjected = isProjected;
    this.invitation = new Invitation(board.code, "class");
    this.form = new ActivityForm(levels);
    this.polling = new Polling(
      async () => {
        this.board = await call("see_class", { code: board.code });
      },
      (refusal) => {
        this.failure = refusal.message;
      },
    );
    this.polling.now();
  }

  leave() {
    this.polling.stop();
  }

  render() {
    if (this.failure) return deadEnd(this.failure);
    const { board } = this;
    const count = board.pupils.filter(({ present }) => present).length;
    const head = h(
      ".class-head",
      null,
      h("h1", null, h("bdi", null, board.name)),
      h("p", null, t("page_class.teacher.present", { count })),
      !this.isProjected && this.#tools(),
    );
    const invitation = h(".paper", null, this.invitation.render(count === 0));
    if (this.isProjected) return framed(".narrow.projected", head, invitation);
    const pupils = board.pupils.length > 0 && [
      whoIsStuck(board),
      classTables(board),
      pupilsGrid(board, (pupil) => this.#manage(pupil)),
    ];
    return [
      framed(
        ".teacher",
        head,
        h(".class-side", null, this.#activity(), board.activity && invitation),
        h(".class-main", null, !board.activity && invitation, pupils),
      ),
      this.polling.banner(),
    ];
  }

  /** @param {Promise<unknown>} change */
  async #after(change) {
    await change;
    await this.polling.now();
  }

  #tools() {
    const { code, name } = this.board;
    const erase = async () => {
      this.polling.stop();
      await call("erase_class", { code });
      go("/teach");
    };
    /** @param {string} deed @param {import("../../lib/icons.js").IconName} icon @param {() => unknown} action */
    const final = (deed, icon, action) => {
      const key = `page_class.teacher.${deed}`;
      return button(t(key), () => confirmFirst(key, `${key}_warning`, action, { name }), { icon });
    };
    return h(
      ".pills",
      null,
      button(t("page_class.teacher.project"), () => window.open(`#/teach/${code}/door`), {
        icon: "screen",
      }),
      button(
        t("page_class.teacher.export"),
        async () => saveFile(await call("export_class", { code }), `tablee-${name}.csv`),
        { icon: "save" },
      ),
      final("dismiss", "check", () => this.#after(call("dismiss_class", { code }))),
      final("erase", "bin", erase),
    );
  }

  #activity() {
    const { code, activity, tables } = this.board;
    /** @param {Input<"give_activity">["activity"]} next */
    const give = (next) => this.#after(call("give_activity", { code, activity: next }));
    const stop = () =>
      tables.some((table) => table.to_move !== null)
        ? confirmFirst("page_class.activity.stop", "page_class.activity.stop_warning", () =>
            give(null),
          )
        : give(null);
    return h(
      "section.paper",
      null,
      h("h2", null, t("page_class.activity.title")),
      activity
        ? [
            h(
              "p",
              null,
              t(`page_class.activity.now.${activity.kind}`, {
                ...activity,
                game: t(`common.game.${activity.game}`),
              }),
            ),
            button(t("page_class.activity.stop"), stop),
          ]
        : this.form.render(() => give(this.form.activity)),
    );
  }

  /** @param {PupilRow} pupil */
  #manage({ id, name, joined }) {
    const { code } = this.board;
    const release = async () => {
      await this.#after(call("release_pupil", { code, id }));
      close();
    };
    const erase = () => {
      close();
      const key = "page_class.teacher.erase_pupil";
      confirmFirst(key, `${key}_warning`, () => this.#after(call("erase_pupil", { code, id })), {
        name,
      });
    };
    const close = openDialog({
      title: () => t("page_class.teacher.manage", { name }),
      body: () =>
        h(
          ".menu",
          null,
          button(t("page_class.teacher.release"), release, { icon: "swap", off: !joined }),
          h("p.hint", null, t("page_class.teacher.release_help")),
          button(t("page_class.teacher.erase_pupil"), erase, { icon: "bin" }),
        ),
    });
  }
}
