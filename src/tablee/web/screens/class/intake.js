/** Takes in a pack or results: by the camera, from a picture of the code, from a file, or pasted. */

import { mishap, openDialog, redraw } from "../../lib/app.js";
import { button, field, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { explain } from "../../lib/failure.js";
import { pickFile } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { edition } from "../../transport/index.js";
import { Camera, codesInPicture } from "./camera.js";

const LARGEST_TEXT = 1_000_000; // bytes; the application has limits of its own
const LARGEST_PICTURE = 30_000_000;

/**
 * It stays open, so that a teacher can walk from tablet to tablet.
 * @param {"pack" | "results"} what
 * @param {(text: string) => Promise<string | null>} take Gives what to say of it.
 */
export function openIntake(what, take) {
  const camera = new Camera();
  /** Newest first. @type {{text: string, isGood: boolean}[]} */
  const news = [];
  let typed = "";

  /** @param {string} text @param {boolean} isGood */
  function tell(text, isGood) {
    news.unshift({ text, isGood });
    sound(isGood ? "right" : "nudge");
    redraw();
  }
  /** @param {string} text */
  async function receive(text) {
    try {
      const said = await take(text.trim());
      if (said) tell(said, true);
      else close();
    } catch (error) {
      tell(explain(error), false);
    }
  }
  /** @param {File} file */
  async function read(file) {
    const isPicture = file.type.startsWith("image/") && edition.qrCodes;
    const figures = { file: file.name };
    if (file.size > (isPicture ? LARGEST_PICTURE : LARGEST_TEXT))
      return tell(t("page_class.intake.too_large", figures), false);
    const texts = isPicture ? await codesInPicture(file) : [await file.text()];
    if (texts.length === 0) tell(t("page_class.intake.no_code", figures), false);
    for (const text of texts) await receive(text);
  }
  async function submit() {
    if (typed.trim()) await receive(typed);
    typed = "";
  }
  function film() {
    const video = document.querySelector("video");
    if (video) camera.watch(video, redraw, receive).catch(mishap);
  }
  // Another screen takes the dialog away without closing it.
  const stop = () => {
    camera.stop();
    removeEventListener("hashchange", stop);
  };
  addEventListener("hashchange", stop);

  const viewfinder = () => [
    h(".viewfinder", { class: { on: camera.state === "on" } }, [
      h("video", { playsinline: true, "aria-hidden": true }),
      camera.state !== "on" && icon("camera"),
    ]),
    h(
      "p",
      null,
      t(`page_class.intake.${camera.state === "refused" ? "no_camera" : `aim_${what}`}`),
    ),
  ];
  const close = openDialog({
    title: () => t(`page_class.intake.${what}`),
    closed: stop,
    body: () => [
      edition.qrCodes && viewfinder(),
      h(
        "ul.news",
        { "aria-live": "polite" },
        news.map(({ text, isGood }, index) =>
          h(
            "li",
            { key: news.length - index, class: { good: isGood } },
            icon(isGood ? "check" : "close"),
            text,
          ),
        ),
      ),
      button(
        t(`page_class.intake.${edition.qrCodes ? "any_file" : "file"}`),
        () => pickFile(read),
        {
          icon: "open",
        },
      ),
      form(
        ".one-line",
        submit,
        field(
          typed,
          (text) => {
            typed = text;
          },
          {
            "aria-label": t(`page_class.intake.paste_${what}`),
            placeholder: t(`page_class.intake.paste_${what}`),
            spellcheck: "false",
          },
        ),
        h("button.button", { type: "submit" }, t("page.confirm")),
      ),
    ],
  });
  film();
}
