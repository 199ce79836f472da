/** Who sits where in a game that is being chosen, and the sheets that change it. */

import { mishap, openDialog } from "../../lib/app.js";
import { button, menuItem } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { helpChoice } from "../../lib/help-choice.js";
import { emptyPortrait, pickPlayer, portrait } from "../../lib/player-picker.js";
import { becomePlayer, MOST_PLAYERS } from "../../lib/player-store.js";
import { allPlayers, changePlayer, currentPlayer } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { CHARACTERS, OFFERED_LEVELS, rungOf } from "../shared/bots.js";
import { playerIn } from "../shared/plan.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @import {GameInfo} from "../../transport/operations.js"
 * @import {Place, Plan} from "../shared/plan.js"
 * @import {Chair} from "./ring.js"
 */

export class Seating {
  /** The level of a character whom nobody has chosen. */
  suggested = OFFERED_LEVELS[0];

  /** @param {GameInfo} game @param {Plan} plan */
  constructor(game, plan) {
    this.game = game;
    this.plan = plan;
  }

  /** Each place's name and face. Characters of one level come with their friends. */
  sitters() {
    const { characters } = this.game;
    return this.plan.places.map((place) => {
      const player = playerIn(place);
      if (!place.isBot) return { name: player?.name ?? t("page_home.you"), face: player?.face };
      const level = place.who ?? this.suggested;
      if (place.shown?.level !== level) {
        const cast = [level, ...Object.keys(characters)].flatMap((one) => characters[one] ?? []);
        place.shown = { level, name: this.#firstFree(cast, place) ?? CHARACTERS[level] };
      }
      const { name } = place.shown;
      return { name, face: name, badge: String(rungOf(level)) };
    });
  }

  /** @param {string[]} cast @param {Place | null} place The one to be filled. */
  #firstFree(cast, place) {
    const others = this.plan.places.filter((other) => other !== place);
    return cast.find((name) => !others.some(({ shown }) => shown?.name === name));
  }

  /** @returns {Chair[]} */
  chairs() {
    const { places, devices } = this.plan;
    /** @type {Chair[]} */
    const chairs = this.sitters().map((sitter, index) => ({
      ...sitter,
      label: t("page_home.place", { number: index + 1, name: sitter.name }),
      tap: () => this.#change(places[index]),
    }));
    const name = t("page_home.add");
    if (places.length < this.game.most - Number(devices))
      chairs.push({ name, label: name, icon: "plus", tap: () => this.#offer() });
    return chairs;
  }

  /** Asks who the unnamed person is. @returns {Promise<boolean>} Whether everyone is now known. */
  async complete() {
    for (const place of this.plan.places) {
      if (!place.isBot && !playerIn(place) && !(await this.#choose(place))) return false;
    }
    return true;
  }

  /** The first person chosen on a device is its player. @param {Place} place */
  async #choose(place) {
    const player = await pickPlayer({ without: this.#seated() });
    if (!player) return false;
    if (!currentPlayer()) becomePlayer(player);
    place.who = player.token;
    return true;
  }

  #seated() {
    return this.plan.places.flatMap((place) => playerIn(place)?.token ?? []);
  }

  #offer() {
    const sit = (/** @type {Place} */ place) => this.plan.places.push(place);
    const close = openDialog({
      title: () => t("page_home.who_sits"),
      body: () => this.#candidates(null, sit, () => close()),
    });
  }

  /**
   * This device's other players, and the characters.
   * @param {Place | null} place A character's, which they would take.
   * @param {(place: Place) => unknown} sit @param {() => void} close
   */
  #candidates(place, sit, close) {
    /** @param {boolean} isBot @param {string} who */
    const choose = (isBot, who) => {
      close();
      sit({ isBot, who, shown: isBot ? place?.shown : undefined });
    };
    const welcome = async () => {
      close();
      const player = await pickPlayer({ isNew: true });
      if (player) sit({ isBot: false, who: player.token });
    };
    return [
      h(
        ".portraits",
        null,
        allPlayers()
          .filter(({ token }) => !this.#seated().includes(token))
          .map(({ face, name, token }) => portrait(face, name, () => choose(false, token))),
        allPlayers().length < MOST_PLAYERS && emptyPortrait(t("page_players.new"), welcome),
      ),
      this.#characters(place, (level) => choose(true, level)),
    ];
  }

  /** @param {Place} place */
  #change(place) {
    if (!place.isBot && !playerIn(place)) return this.#choose(place);
    const { places, rules, devices } = this.plan;
    const index = places.indexOf(place);
    const swap = (/** @type {Place} */ other) => places.splice(index, 1, other);
    const remove = () => {
      places.splice(index, 1);
      rules.removeSeat(index);
    };
    const lead = () => {
      places.unshift(...places.splice(index, 1));
      rules.moveSeatFirst(index);
    };
    const close = openDialog({
      title: () => this.sitters()[index].name,
      body: () => [
        h(
          ".actions",
          null,
          !place.isBot &&
            menuItem(
              () => close(),
              "swap",
              t("page_players.new"),
              () => this.#choose(place),
            ),
          index > 0 && menuItem(() => close(), "first", t("page_home.first_seat"), lead),
          places.length > (devices ? 0 : this.game.fewest) &&
            menuItem(() => close(), "close", t("page_home.remove"), remove),
        ),
        place.isBot ? this.#candidates(place, swap, () => close()) : this.#help(place),
      ],
    });
    return null;
  }

  /** @param {Place} place @returns {Child} */
  #help(place) {
    const player = playerIn(place);
    return (
      player && helpChoice(player.help, (help) => void changePlayer({ help }, player).catch(mishap))
    );
  }

  /** Of each level, the one who would come. @param {Place | null} place @param {(level: string) => unknown} choose */
  #characters(place, choose) {
    const chosen = place?.shown;
    const levels = OFFERED_LEVELS.filter((level) => this.game.levels[level]);
    return h(
      "section.characters",
      null,
      h("h3", null, t("page_home.characters")),
      h(
        ".portraits",
        null,
        levels.map((level) => {
          const free = this.#firstFree(this.game.characters[level] ?? [], place);
          const name = level === chosen?.level ? chosen.name : (free ?? CHARACTERS[level]);
          const number = rungOf(level);
          return portrait(name, name, () => choose(level), {
            "data-rung": number,
            "aria-label": t("page_players.character", { name, number }),
            "aria-current": level === chosen?.level || null,
          });
        }),
      ),
      h("small.hint", null, t("page_home.suggested", { number: rungOf(this.suggested) })),
      levels.length < OFFERED_LEVELS.length &&
        h("small.hint", null, t("page.setup.no_strong_bots")),
    );
  }
}

/**
 * @param {Plan} plan
 * @returns {Promise<number | null>} The index of their place, -1 for none, or nothing if the sheet is closed.
 */
export function askWhoIsYoungest({ places }) {
  return new Promise((resolve) => {
    const answer = (/** @type {number} */ index) => () => {
      resolve(index);
      close();
    };
    const close = openDialog({
      title: () => t("page_home.youngest.question"),
      body: () => [
        h(
          ".portraits",
          { "data-say": t("page_home.youngest.question") },
          places.map((place, index) => {
            const player = playerIn(place);
            return player && portrait(player.face, player.name, answer(index));
          }),
        ),
        h("p.hint.centred", null, t("page_home.youngest.why")),
        button(t("page_home.youngest.nobody"), answer(-1)),
      ],
      closed: () => resolve(null),
    });
  });
}
