/** The refusals that are a step on the way, rather than a failure. */

import { openDialog } from "../../lib/app.js";
import { prompt } from "../../lib/coach/prompt.js";
import { wait } from "../../lib/time.js";
import { t } from "../../lib/words.js";
import { Refused } from "../../transport/index.js";

const RETRY_MS = 2000;

/** @param {unknown} error @param {string} code */
export function refusedAs(error, code) {
  return error instanceof Refused && error.refusal.code === code;
}

/**
 * Asks for a seat that is in play elsewhere, until the teacher nods.
 * @template Answer
 * @param {() => Promise<Answer>} ask @returns {Promise<Answer | null>} Null if the pupil gives up.
 */
export async function withNod(ask) {
  let isWaiting = true;
  /** @type {(() => void) | undefined} */
  let close;
  try {
    while (isWaiting) {
      try {
        return await ask();
      } catch (error) {
        if (!refusedAs(error, "needs_nod")) throw error;
      }
      close ??= openDialog({
        title: () => t("page_class.nod.title"),
        body: () => prompt(t("page_class.nod.wait")),
        closed() {
          isWaiting = false;
        },
      });
      await wait(RETRY_MS);
    }
    return null;
  } finally {
    close?.();
  }
}
