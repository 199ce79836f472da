/** Home: the two boxes, the games to resume, and the way in for a guest. */

import { offeredGames } from "../../games/index.js";
import { go, redraw } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { openRules } from "../../lib/rulebook.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { edition } from "../../transport/index.js";
import { afterOffer, playFirstGame, startLesson } from "../shared/lesson-offer.js";
import { classPath, membership, pathOfCode } from "../shared/membership.js";
import { defaultName } from "../shared/plan.js";
import { extras } from "./extras.js";
import { Unfinished } from "./resume.js";
import { shelf } from "./shelf.js";

/** @import {GameInfo} from "../../transport/operations.js" */

export async function open() {
  const unfinished = new Unfinished();
  // Home does not wait for an application that is still starting.
  const starting = edition.whenStarted?.();
  starting?.then(() => unfinished.load()).then(redraw);
  await unfinished.load(!starting);
  let code = "";
  const join = () => code.trim() && go(pathOfCode(code));
  const joinForm = () =>
    form(
      ".paper.join",
      join,
      h(
        "label",
        { for: "code" },
        h("strong", null, t("page.join.title")),
        h("small", null, t("page.join.help")),
      ),
      field(
        code,
        (text) => {
          code = text;
        },
        { id: "code", maxlength: 20, autocapitalize: "characters", spellcheck: "false" },
      ),
      h("button.button", { type: "submit" }, t("page.join.go")),
    );
  return {
    render: () =>
      framed(
        ".home",
        h(
          ".welcome",
          null,
          h("h1", null, t("page.welcome")),
          h(
            "label.named",
            null,
            t("page.your_name"),
            field(settings.name, (name) => changeSettings({ name }), {
              maxlength: edition.maxNameLength,
              placeholder: defaultName(0),
            }),
          ),
        ),
        !edition.ownsData && joinForm(), // another device has most likely come with a code
        extras.offer(),
        edition.hasServer &&
          membership().code &&
          button(t("page_class.back"), () => go(classPath()), { kind: "big", icon: "school" }),
        unfinished.render(),
        h(".boxes", null, offeredGames().map(box)),
        h(
          ".tiles",
          null,
          tile("face-Minerve", "page_puzzles.daily", "/puzzles/daily"),
          tile("token", "page_puzzles.title", "/puzzles"),
          tile("trophy", "page_progress.button", "/progress"),
        ),
        edition.ownsData && edition.hasServer && joinForm(),
        h("nav.shelf", { "aria-label": t("page.more") }, shelf()),
        extras.notes(),
      ),
  };
}

/** @param {string} image @param {string} key @param {string} path */
function tile(image, key, path) {
  return button([picture(image), t(key)], () => go(path), { kind: "tile" });
}

/** @param {GameInfo} game */
function box(game) {
  const title = t(`common.game.${game.name}`);
  const play = () => afterOffer(game.name, () => playFirstGame(game.name));
  return h(
    "section.box",
    { "aria-label": title },
    picture(`cover-${game.name}`, ".lid"),
    h(
      ".box-text",
      null,
      h("h2", null, title),
      h("p", null, t(`${game.slug}.pitch`)),
      h("small", null, t(`page_${game.slug}.facts`)),
    ),
    h(
      ".box-actions",
      null,
      button(t("page.play"), play, {
        kind: "primary.big",
        icon: "play",
        "aria-label": t("page.play_game", { game: title }),
      }),
      button(t("page.choose"), () => go(`/new/${game.name}`), { icon: "people" }),
      button(t("page_lessons.button"), () => startLesson(game.name), {
        icon: "school",
        "aria-label": t("page_lessons.button_of", { game: title }),
      }),
      button(t("page.rules.button"), () => openRules(game.name), { icon: "book" }),
    ),
  );
}
