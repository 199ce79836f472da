/** Slides for a wall, turned by a click, the keyboard or a presenter's remote. */

import { announce } from "../../lib/announce.js";
import { go, redraw } from "../../lib/app.js";
import { button, tool } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { languageButton } from "../../lib/preferences.js";
import { t } from "../../lib/words.js";

/**
 * @import {Child} from "../../lib/dom.js"
 * @typedef {object} Slide
 * @property {() => string} heading
 * @property {() => Child} draw
 * @property {() => string} text For a screen reader.
 * @property {boolean} [asks] The next slide is its answer.
 */

/** A remote sends the page keys, or the arrows. @type {Record<string, number | undefined>} */
const STEPS = {
  " ": 1,
  Enter: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
};

/** What outlives a reload: a remote's "start" button is often F5. @returns {Record<string, unknown>} */
export function keptPlace() {
  return { ...history.state };
}

/** @param {Record<string, unknown>} changes */
export function keepPlace(changes) {
  history.replaceState({ ...keptPlace(), ...changes }, "");
}

export class Slideshow {
  /** @param {Slide[]} slides @param {string} exit The path that closing leads to. */
  constructor(slides, exit) {
    this.slides = slides;
    this.exit = exit;
    const kept = Number(keptPlace().slide);
    this.at = slides[kept] ? kept : 0;
    addEventListener("keydown", this.#onKey);
  }

  title() {
    return this.slides[this.at].heading();
  }

  leave() {
    removeEventListener("keydown", this.#onKey);
    // Old browsers: with no full screen, there is none to leave.
    if (document.fullscreenElement) document.exitFullscreen();
  }

  render() {
    const slide = this.slides[this.at];
    const isLast = this.at === this.slides.length - 1;
    return h(
      ".slideshow",
      null,
      h(
        "main.slide",
        { tabindex: -1, onclick: this.#onClick },
        h("h1", null, slide.heading()),
        slide.draw(),
      ),
      h(
        "footer.bar",
        { onclick: backToTheSlide },
        tool("close", t("page_projector.leave"), () => go(this.exit)),
        // Old browsers: they get no button.
        document.fullscreenEnabled && tool("screen", t("page_projector.full_screen"), fullScreen),
        languageButton(),
        h("p.slide-keys", null, t("page_projector.keys")),
        tool("back", t("page_projector.back"), () => this.#turn(-1), { off: this.at === 0 }),
        button(t(`page_projector.${slide.asks ? "reveal" : "next"}`), () => this.#turn(1), {
          kind: "primary.onward",
          icon: slide.asks ? "eye" : "next",
          off: isLast,
        }),
      ),
    );
  }

  /** @param {number} step */
  #turn(step) {
    const slide = this.slides[this.at + step];
    if (!slide) return;
    this.at += step;
    keepPlace({ slide: this.at });
    announce(`${slide.heading()}. ${slide.text()}`);
    redraw();
  }

  /** @param {Event} event */
  #onClick = (event) => {
    if (!isOnControl(event)) this.#turn(1);
  };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const step = STEPS[event.key];
    const isPress = (event.key === " " || event.key === "Enter") && isOnControl(event);
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!step || isPress || isShortcut || document.querySelector("dialog")) return;
    event.preventDefault();
    if (!event.repeat) this.#turn(step);
  };
}

/** @param {Event} event */
function isOnControl({ target }) {
  return target instanceof Element && target.closest("button, a") !== null;
}

/** After a click, the space bar must turn the slide, and not press that button again. @param {MouseEvent} event */
function backToTheSlide(event) {
  if (event.detail) document.querySelector("main")?.focus();
}

function fullScreen() {
  // Old browsers: they have no button that calls this.
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen?.();
}
