/** `#/class/CODE`: the desk of the pupil who is here; else a tablet's wall of faces, or the door. */

import { call, edition, isRefused } from "../../transport/index.js";
import { membership, tabletOf } from "../shared/membership.js";
import { needsServer } from "../shared/needs-server.js";
import { wrongDoor } from "../shared/wrong-door.js";
import { DeskScreen } from "./desk.js";
import { entrance } from "./entrance.js";
import { WallScreen } from "./wall.js";

/** @param {string} [code] As it was typed. @returns {Promise<import("../../lib/app.js").Screen>} */
export async function open(code = "?") {
  const tablet = tabletOf(code);
  const joined = membership();
  if (joined.code === code && joined.token) return new DeskScreen(code, joined.token);
  if (tablet) return new WallScreen(code, tablet.token);
  if (!edition.hasServer) return needsServer("class");
  try {
    const door = await call("see_door", { code });
    return door.code === code ? entrance(door) : open(door.code);
  } catch (error) {
    if (!isRefused(error, "missing")) throw error;
    return wrongDoor(code, /** @type {Error} */ (error).message);
  }
}
