/** A picture code: three pictures out of nine, for a child who cannot type. */

import { openDialog } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { prompt } from "../../lib/coach/prompt.js";
import { button } from "../../lib/controls.js";
import { h, upTo } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { refusedAs } from "./refusals.js";

const THINGS = ["sun", "house", "apple", "boat", "heart", "tree", "car", "moon", "flower"];
const LENGTH = 3;

/** For the teacher. @param {readonly number[]} pictures */
export function secretPictures(pictures) {
  const label = pictures.map((index) => t(`page_class.secret.${THINGS[index]}`)).join(", ");
  return h(
    "span.secret",
    { role: "img", "aria-label": label },
    pictures.map((index) => picture(`secret-${THINGS[index]}`)),
  );
}

/**
 * Asks until `use` takes the code, or the child gives up.
 * @param {string} name @param {(pictures: number[]) => unknown} use
 */
export function askSecret(name, use) {
  /** @type {number[]} */
  let tapped = [];
  let wasWrong = false;

  /** @param {number} index */
  async function tap(index) {
    if (tapped.includes(index)) return; // no code has a picture twice
    tapped = [...tapped, index];
    if (tapped.length !== LENGTH) return;
    try {
      await use(tapped);
      close();
    } catch (error) {
      if (!refusedAs(error, "wrong_pictures")) throw error;
      wasWrong = true;
      sound("nudge");
    } finally {
      tapped = [];
    }
  }
  const erase = () => {
    tapped = tapped.slice(0, -1);
  };
  /** @param {string} thing @param {number} index */
  const key = (thing, index) =>
    button(picture(`secret-${thing}`), () => tap(index), {
      "aria-label": t(`page_class.secret.${thing}`),
    });

  const close = openDialog({
    title: () => name,
    body: () => [
      wasWrong
        ? prompt(t("page_class.secret.wrong"), { tone: "nudge" })
        : prompt(t("page_class.secret.ask")),
      h(
        ".secret-slots",
        null,
        h(
          "span",
          { role: "status", "aria-label": t("page_class.secret.count", { count: tapped.length }) },
          upTo(LENGTH).map((place) => h("i", { class: { filled: place <= tapped.length } })),
        ),
        button(null, erase, { icon: "erase", "aria-label": t("page.erase"), "data-repeats": true }),
      ),
      h(".secret-keys", null, THINGS.map(key)),
    ],
  });
}
