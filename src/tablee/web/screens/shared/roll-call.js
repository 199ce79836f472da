/** Calls a pupil back from her review, or any other screen, when her teacher starts an activity. */

import { go } from "../../lib/app.js";
import { today, wait } from "../../lib/time.js";
import { call, edition } from "../../transport/index.js";
import { classPath, membership, school, tabletOf } from "./membership.js";

const PERIOD_MS = 3000;
/** The class's own screens hear of it by themselves; the others here are not a pupil's to lose. */
const UNDISTURBED = /^#\/(class|pack|t|teach|projector|lab)(\/|$)/;

export async function listenForRollCall() {
  while (edition.hasServer) {
    await wait(PERIOD_MS);
    const { code = "", token } = membership();
    const { seated } = school();
    const isInLesson = seated?.day === today() && !tabletOf(code)?.isHome;
    if (!token || !isInLesson || document.hidden || UNDISTURBED.test(location.hash)) continue;
    const desk = await call("attend", { day: today() }, token).catch(() => null);
    if (desk && desk.round !== seated.round && !UNDISTURBED.test(location.hash)) go(classPath());
  }
}
