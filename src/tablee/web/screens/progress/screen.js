/** `#/progress`: a player's results, or a pupil's. The device that owns the data can find anyone's. */

import { reopen } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { framed } from "../../lib/frame.js";
import { portrait } from "../../lib/player-picker.js";
import { recoverPlayers } from "../../lib/player-store.js";
import { allPlayers, currentPlayer } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, edition, Refused } from "../../transport/index.js";
import { laddersOf } from "../shared/bots.js";
import { isSharedTablet, membership } from "../shared/membership.js";
import { openProfile } from "../shared/profile.js";
import { results } from "../shared/results.js";
import { askingWho } from "../shared/who.js";
import { ladders } from "./ladders.js";
import { Others } from "./others.js";

/**
 * @import {Player} from "../../lib/players.js"
 * @import {Progress, Rung} from "../../transport/operations.js"
 * @import {Stranger} from "./others.js"
 *
 * @typedef {object} Owner Whose results are on show.
 * @property {string} shown
 * @property {string} [token] A player's or a pupil's.
 * @property {Player} [player]
 * @property {Stranger} [stranger]
 */

export async function open() {
  const screen = new ProgressScreen();
  await recoverPlayers();
  await Promise.all([screen.others.load(), screen.showOwn()]);
  return screen.owner || screen.others.all.length ? screen : askingWho();
}

class ProgressScreen {
  others = new Others();
  /** @type {Owner | null} */
  owner = null;
  /** @type {Owner | null} */
  #pupil = null;
  /** @type {Progress | null} */
  #progress = null;
  /** @type {Record<string, Rung>} */
  #ladders = {};

  /** A device that is in a class is its pupil's before it is anyone else's. */
  async showOwn() {
    const { code, token } = membership();
    const player = currentPlayer();
    try {
      if (code && token && !isSharedTablet()) {
        const progress = await call("see_progress", {}, token);
        this.#progress = progress;
        this.#pupil = this.owner = { shown: progress.name ?? "", token };
      }
    } catch (error) {
      if (!(error instanceof Refused) || error.reason === "unreachable") throw error;
    }
    if (player && !this.owner) await this.#showPlayer(player);
  }

  /** @param {Player} player */
  async #showPlayer(player) {
    await this.#show({ shown: player.name, token: player.token, player }, await laddersOf(player));
  }

  /** @param {Owner} owner @param {Record<string, Rung>} [ladders] */
  async #show(owner, ladders = {}) {
    const isReadable = owner.token || owner.stranger?.name;
    const name = owner.stranger?.name;
    this.#progress = isReadable ? await call("see_progress", { name }, owner.token) : null;
    this.owner = owner;
    this.#ladders = ladders;
  }

  render() {
    const { owner } = this;
    const name = this.#shownName();
    const kept = edition.hasServer ? "page_progress.kept" : "page_pocket.kept.progress";
    return framed(
      ".progress",
      h("h1", null, owner ? t("page_progress.title", { name }) : t("page_progress.button")),
      this.#faces(),
      ladders(this.#ladders),
      this.#progress && results(this.#progress),
      owner && h(".actions", null, this.#actions(owner)),
      h("p.hint.centred", null, t(kept)),
      this.others.render(owner?.stranger, !owner, (stranger) =>
        this.#show({ shown: stranger.shown, stranger }),
      ),
    );
  }

  async #afterErasing() {
    this.owner = this.#progress = null;
    await Promise.all([this.others.load(), this.showOwn()]);
  }

  /** A player may have just changed it. */
  #shownName() {
    return allPlayers().find(({ token }) => token === this.owner?.token)?.name ?? this.owner?.shown;
  }

  #faces() {
    const [pupil, players] = [this.#pupil, allPlayers()];
    const isShown = (/** @type {{token?: string}} */ { token }) => token === this.owner?.token;
    if ([...players, ...(pupil ? [pupil] : [])].every(isShown)) return null;
    return h(
      ".portraits.owners",
      { role: "group", "aria-label": t("page_progress.whose") },
      pupil &&
        button(h("bdi", null, pupil.shown), () => this.#show(pupil), {
          icon: "school",
          "aria-pressed": isShown(pupil),
        }),
      players.map((player) =>
        portrait(player.face, player.name, () => this.#showPlayer(player), {
          key: player.token,
          "aria-current": isShown(player) || null,
        }),
      ),
    );
  }

  /** @param {Owner} owner */
  #actions({ token, stranger }) {
    const player = allPlayers().find((one) => one.token === token);
    const save = async () =>
      saveFile(
        await call("export_progress", { name: stranger?.name }, token),
        `tablee-${this.#shownName()}.csv`,
      );
    return [
      this.#progress && button(t("page_progress.export"), save, { icon: "save" }),
      player &&
        button(t("page_players.change"), () => openProfile(player, reopen), { icon: "pencil" }),
      stranger && this.others.eraser(stranger, () => this.#afterErasing()),
    ];
  }
}
