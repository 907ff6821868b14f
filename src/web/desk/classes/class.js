/** One class: its students, new codes for all, and erasing it. */

import { button } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { ask, attempt, confirm, go, href, notify, post, problemBox, refresh } from "../shell.js";
import { grid } from "./grid.js";
import { classHeading, EMAIL, filters, GROUP, ID, NAME, NICKNAME } from "./roll.js";
import { dropSlips, keepSlips, waitingSlips } from "./slips.js";

/** @typedef {import("./protocol.js").Class} Class */

/** @type {import("./grid.js").Column<import("./protocol.js").Student>} */
const EXTRA = {
  title: t("Extra time", "Temps majoré"),
  key: (row) => row.extra_percent || null,
  cell: ({ extra_percent: extra }) => extra > 0 && t(`+${extra}%`, `+${extra}\u00a0%`),
  class: "number personal",
};

/** @param {Class} shown */
async function reissue({ name, students }) {
  const size = count(students.length, "student", "élève");
  const agreed = await confirm(
    t(`Replace every code of ${name}?`, `Remplacer tous les codes de ${name} ?`),
    t(`The slips of ${size} will stop working, and you will print new ones. Games and marks stay.`,
      `Les fiches de la classe (${size}) ne fonctionneront plus, et vous en imprimerez de ` +
      "nouvelles. Les parties et les notes sont conservées."),
    t("Replace the codes", "Remplacer les codes"));
  if (agreed) {
    const reply = await post("reissue", { class: name });
    dropSlips((batch) => batch.class === name);
    keepSlips({ class: name, size: reply.students.length, reply });
    refresh();
  }
}

/** @param {Class} shown */
async function forget({ name, students }) {
  const size = count(students.length, "student", "élève");
  const agreed = await confirm(
    t(`Erase ${name} for good?`, `Effacer définitivement ${name} ?`),
    t(`This erases ${size}, with their games and their marks. It cannot be undone: download the ` +
      "gradebook first.",
    `Vous effacez ${size}, avec leurs parties et leurs notes. C’est irréversible : téléchargez ` +
      "d’abord le carnet de notes."),
    t("Erase the class", "Effacer la classe"));
  if (agreed) {
    await ask("class", "forget", name);
    dropSlips((batch) => batch.class === name);
    notify(t(`${name} is erased.`, `La classe ${name} est effacée.`));
    go("classes");
  }
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function showClass(root, params) {
  /** @type {Class} */
  const shown = await ask("class", "show", params.name);
  const { name, students } = shown;
  const list = grid([NAME, NICKNAME, GROUP, ID, { ...EMAIL, class: "personal roomy" }, EXTRA],
    students);
  const problem = problemBox();
  fill(root, classHeading(name, "class"), waitingSlips((batch) => batch.class === name),
    el("div", { class: "heading" },
      el("p", { class: "muted" }, count(students.length, "student", "élève")),
      el("div", { class: "row" },
        el("a", { id: "update", class: "button", href: href("import", name) },
          t("Update the list", "Mettre à jour la liste")),
        button({ id: "reissue" }, () => attempt(problem, () => reissue(shown)),
          t("New slips for all…", "Refaire toutes les fiches…")),
        button({ id: "forget", class: "danger" }, () => attempt(problem, () => forget(shown)),
          t("Erase the class…", "Effacer la classe…")))),
    problem,
    el("section", { class: "card stack" }, filters(students, list.show), list.element));
}
