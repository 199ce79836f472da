/** Home: my face, carry on, the two boxes; and at its foot, a guest's code and the grown-ups' door. */

import { offeredGames } from "../../games/index.js";
import { go, redraw } from "../../lib/app.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { framed } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { recoverPlayers } from "../../lib/player-store.js";
import { wait } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { edition } from "../../transport/index.js";
import { classPath, pathOfCode } from "../shared/membership.js";
import { networkNotice } from "../shared/network.js";
import { Boxes } from "./boxes.js";
import { openDoor } from "./door.js";
import { extras } from "./extras.js";
import { faces } from "./faces.js";
import { CarryOn } from "./resume.js";
import { Unfinished } from "./unfinished.js";

/** Home waits this long to be drawn whole, so that nothing moves under a finger; and no longer. */
const PATIENCE_MS = 1500;

export async function open() {
  const home = new Home();
  const starting = edition.whenStarted?.();
  const loading = Promise.resolve(starting).then(() => home.load());
  loading.then(redraw);
  if (!starting) await Promise.race([loading, wait(PATIENCE_MS)]);
  return home;
}

class Home {
  #unfinished = new Unfinished();
  #carryOn = new CarryOn(this.#unfinished);
  #boxes = new Boxes();
  #code = "";

  /** Home is of use without any of it: whatever is tapped says what is wrong. */
  async load() {
    const own = recoverPlayers().finally(() => this.#boxes.load());
    await Promise.allSettled([own, this.#unfinished.load()]);
  }

  title() {
    const count = this.#unfinished.awaited.length;
    return count ? t("page_home.title_waiting", { count }) : "";
  }

  leave() {
    this.#unfinished.stop();
  }

  render() {
    return framed(
      ".home",
      h("h1.unseen", null, t("page.welcome")),
      extras.offer(),
      h(
        ".first-screen",
        null,
        faces(this.#unfinished, () => this.#boxes.load().then(redraw)),
        classPath() !== "/" &&
          button(t("page.pupil.back"), () => go(classPath()), { kind: "big", icon: "school" }),
        networkNotice(),
        this.#carryOn.render(),
        h(
          ".boxes",
          null,
          offeredGames().map((game) => this.#boxes.render(game)),
        ),
        h(
          ".doorstep",
          null,
          edition.hasServer && this.#joinForm(),
          button(t("page_home.door"), openDoor, { kind: "ghost", icon: "door" }),
        ),
      ),
      extras.notes(),
    );
  }

  #joinForm() {
    const type = (/** @type {string} */ text) => {
      this.#code = text;
    };
    return form(
      ".join",
      () =>
        this.#code.trim() ? go(pathOfCode(this.#code)) : document.getElementById("code")?.focus(),
      field(this.#code, type, {
        id: "code",
        "aria-label": t("page.join.title"),
        placeholder: t("page_home.code"),
        maxlength: 24,
        autocapitalize: "characters",
        spellcheck: "false",
      }),
      h("button.button.ghost", { type: "submit", "aria-label": t("page.join.go") }, icon("next")),
    );
  }
}
