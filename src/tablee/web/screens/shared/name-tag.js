/** Who is at work on this device, in view on every screen of a class, and "That is not me". */

import { reopen } from "../../lib/app.js";
import { picture } from "../../lib/art.js";
import { confirmFirst } from "../../lib/confirm.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call, isRefused } from "../../transport/index.js";
import { classPath, isSharedTablet, membership, school, setMembership } from "./membership.js";

/** @param {string} face */
export function pupilFace(face) {
  return h("span.avatar.pupil-face", { "aria-hidden": true }, picture(`face-${face}`));
}

/** For a wooden bar. Nothing, when no pupil is here. */
export function nameTag() {
  const { seated } = school();
  if (!seated || !membership().token) return null;
  const label = t("page.pupil.leave");
  // Alone at a tablet, a tap on her face undoes it.
  const leave = () =>
    isSharedTablet() && seated.company.length === 0
      ? handOver()
      : confirmFirst("page.pupil.leave", "page.pupil.leave_warning", handOver);
  return h(
    ".name-tag",
    null,
    pupilFace(seated.face),
    h("bdi.clipped", null, [seated.name, ...seated.company].join(", ")),
    button(h("span", null, label), leave, { kind: "bare", icon: "swap", "aria-label": label }),
  );
}

/** Frees this device for the next pupil. */
export async function handOver() {
  const path = `#${classPath()}`;
  await call("leave", {}, membership().token).catch((error) => {
    if (!isRefused(error, "unknown_token")) throw error;
  });
  setMembership(null);
  if (location.hash === path) reopen();
  else location.replace(path);
}
