/** All the classes and a search among their students; or, with none, what to do first. */

import { el, fill } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { ask, attempt, field, heading, href, problemBox } from "../shell.js";
import { grid } from "./grid.js";
import { importForm } from "./import.js";
import { GROUP, NAME, NICKNAME, searchBox, searcher } from "./roll.js";
import { waitingSlips } from "./slips.js";

/** @typedef {{name: string, students: number}} Listed */
/** @typedef {import("./protocol.js").Student & {class: string}} Found */

function welcome() {
  const steps = [
    [t("Import your class list", "Importez votre liste"),
      t("Start just below, with a file or a few cells.",
        "Commencez ci-dessous : un fichier suffit.")],
    [t("Print the slips", "Imprimez les fiches"),
      t("Each student gets a made-up name and a code.",
        "Chaque élève reçoit un pseudo et un code.")],
    [el("a", { href: href("lessons") }, t("Start a lesson", "Lancez une séance")),
      t("This works without a list too.", "C’est possible aussi sans liste.")],
  ];
  return [
    heading(t("Welcome to your desk", "Bienvenue à votre bureau")),
    el("ol", { class: "first-steps" }, steps.map(([title, text]) =>
      el("li", {}, el("strong", {}, title), el("span", { class: "muted" }, text)))),
    ...importForm(),
  ];
}

/** @param {Listed} listed */
function classCard({ name, students }) {
  return el("li", { class: "card stack" },
    el("h2", {}, el("a", { href: href("class", name) }, name)),
    el("p", { class: "heading" },
      el("span", { class: "muted" }, count(students, "student", "élève")),
      el("a", { href: href("gradebook", name) }, t("Gradebook", "Carnet de notes"))));
}

/**
 * @param {Listed[]} classes
 * @returns {Promise<Found[]>}
 */
async function everyone(classes) {
  const found = [];
  for (const { name } of classes) {
    /** @type {import("./protocol.js").Class} */
    const { students } = await ask("class", "show", name);
    found.push(students.map((student) => ({ ...student, class: name })));
  }
  return found.flat();
}

/**
 * The students are fetched at the first letter typed.
 * @param {Listed[]} classes
 */
function finder(classes) {
  const search = searchBox();
  const problem = problemBox();
  const inClass = { title: t("Class", "Classe"), key: (/** @type {Found} */ row) => row.class };
  const results = grid([NAME, inClass, GROUP, NICKNAME], /** @type {Found[]} */ ([]));
  /** @type {((query: string) => Found[]) | undefined} */
  let find;
  results.element.hidden = true;
  search.oninput = () => attempt(problem, async () => {
    find ??= searcher(await everyone(classes));
    results.element.hidden = search.value.trim() === "";
    results.show(find(search.value));
  });
  return el("section", { class: "card stack" },
    field(t("Find a student", "Chercher un élève"), search), problem, results.element);
}

/** @param {HTMLElement} root */
export async function showOverview(root) {
  /** @type {{rows: Listed[]}} */
  const { rows } = await ask("class", "list");
  rows.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  fill(root, rows.length === 0 ? welcome() : [
    heading(t("Classes", "Classes"),
      el("a", { id: "add", class: "button primary", href: href("import") },
        t("Add a class", "Ajouter une classe"))),
    ...waitingSlips(),
    finder(rows),
    el("ul", { class: "class-cards" }, rows.map(classCard)),
  ]);
}
