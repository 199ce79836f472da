/** A teacher's papers, as PDFs to download: worksheets, name cards, notes for parents, plans. */

import { openDialog } from "../../lib/app.js";
import { choice, field, menu, settingText } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { call, edition } from "../../transport/index.js";
import { sharedAddress } from "./network.js";
import { downloader, printChoice } from "./printing.js";

/** Letter paper is North America's. @returns {"a4" | "letter"} */
function usualPaper() {
  return /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
}

/** @param {string} id A lesson's, such as `CE1-3`. */
export async function savePlan(id) {
  saveFile(await call("print_lesson_plan", { id, paper: usualPaper() }), `tablee-${id}.pdf`);
}

/**
 * With no class's `code`, only worksheets.
 * @param {{code?: string, grade?: string | null, skill?: string | null, content?: string}} wish
 */
export async function openClassPrinting({ code, grade, skill, content }) {
  const { skills, grades } = await call("list_skills", {});
  // The network of the teacher's own server does not reach a family's home.
  let address = (edition.hasServer && edition.ownsData ? null : await sharedAddress()) ?? "";
  /** @type {Record<string, any>} */
  const chosen = {
    content: content ?? "worksheets",
    grade: grade ?? grades[1],
    skill: skill ?? skills[0],
    paper: usualPaper(),
    ink: "colour",
  };

  /** @param {string} name @param {string} label @param {string[]} values @param {string} words @param {typeof choice} [control] */
  const ask = (name, label, values, words, control = choice) =>
    control(
      t(label),
      values.map((value) => [value, t(`${words}.${value}`)]),
      chosen[name],
      (value) => {
        chosen[name] = value;
      },
    );

  /** @param {string} typed */
  function setAddress(typed) {
    address = typed;
  }

  function draw() {
    const { content, grade, skill, paper, ink } = chosen;
    if (!code || content === "worksheets")
      return call("print_skill_sheets", { grade, skill, paper, ink });
    if (content === "name_cards") return call("print_name_cards", { code, paper, ink });
    return call("print_notes_home", { code, address, paper, ink });
  }

  const download = downloader(async () => {
    const { content, grade, skill } = chosen;
    const name = content === "worksheets" ? `${grade}-${skill}` : content;
    saveFile(await draw(), `tablee-${name.replace(/_/g, "-")}.pdf`);
  });

  const words = "page_skills.print";
  const body = () => {
    const isForHome = chosen.content === "notes_home";
    return h(
      ".settings",
      null,
      code && ask("content", `${words}.content`, ["worksheets", "name_cards", "notes_home"], words),
      h("p.hint", null, t(`${words}.about.${chosen.content}`)),
      isForHome &&
        h(
          "label.setting.stacked",
          null,
          settingText(t(`${words}.address`), t(`${words}.about.address`)),
          field(address, setAddress, { type: "url", placeholder: "https://" }),
        ),
      chosen.content === "worksheets" && [
        ask("grade", `${words}.grade`, grades, "page_skills.grade"),
        ask(
          "skill",
          `${words}.skill`,
          [...skills, "mixed", "check"],
          "page_skills.skill",
          labelled,
        ),
      ],
      printChoice("paper", chosen),
      printChoice("ink", chosen),
      download(isForHome && !address.trim()),
    );
  };
  openDialog({ title: () => t(`${words}.title`), body });
}

/** @type {typeof choice} */
function labelled(label, options, chosen, change) {
  return h(
    "label.setting.stacked",
    null,
    h("strong", null, label),
    menu(label, options, chosen, change),
  );
}
