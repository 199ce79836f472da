/** A player's own sheet: name, help, face and card back; and erasing them. */

import { mishap, openDialog, redraw } from "../../lib/app.js";
import { backName, backOf, card, STARTING_FACES } from "../../lib/art.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { helpChoice } from "../../lib/help-choice.js";
import { faceGrid } from "../../lib/player-picker.js";
import { allPlayers, changePlayer, erasePlayer } from "../../lib/player-store.js";
import { introduce } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";

/** @import {Kept, Player} from "../../lib/player-store.js" */

/** @param {Player} player @param {() => unknown} erased */
export function openProfile(player, erased) {
  const now = () => allPlayers().find(({ token }) => token === player.token);
  const named = player.isNamed ? player.name : "";
  let name = named;
  /** @type {{faces: string[], backs: string[]}} */
  const earned = { faces: [], backs: [] };
  /** Not awaited, so that it shows at once. @param {Partial<Kept>} changes */
  const change = (changes) => {
    changePlayer(changes, player).catch(mishap);
  };
  const type = (/** @type {string} */ text) => {
    name = text;
  };
  const erase = async () => {
    await erasePlayer(player);
    close();
    await erased();
  };
  const body = () => {
    const { face, help, back, name: shown } = now() ?? player;
    return [
      form(
        ".picker",
        () => close(),
        field(name, type, {
          "aria-label": t("page_players.name"),
          placeholder: t("page_players.name"),
          maxlength: edition.maxNameLength,
          enterkeyhint: "done",
        }),
      ),
      helpChoice(help, (help) => change({ help })),
      faceGrid([...new Set([...earned.faces, ...STARTING_FACES, face])], face, (face) =>
        change({ face }),
      ),
      earned.backs.length > 0 && backs(earned.backs, back, (back) => change({ back })),
      h(
        ".actions.apart",
        null,
        button(
          t("page_players.erase"),
          () =>
            confirmFirst("page_players.erase", "page_players.erase_warning", erase, {
              name: shown,
            }),
          { kind: "quiet", icon: "bin" },
        ),
        button(t("page_players.done"), () => close(), { kind: "primary", icon: "check" }),
      ),
    ];
  };
  const close = openDialog({
    title: () => t("page_players.me"),
    body,
    // Only a whole name is sent: each one that is typed may bring a first name's results.
    closed: () => name.trim() !== named && change({ name }),
  });
  prizesOf(player).then((prizes) => {
    Object.assign(earned, prizes);
    redraw();
  }, mishap);
}

/** @param {Player} player */
async function prizesOf(player) {
  await edition.whenStarted?.();
  await introduce(player);
  const { faces, backs } = await call("see_journeys", {}, player.token);
  return { faces, backs };
}

/** @param {string[]} earned @param {string | null} chosen @param {(back: string | null) => void} choose */
function backs(earned, chosen, choose) {
  return h(
    ".back-choice",
    { role: "group", "aria-label": t("page_players.back") },
    [null, ...earned].map((back) =>
      button(card(backOf(edition.games[0].name, back)), () => choose(back), {
        kind: "held",
        "aria-label": back ? backName(back) : t("page_players.usual_back"),
        "aria-current": back === chosen || null,
      }),
    ),
  );
}
