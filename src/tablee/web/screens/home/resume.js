/** "Carry on": the games that wait for the player, or else their latest. */

import { go } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { currentPlayer } from "../../lib/players.js";
import { forgetTable, tokenFor } from "../../lib/storage.js";
import { momentName } from "../../lib/time.js";
import { styled, t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { enter } from "../shared/plan.js";
import { isShared, waitsForMe } from "./unfinished.js";

/** @import {Saved, Unfinished} from "./unfinished.js" */

const FACES_SHOWN = 3;

export class CarryOn {
  #showsAll = false;

  /** @param {Unfinished} unfinished */
  constructor(unfinished) {
    this.unfinished = unfinished;
  }

  render() {
    const games = this.unfinished.of(currentPlayer());
    if (!games.length) return null;
    const atFirst = Math.max(
      innerWidth < 700 || innerHeight <= 420 ? 1 : 2,
      games.filter(waitsForMe).length,
    );
    const shown = this.#showsAll ? games : games.slice(0, atFirst);
    const count = games.length - shown.length;
    const showAll = () => {
      this.#showsAll = true;
    };
    const more = button(`+${count}`, showAll, {
      kind: "ghost",
      "aria-label": `+${count} · ${t("page.resume.more", { count })}`,
    });
    return h(
      "section.unfinished",
      { "aria-label": t("page.resume.title") },
      h(
        ".saved-list",
        null,
        shown.map((saved) => this.#row(saved, count === 0)),
      ),
      count > 0 && more,
    );
  }

  /** @param {Saved} saved @param {boolean} isRemovable */
  #row(saved, isRemovable) {
    const game = saved.table?.variant ?? t(`common.game.${saved.game}`);
    const faces = (saved.table?.seats ?? []).flatMap((seat, index) =>
      saved.seats?.length === 1 && saved.seats[0] === index + 1 ? [] : (seat.face ?? []),
    );
    const date = momentName(saved.updated);
    const parts = [
      picture(`cover-${saved.game}`, ".saved-lid"),
      h(
        "span.saved-text",
        null,
        h("strong.clipped", null, headline(saved)),
        h("small.clipped", null, t("page_home.saved", { game, date, names: saved.names })),
      ),
      h(
        "span.saved-faces",
        null,
        faces.slice(0, FACES_SHOWN).map((face) => picture(`face-${face}`)),
      ),
    ];
    return h(
      ".saved",
      { key: saved.code, class: { "my-turn": waitsForMe(saved) } },
      button(parts, () => resume(saved), { kind: "saved-open" }),
      isRemovable && tool("bin", t("page.resume.remove"), () => this.#confirmRemoval(saved)),
    );
  }

  /** @param {Saved} saved */
  #confirmRemoval(saved) {
    const remove = async () => {
      if (saved.local) await call("delete_table", { code: saved.code });
      forgetTable(saved.code);
      await this.unfinished.load();
    };
    const warning = saved.local ? "page.resume.delete_warning" : "page.resume.forget_warning";
    confirmFirst("page.resume.remove", warning, remove, { names: styled(saved.names, "list") });
  }
}

/** @param {Saved} saved */
function headline(saved) {
  const { table, toMove } = saved;
  if (table?.status === "finished") return t("page_home.finished");
  if (waitsForMe(saved)) return t("page_home.your_turn");
  const mover = isShared(saved) && toMove && table?.seats[toMove - 1];
  return mover && !mover.bot
    ? t("page_home.turn_of", { name: mover.name })
    : t("page_home.carry_on");
}

/** @param {Saved} saved */
async function resume({ code, local }) {
  const token = tokenFor(code);
  const isKnown = token && (await call("see_table", { code }, token).catch(() => null));
  if (local && !isKnown) enter(await call("reclaim_table", { code }));
  else go(`/t/${code}`);
}
