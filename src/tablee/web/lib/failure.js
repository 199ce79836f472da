/** What a player is told when something fails, and how to try again. */

import { Refused, readWords } from "../transport/index.js";
import { language, t } from "./words.js";

/** A script that did not come. The browser will not ask for it again until the page is reloaded. */
export class MissingScript extends Error {}

/** @template Module @param {Promise<Module>} importing @returns {Promise<Module>} */
export function script(importing) {
  return importing.catch((cause) => {
    throw new MissingScript(String(cause), { cause });
  });
}

/** The sentence for `error`. A fault of the page's own also goes to the console. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refused) return error.message;
  console.error(error);
  return t(error instanceof MissingScript ? "page.trouble.not_loaded" : "page.trouble.mishap");
}

/** Not while nothing answers: the browser would put its own error in the page's place. */
export async function reload() {
  await readWords(language());
  location.reload();
}
