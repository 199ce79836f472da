/** In the pocket edition: what needs a server says so, and how to get one. */

import { openDialog } from "../../lib/app.js";
import { h } from "../../lib/dom.js";
import { deadEnd } from "../../lib/frame.js";
import { t } from "../../lib/words.js";
import { edition } from "../../transport/index.js";

/** @param {"lab" | "class"} what @returns {import("../../lib/app.js").Screen} */
export function needsServer(what) {
  return { render: () => deadEnd(t(`page_pocket.server.${what}`), null, howToGetOne()) };
}

/** A link to a game leads nowhere in another browser. @returns {import("../../lib/app.js").Screen} */
export function gameIsElsewhere() {
  const advice = () => h("p.hint", null, t("page_pocket.no_game.text"));
  return { render: () => deadEnd(t("page_pocket.no_game.title"), null, advice()) };
}

export function sayDevicesNeedServer() {
  openDialog({
    title: () => t("page.setup.where.devices"),
    body: () => [h("p", null, t("page_pocket.server.devices")), howToGetOne()],
  });
}

function howToGetOne() {
  const props = { href: edition.source, target: "_blank", rel: "noreferrer" };
  const link = edition.source && h("a", props, t("page_pocket.server.source"));
  return h("p.hint", null, t("page_pocket.server.how"), " ", link);
}
