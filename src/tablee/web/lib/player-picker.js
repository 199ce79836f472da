/** "Who is playing?": this device's faces to tap, or a face and a first name for someone new. */

import { edition } from "../transport/index.js";
import { openDialog } from "./app.js";
import { faceName, picture, STARTING_FACES } from "./art.js";
import { button, field } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { addPlayer, allPlayers, MOST_PLAYERS } from "./player-store.js";
import { t } from "./words.js";

/**
 * @import {Child, Props} from "./dom.js"
 * @import {Player} from "./player-store.js"
 */

/**
 * A round portrait to tap, with its name under it.
 * @param {string} face @param {Child} label @param {() => unknown} action @param {Props} [props]
 */
export function portrait(face, label, action, props) {
  const name = label && h("bdi.portrait-name", null, label);
  return button([picture(`face-${face}`, ".portrait-face"), name], action, {
    kind: "portrait",
    ...props,
  });
}

/** An empty place among portraits. @param {string} label @param {() => unknown} action @param {Props} [props] */
export function emptyPortrait(label, action, props) {
  const parts = [
    h("span.portrait-face.empty", null, icon("plus")),
    h("span.portrait-name", null, label),
  ];
  return button(parts, action, { kind: "portrait", ...props });
}

/** @param {string[]} faces @param {string | null} chosen @param {(face: string) => unknown} choose */
export function faceGrid(faces, chosen, choose) {
  return h(
    ".portraits.small",
    { role: "group", "aria-label": t("page_players.pick_face") },
    faces.map((face) =>
      portrait(face, null, () => choose(face), {
        key: face,
        "aria-label": faceName(face),
        "aria-current": face === chosen || null,
      }),
    ),
  );
}

export class Picker {
  #name = "";

  /**
   * @param {(player: Player) => unknown} pick
   * @param {{isNew?: boolean, without?: string[]}} [options] `without` are tokens not to offer.
   */
  constructor(pick, { isNew = false, without = [] } = {}) {
    this.pick = pick;
    this.isNew = isNew;
    this.without = without;
  }

  render() {
    const players = allPlayers().filter(({ token }) => !this.without.includes(token));
    const hasRoom = allPlayers().length < MOST_PLAYERS;
    if (hasRoom && (this.isNew || !players.length)) return this.#newcomer();
    const showFaces = () => {
      this.isNew = true;
    };
    return h(
      ".picker",
      { key: "known", "data-say": t("page_players.who") },
      h(
        ".portraits",
        null,
        players.map((player) =>
          portrait(player.face, player.name, () => this.pick(player), { key: player.token }),
        ),
        hasRoom && emptyPortrait(t("page_players.new"), showFaces),
      ),
      !hasRoom && h("p.hint", null, t("page_players.full", { limit: MOST_PLAYERS })),
    );
  }

  /** One tap on a face is enough: a child who cannot write gives her name later. */
  #newcomer() {
    const taken = allPlayers().map(({ face }) => face);
    // The machine that has the data kept the results of whoever gave no name under this one.
    const formerly = edition.ownsData && !taken.length ? t("page.default_name") : null;
    const type = (/** @type {string} */ name) => {
      this.#name = name;
    };
    return h(
      ".picker",
      { key: "new", "data-say": t("page_players.pick_face") },
      field(this.#name, type, {
        "aria-label": t("page_players.name"),
        placeholder: t("page_players.name_later"),
        maxlength: edition.maxNameLength,
      }),
      faceGrid(
        STARTING_FACES.filter((face) => !taken.includes(face)),
        null,
        (face) =>
          this.pick(
            addPlayer({ name: this.#name, face, formerly: this.#name.trim() ? null : formerly }),
          ),
      ),
    );
  }
}

/**
 * @param {{isNew?: boolean, without?: string[]}} [options]
 * @returns {Promise<Player | null>} Nobody, if the sheet is closed.
 */
export function pickPlayer(options) {
  return new Promise((resolve) => {
    const picker = new Picker((player) => {
      resolve(player);
      close();
    }, options);
    const close = openDialog({
      title: () => t("page_players.who"),
      body: () => picker.render(),
      closed: () => resolve(null),
    });
  });
}
