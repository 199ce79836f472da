/** The rules, opened at the clause that matters now. */

import { call } from "../transport/index.js";
import { openDialog } from "./app.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import {Entry, TableRules} from "../transport/operations.js" */

/** @param {string} game */
export async function openRules(game) {
  showRules({ book: await call("read_rulebook", { game }), notes: {} });
}

/** @param {string} code @param {string | null} [clause] */
export async function openTableRules(code, clause) {
  showRules(await call("read_table_rules", { code }), clause);
}

/** @param {TableRules} rules @param {string | null} [clause] */
function showRules({ book, notes }, clause) {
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
          section.entries.map((entry) => clauseNode(entry, entry.id === clause, notes[entry.id])),
        ]),
      ),
  });
  const current = document.querySelector(".clause.current");
  if (current instanceof HTMLElement) {
    current.focus();
    current.scrollIntoView({ block: "start" });
  }
}

/** @param {Entry} entry @param {boolean} current @param {string[]} [notes] */
function clauseNode({ id, title, text, ruling, example }, current, notes = []) {
  return h(
    ".clause",
    { class: { current }, tabindex: current ? -1 : null },
    h("h4", null, /^[A-Z]\d+$/.test(id) && h("span.tag", null, id), title),
    h("p", null, text),
    notes.map((note) => h("p", null, h("strong", null, t("page.rules.here", { text: note })))),
    ruling && h("p.aside", null, t("page.rules.ruling", { text: ruling })),
    example && h("p.aside", null, t("page.rules.example", { text: example })),
  );
}
