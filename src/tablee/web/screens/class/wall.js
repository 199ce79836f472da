/** A shared tablet between two pupils: every face of the class, and nothing of their results. */

import { go, notify, reopen } from "../../lib/app.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { today } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { call } from "../../transport/index.js";
import { setMembership } from "../shared/membership.js";
import { pupilFace } from "../shared/name-tag.js";
import { room } from "../shared/room.js";
import { Polling } from "./polling.js";
import { refusedAs, withNod } from "./refusals.js";
import { askSecret } from "./secret.js";
import { dropTablet, openTabletMenu } from "./tablet.js";

/**
 * @typedef {import("../../transport/operations.js").Wall} Wall
 * @typedef {Wall["pupils"][number]} Face
 * @typedef {{id: string, pictures?: number[]}} Sitter
 */

const MOST_AT_ONE_TABLET = 4;

export class WallScreen {
  /** @type {Wall | null} */
  wall = null;
  /** Those who will play together. @type {Sitter[]} */
  chosen = [];

  /** @param {string} code @param {string} token */
  constructor(code, token) {
    this.token = token;
    this.polling = new Polling(
      async () => {
        const wall = await call("see_tablet", {}, token);
        if (wall.round !== this.wall?.round) this.chosen = [];
        this.wall = wall;
      },
      () => {
        dropTablet(code);
        go("/pack");
        notify(t("page_class.tablet.revoked"));
      },
    );
    this.polling.now();
  }

  leave() {
    this.polling.stop();
  }

  /** How many may sit down at once. */
  get #places() {
    const activity = this.wall?.activity;
    const isGame = activity?.kind === "tables" && !this.wall?.home;
    return isGame ? Math.min(activity.size, MOST_AT_ONE_TABLET) : 1;
  }

  /** @param {Sitter[]} pupils */
  async #sit(pupils) {
    const joined = await withNod(() => call("sit_down", { pupils, day: today() }, this.token));
    if (!joined) return;
    setMembership(joined);
    reopen();
  }

  /** @param {Face} pupil */
  #tap({ id, name, pictures: hasSecret }) {
    const others = this.chosen.filter((one) => one.id !== id);
    if (others.length < this.chosen.length) {
      this.chosen = others;
      return;
    }
    if (others.length === this.#places)
      return notify(t("page_class.wall.full", { count: this.#places }), { isCalm: true });
    /** @param {number[]} [pictures] */
    const come = async (pictures) => {
      if (this.#places === 1) await this.#sit([{ id, pictures }]);
      else this.chosen = [...others, { id, pictures }];
    };
    return hasSecret ? askSecret(name, come) : come();
  }

  async #play() {
    try {
      await this.#sit(this.chosen);
    } catch (error) {
      if (refusedAs(error, "wrong_pictures")) this.chosen = [];
      throw error;
    }
  }

  render() {
    const { wall } = this;
    if (!wall) return [room(".wall", null), this.polling.banner()];
    const isTogether = this.#places > 1;
    const bar = [
      h("h1.room-title.clipped", null, h("bdi", null, wall.class)),
      tool("school", t("page_class.tablet.menu"), () => openTabletMenu(wall, this.token)),
    ];
    return [
      room(
        ".wall",
        bar,
        h(
          ".wall-head",
          null,
          prompt(t(`page_class.wall.${isTogether ? "together" : "alone"}`)),
          isTogether &&
            button(t("page_class.wall.play"), () => this.#play(), {
              kind: "primary.big",
              icon: "play",
              off: this.chosen.length === 0,
              "data-point": this.chosen.length > 1,
            }),
        ),
        h(
          ".faces",
          { class: { few: wall.pupils.length <= 12 } },
          wall.pupils.map((pupil) => this.#tile(pupil, isTogether)),
        ),
      ),
      this.polling.banner(),
    ];
  }

  /** @param {Face} pupil @param {boolean} isTogether */
  #tile(pupil, isTogether) {
    const place = this.chosen.findIndex(({ id }) => id === pupil.id) + 1;
    const state = pupil.done ? "done" : pupil.busy ? "busy" : null;
    const sign = place || (state && icon(state === "done" ? "check" : "screen"));
    return button(
      [
        pupilFace(pupil.face),
        h("bdi", null, pupil.name),
        sign && h("span.face-sign", { "aria-hidden": true }, sign),
      ],
      () => this.#tap(pupil),
      {
        kind: "held.face-tile",
        key: pupil.id,
        class: { done: pupil.done },
        "aria-pressed": isTogether ? place > 0 : null,
        "aria-description": state && t(`page_class.wall.${state}`),
      },
    );
  }
}
