/** Getting a class onto devices, and with no server its results back from them. */

import { openDialog } from "../../lib/app.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { linkNodes, qrPicture } from "../shared/handing.js";
import { Invitation } from "../shared/invitation.js";
import { sharedAddress } from "../shared/network.js";
import { openIntake } from "./intake.js";
import { drawCode, saveText } from "./outgoing.js";
import { panel } from "./parts.js";
import { takePack } from "./tablet.js";

/**
 * @import {PupilRow} from "../../transport/operations.js"
 * @import {Teaching} from "./teaching.js"
 */

/** @param {Teaching} teaching */
export function devices(teaching) {
  const { pupils, tablets } = teaching.board;
  const off = pupils.length === 0;
  const online = {
    tablets: tablets.filter(({ pupil, present }) => present && !pupil).length,
    pupils: pupils.filter(({ present }) => present).length,
  };
  return panel(
    "devices",
    edition.hasServer &&
      h(
        "p.hint",
        null,
        t("page_class.devices.online", { count: online.tablets }),
        " · ",
        t("page_class.teacher.present", { count: online.pupils }),
      ),
    h(
      ".menu",
      null,
      button(t("page_class.devices.set_up"), () => openPack(teaching), { icon: "qr", off }),
      thisDevice(teaching, off),
      edition.hasServer
        ? button(t("page_class.devices.own"), () => openDoor(teaching), { icon: "people" })
        : collecting(teaching),
    ),
  );
}

/** @param {Teaching} teaching */
function thisDevice({ code, board }, off = false) {
  async function lend() {
    const { packs } = await call("make_packs", { code });
    await takePack(packs[0].text);
    if (board.has_pin) await call("lock_class", { code, action: "lock" });
  }
  return button(t("page_class.devices.this_one"), lend, { icon: "tablet", off });
}

/** @param {Teaching} teaching */
export function collecting(teaching) {
  /** @param {string} text */
  async function take(text) {
    const taken = await teaching.after(call("take_results", { file: new Blob([text]) }));
    const { name, pupils: names, unknown, misdated, part, parts } = taken;
    /** @param {string} key @param {Record<string, unknown>} [figures] */
    const words = (key, figures) => t(`page_class.collect.${key}`, figures);
    return [
      taken.code !== teaching.code && words("other_class", { name }),
      taken.new ? words("taken", { names, count: names.length }) : words("nothing_new"),
      unknown && words("unknown", { count: unknown }),
      misdated && words("misdated"),
      taken.new && part < parts && words("more", { part, parts }),
    ]
      .filter(Boolean)
      .join(" ");
  }
  return button(t("page_class.intake.results"), () => openIntake("results", take), {
    icon: "camera",
  });
}

/** For the class's tablets, or for one pupil's home. @param {Teaching} teaching @param {PupilRow} [pupil] */
export async function openPack(teaching, pupil) {
  const { code, board } = teaching;
  async function make() {
    const address = await sharedAddress();
    const wish = { code, homework: Boolean(pupil), pupil: pupil?.id };
    const { packs } = await call("make_packs", {
      ...wish,
      address: edition.hasServer ? address : null,
    });
    const [{ text, typed, rows }] = packs;
    const link = address && `${address}#/pack/${text}`;
    return { text, typed, link, rows: edition.qrCodes ? await drawCode(link ?? text) : rows };
  }
  let pack = await make();

  async function openNetwork() {
    await call("open_network", {});
    pack = await make();
  }
  const how = () => {
    if (edition.hasServer) return pack.link ? "server" : "closed";
    return pack.link ? "site" : "file";
  };
  const saving = () => [
    pupil &&
      edition.hasServer &&
      edition.ownsData &&
      h("p", null, t("page_class.pack.out_of_reach")),
    button(t("page_class.save_file"), () => saveText(pack.text, (pupil ?? board).name), {
      icon: "save",
    }),
  ];
  const closed = () => [
    h("p", null, t("page_class.pack.closed")),
    button(t("page.invite.open"), openNetwork, { kind: "primary" }),
    pupil && saving(),
  ];
  const ways = () => [
    h("p", null, t(`page_class.pack.${pupil && pack.link ? "home" : how()}`)),
    edition.hasServer && [
      h("p", null, t("page_class.pack.typed", { address: pack.link?.split("#")[0] })),
      h("p.tablet-code", { translate: "no" }, pack.typed),
    ],
    pack.link && h(".one-line", null, linkNodes(pack.link)),
    saving(),
    h("small.hint", null, t(`page_class.pack.${pupil ? "one_name" : "names"}`)),
  ];
  openDialog({
    title: () =>
      pupil ? t("page_class.pack.of", { name: pupil.name }) : t("page_class.devices.set_up"),
    wide: true,
    body: () =>
      h(
        ".handing",
        null,
        pack.rows.length > 0 && qrPicture(pack.rows, t("page_class.pack.code")),
        h(
          ".handing-ways",
          null,
          how() === "closed" ? closed() : ways(),
          !pupil && thisDevice(teaching),
        ),
      ),
  });
}

/** @param {Teaching} teaching */
function openDoor(teaching) {
  const { code } = teaching;
  const invitation = new Invitation(code, "class");
  openDialog({
    title: () => t("page_class.devices.own"),
    body: () => [
      invitation.render(!teaching.board.pupils.some(({ present }) => present)),
      teaching.board.door === "closed" && h("p.doubt", null, t("page_class.door.is_closed")),
      button(t("page_class.teacher.project"), () => window.open(`#/teach/${code}/door`), {
        icon: "screen",
      }),
    ],
  });
}
