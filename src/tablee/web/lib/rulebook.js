/** The rules, opened at the clause that matters now. */

import { call } from "../transport/index.js";
import { openDialog } from "./app.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import {Entry} from "../transport/operations.js" */

/** @param {string} game @param {string | null} [clause] */
export async function openRules(game, clause) {
  const book = await call("read_rulebook", { game });
  openDialog({
    title: () => t("page.rules.title", { game: book.title }),
    wide: true,
    body: () =>
      h(
        ".rulebook",
        null,
        h("p.credit", null, book.credit),
        h(
          "ol.summary",
          null,
          book.summary.map((line) => h("li", null, line)),
        ),
        book.sections.map((section) => [
          h("h3", null, section.title),
          section.entries.map((entry) => clauseNode(entry, entry.id === clause)),
        ]),
      ),
  });
  const current = document.querySelector(".clause.current");
  if (current instanceof HTMLElement) {
    current.focus();
    current.scrollIntoView({ block: "start" });
  }
}

/** @param {Entry} entry @param {boolean} current */
function clauseNode({ id, title, text, ruling, example }, current) {
  return h(
    ".clause",
    { class: { current }, tabindex: current ? -1 : null },
    h("h4", null, /^[A-Z]\d+$/.test(id) && h("span.tag", null, id), title),
    h("p", null, text),
    ruling && h("p.aside", null, t("page.rules.ruling", { text: ruling })),
    example && h("p.aside", null, t("page.rules.example", { text: example })),
  );
}
