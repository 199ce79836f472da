/** What the screens that hand a variant on have in common. The application does all the checking. */

import { call, edition, ownAddress } from "../../transport/index.js";

/** @import {VariantInfo} from "../../transport/operations.js" */

/** Where someone else could open this page, if anywhere. @returns {Promise<string | null>} */
export async function sharedAddress() {
  if (!edition.hasServer)
    return location.protocol.startsWith("http") ? location.origin + location.pathname : null;
  if (!edition.ownsData) return ownAddress();
  const { open, urls } = await call("see_network", {});
  return (open && urls[0]) || null;
}

/** A file's name, which any system allows. @param {VariantInfo} variant */
export function fileStem({ name, game }) {
  return name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? game;
}
