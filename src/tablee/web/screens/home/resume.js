/** Unfinished games: all that were made on this machine, or else those that this browser sat at. */

import { isOffered } from "../../games/index.js";
import { go } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { forgetTable, recall, tokenFor } from "../../lib/storage.js";
import { language, styled, t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { enter } from "../shared/plan.js";

/**
 * @typedef {{code: string, game: string, names: string[], updated: number, variant?: string | null, local?: boolean}} Saved
 */

const SHOWN_AT_FIRST = 2;

export class Unfinished {
  /** @type {Saved[]} */
  games = [];
  showAll = false;

  async load(asksApplication = true) {
    /** @type {Map<string, Saved>} */
    const games = new Map();
    for (const [code, { game, names = [], updated = 0, finished }] of Object.entries(
      recall("tables"),
    )) {
      if (game && !finished) games.set(code, { code, game, names, updated });
    }
    const local =
      edition.ownsData && asksApplication
        ? await call("list_unfinished_games", {}).catch(() => null)
        : null;
    for (const { code, game, seats, updated, variant } of local?.tables ?? []) {
      games.set(code, {
        code,
        game,
        names: seats.flatMap((seat) => seat.name ?? []),
        updated,
        variant,
        local: true,
      });
    }
    this.games = [...games.values()]
      .filter(({ game }) => isOffered(game))
      .sort((a, b) => b.updated - a.updated);
  }

  render() {
    if (!this.games.length) return null;
    const shown = this.showAll ? this.games : this.games.slice(0, SHOWN_AT_FIRST);
    const count = this.games.length - shown.length;
    return h(
      "section.unfinished",
      { "aria-label": t("page.resume.title") },
      shown.map((saved) => this.#row(saved)),
      count > 0 &&
        button(
          t("page.resume.more", { count }),
          () => {
            this.showAll = true;
          },
          { kind: "bare" },
        ),
    );
  }

  /** @param {Saved} saved */
  #row(saved) {
    const game = saved.variant ?? t(`common.game.${saved.game}`);
    const date = new Date(saved.updated * 1000).toLocaleString(language(), {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    });
    const details = t("page.resume.details", { date, names: saved.names });
    return h(
      ".saved",
      { key: saved.code },
      button(
        [
          picture(`cover-${saved.game}`),
          h(
            "span.saved-text",
            null,
            h("strong", null, t("page.resume.game", { game })),
            h("small", null, details),
          ),
        ],
        () => resume(saved),
        { kind: "saved-open" },
      ),
      tool("bin", t("page.resume.remove"), () => this.#confirmRemoval(saved)),
    );
  }

  /** @param {Saved} saved */
  #confirmRemoval(saved) {
    const remove = async () => {
      if (saved.local) await call("delete_table", { code: saved.code });
      forgetTable(saved.code);
      await this.load();
    };
    const warning = saved.local ? "page.resume.delete_warning" : "page.resume.forget_warning";
    confirmFirst("page.resume.remove", warning, remove, { names: styled(saved.names, "list") });
  }
}

/** @param {Saved} saved */
async function resume({ code, local }) {
  const token = tokenFor(code);
  const isKnown = token && (await call("see_table", { code }, token).catch(() => null));
  if (local && !isKnown) enter(await call("reclaim_table", { code }));
  else go(`/t/${code}`);
}
