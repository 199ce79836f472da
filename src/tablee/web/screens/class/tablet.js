/** What an adult does to a tablet: set it up, fetch its results, and take the class off it. */

import { go, openDialog, redraw, reopen } from "../../lib/app.js";
import { button, field, form, menuItem } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dayName, today } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { qrPicture } from "../shared/handing.js";
import { noteSchool, school, setMembership, tabletOf } from "../shared/membership.js";
import { openIntake } from "./intake.js";
import { drawCode, saveText } from "./outgoing.js";

/** @param {string} pack Its text, its link, or its code as typed. */
export async function takePack(pack) {
  const last = tabletOf(school().tablet ?? "");
  const { code, token } = await call("set_up_tablet", { pack }, last?.token);
  const wall = await call("see_tablet", {}, token);
  const notes = { token, isHome: wall.home, isCopy: wall.copy };
  setMembership(null);
  noteSchool({ tablet: code, tablets: { ...school().tablets, [code]: notes } });
  if (wall.home) {
    const sitting = call("sit_down", { pupils: [{ id: wall.pupils[0].id }], day: today() }, token);
    setMembership(await sitting.catch(() => null)); // her face, on the wall, will say why not
  }
  // In place of the link, which has the names in it.
  if (location.hash === `#/class/${code}`) reopen();
  else location.replace(`#/class/${code}`);
}

export function openPackIntake() {
  openIntake("pack", async (text) => {
    await takePack(text);
    return null;
  });
}

/** @param {string} code */
export function dropTablet(code) {
  const { [code]: _, ...tablets } = school().tablets;
  noteSchool({ tablets, tablet: Object.keys(tablets).at(-1) });
}

/** @param {import("./wall.js").Wall} wall @param {string} token */
export function openTabletMenu(wall, token) {
  /** @param {import("../../lib/icons.js").IconName} icon @param {string} key @param {() => unknown} action */
  const item = (icon, key, action) => menuItem(() => close(), icon, t(key), action);
  const close = openDialog({
    title: () => t("page_class.tablet.menu"),
    body: () =>
      h(
        ".menu",
        null,
        wall.copy && item("qr", "page_class.send.title", () => openResults(token)),
        wall.copy && item("camera", "page_class.tablet.new_activity", openPackIntake),
        !wall.copy && item("school", "page_class.list.title", () => go("/teach")),
        item("home", "page.home", () => go("/")),
        item("bin", "page_class.tablet.forget", () => confirmForgetting(wall, token)),
      ),
  });
}

/** A word to type, so that no child who taps about loses a lesson's results. @param {import("./wall.js").Wall} wall @param {string} token */
function confirmForgetting({ code, copy }, token) {
  const word = t("page_class.tablet.forget_word");
  let typed = "";
  const isTyped = () => typed.trim().toUpperCase() === word;
  async function forget() {
    if (!isTyped()) return;
    await call("forget_tablet", {}, token);
    dropTablet(code);
    go("/");
  }
  openDialog({
    title: () => t("page_class.tablet.forget"),
    body: () =>
      form(
        ".settings",
        forget,
        h("p", null, t(`page_class.tablet.${copy ? "forget_copy" : "forget_live"}`)),
        h(
          "label.named.stacked",
          null,
          t("page_class.tablet.forget_type", { word }),
          field(typed, (text) => {
            typed = text;
          }),
        ),
        button(t("page_class.tablet.forget"), forget, { kind: "primary", off: !isTyped() }),
      ),
  });
}

/** Each code is whole in itself, and the first has the latest work. @param {string} token */
export async function openResults(token) {
  const { parts } = await call("send_results", {}, token);
  const pictures = [await drawCode(parts[0]?.text)];
  let shown = 0;

  /** @param {number} index */
  async function turnTo(index) {
    pictures[index] ??= await drawCode(parts[index].text);
    shown = index;
    redraw();
  }
  /** @param {"back" | "next"} icon @param {number} index */
  const arrow = (icon, index) =>
    button(null, () => turnTo(index), {
      icon,
      off: !parts[index],
      "aria-label": t(`page_class.send.${icon}`),
      "data-repeats": true,
    });
  const save = () =>
    saveText(
      parts.map(({ text }) => text).join("\n"),
      `${t("page_class.send.file")}-${today()}-${Date.now() % 10_000}`,
    );
  const caption = () => {
    const [first, last] = [parts[shown].first, parts[shown].last].map(dayName);
    const days = t(`page_class.send.${first === last ? "day" : "days"}`, { first, last });
    const figures = { number: shown + 1, count: parts.length, days };
    return parts.length > 1 ? t("page_class.send.part", figures) : days;
  };

  openDialog({
    title: () => t("page_class.send.title"),
    wide: true,
    body: () =>
      parts.length === 0
        ? h("p", null, t("page_class.send.nothing"))
        : h(
            ".handing",
            null,
            edition.qrCodes && qrPicture(pictures[shown], t("page_class.send.code")),
            h(
              ".handing-ways",
              null,
              edition.qrCodes && h("p", null, t("page_class.send.how")),
              h(
                ".pager",
                null,
                parts.length > 1 && arrow("back", shown - 1),
                h("strong", { role: "status" }, caption()),
                parts.length > 1 && arrow("next", shown + 1),
              ),
              button(t("page_class.save_file"), save, { icon: "save" }),
              h("small.hint", null, t("page_class.send.once")),
            ),
          ),
  });
}
