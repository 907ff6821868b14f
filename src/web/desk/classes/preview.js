/** What an import would change, and the lines that could be more than one person. */

import { el } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { grid } from "./grid.js";
import { EMAIL, GROUP, ID, NAME } from "./roll.js";

/** @typedef {import("./protocol.js").Student} Student */
/** @typedef {import("./protocol.js").Conflict} Conflict */

const FIELDS = /** @type {const} */ (["real_name", "id", "email", "group"]);

const COLUMNS = [NAME, ID, EMAIL, GROUP].map(({ title, key }, i) => ({
  title,
  key,
  cell: (/** @type {Student} */ row) => {
    const [before, now] = [(row.was ?? row)[FIELDS[i]], row[FIELDS[i]]];
    return before === now ? now : el("span", {}, el("del", {}, before), " ", el("ins", {}, now));
  },
}));

/**
 * @param {string} id
 * @param {string} title
 * @param {Student[]} rows
 * @param {string} [note]
 */
function part(id, title, rows, note) {
  return rows.length > 0 && el("details", { id, open: id !== "same" },
    el("summary", {}, title, " ", el("span", { class: "badge" }, number(rows.length))),
    note && el("p", { class: "muted" }, note),
    grid(COLUMNS, rows).element);
}

/** @param {import("./protocol.js").Class} reply */
export function changes({ students, absent }) {
  return [
    part("changed", t("Changed", "Modifiés"), students.filter((row) => row.was)),
    part("gone", t("No longer in the list", "Absents de la liste"), absent,
      t("They stay in the class, with their marks, until you erase them from their own page.",
        "Ils restent dans la classe, avec leurs notes, tant que vous ne les effacez pas.")),
    part("new", t("New", "Nouveaux"), students.filter((row) => !row.name)),
    part("same", t("Unchanged", "Inchangés"), students.filter((row) => row.name && !row.was)),
  ];
}

/** @param {import("./protocol.js").Class} reply */
export function outcome({ name, added, students, absent }) {
  const size = count(students.length + absent.length, "student", "élève");
  const slips = added > 0
    ? t(`Slips to print: ${number(added)}.`, `Fiches à imprimer : ${number(added)}.`)
    : t("Nobody’s code changes.", "Aucun code ne change.");
  return `${t(`${name} will have ${size}.`, `${name} comptera ${size}.`)} ${slips}`;
}

/**
 * The signs of a list that is meant for another class.
 * @param {import("./protocol.js").Class} reply
 * @param {string} known The class that the teacher set out to update, or "".
 */
export function caution({ name, added, students, absent }, known) {
  const kept = students.length - added;
  const [gone, all] = [number(absent.length), number(kept + absent.length)];
  const signs = [
    !known && kept + absent.length > 0 && t(`Class ${name} exists already: this list will join it.`,
      `La classe ${name} existe déjà : cette liste s’y ajoutera.`),
    absent.length > kept && t(`It lacks ${gone} of the class’s ${all}. Is it the right list?`,
      `Il y manque ${gone} sur les ${all} de la classe. Est-ce la bonne liste ?`),
  ].filter(Boolean);
  return signs.length > 0 && el("p", { id: "caution", class: "notice" }, signs.join(" "));
}

/** @param {Conflict} conflict */
function doubtInWords({ doubt, other_line: other }) {
  return {
    crossed: t("Its id, email and name point at different students.",
      "Son numéro, son courriel et son nom renvoient à des élèves différents."),
    stranger: t("Its id is known, but under another name.",
      "Son numéro est connu, mais sous un autre nom."),
    namesake: t("A known student, or a namesake?", "Élève déjà connu, ou homonyme ?"),
    shared: t(`It points at the same student as line ${other}. If it is a repeat, delete it.`,
      `Elle renvoie au même élève que la ligne ${other}. Si c’est un doublon, supprimez-la.`),
    twice: t("It could be either of two students.", "Elle peut désigner deux élèves."),
  }[doubt];
}

/** @param {import("./protocol.js").Identity} person */
function described(person) {
  return FIELDS.map((key) => person[key]).filter(Boolean).join(" · ");
}

/**
 * @param {Conflict} conflict
 * @param {(name: string) => unknown} settle Gets the player's name, or "" for a new student.
 */
export function question(conflict, settle) {
  const { line, students } = conflict;
  const choice = (/** @type {string} */ value, /** @type {string} */ text) =>
    el("label", {},
      el("input", { type: "radio", name: `line-${line}`, value, onchange: () => settle(value) }),
      el("span", {}, text));
  const known = [...new Map(students.map((student) => [student.name, student])).values()];
  return el("fieldset", { id: `line-${line}`, class: "question" },
    el("legend", {}, t(`Line ${line}: `, `Ligne ${line} : `), el("bdi", {}, described(conflict))),
    el("p", { class: "muted" }, doubtInWords(conflict)),
    known.map((one) =>
      choice(one.name, `${t("This is", "C’est")} ${described(one)} (${one.name})`)),
    choice("", t("This is a new student", "C’est un nouvel élève")));
}
