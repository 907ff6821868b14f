/** A student's page: marks, games and exercises; slip, group and extra time. */

import { button, table } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { cutShort, STATUSES } from "../../common/wording.js";
import { rulesName } from "../../games/games.js";
import {
  ask, attempt, awaitGrades, card, confirm, dateOf, field, form, fullName, go, href, notify,
  personal, post, problemBox, progressBox, realName, refresh,
} from "../shell.js";
import { correctionInWords, exerciseView, markView } from "./marks.js";
import { allGroups } from "./roll.js";
import { dropSlipOf, keepSlips, waitingSlips } from "./slips.js";

/**
 * @typedef {object} Activity
 * @property {string} class
 * @property {boolean} banned
 * @property {import("../../common/protocol.js").PastGame[]} games
 * @property {{exercise: string, passed: boolean | null, checked_at: number | null}[]} exercises
 */

/** @typedef {import("./protocol.js").Student & Activity} Profile */

const EXTRA_PERCENT_MAX = 300;

/** @param {string} text */
function nothing(text) {
  return el("p", { class: "muted" }, text);
}

/**
 * @param {Profile} student
 * @param {import("./protocol.js").Gradebook} book
 */
function marksView({ name }, { columns, rows }) {
  const row = rows.find((each) => each.name === name);
  const lines = columns.flatMap(({ title }, i) => {
    const cell = row?.cells[i];
    const { set, computed } = cell?.details ?? {};
    return !row || !cell ? [] : { cells: [
      [el("a", { href: href("lesson", cell.tournament) }, title),
        set && el("small", { class: "below personal" }, correctionInWords(set, computed))],
      markView(row, i),
    ] };
  });
  return lines.length === 0 ? nothing(t("No marks yet.", "Pas encore de note.")) : table(
    [{ text: t("Lesson", "Séance") }, { text: t("Out of 20", "Sur 20"), numeric: true }], lines);
}

/** @param {Profile} student */
function gamesView({ name, games }) {
  if (games.length === 0) {
    return nothing(t("No game yet.", "Pas encore de partie."));
  }
  const titles = [t("Date", "Date"), t("Game", "Jeu"), t("Lesson", "Séance"), t("End", "Issue")];
  return el("div", { class: "scroll" }, table(
    [...titles.map((text) => ({ text })), { text: t("Score", "Score"), numeric: true }],
    games.map((game) => ({ cells: [
      dateOf(game.ended_at),
      rulesName(game.rules),
      game.tournament && el("a", { href: href("lesson", game.tournament, "games", name) },
        game.title || game.tournament),
      cutShort(game) || STATUSES[game.status],
      number(game.score),
    ] }))));
}

/** @param {Profile} student */
function exercisesView({ exercises }) {
  const titles = [t("Exercise", "Exercice"), t("Result", "Résultat"), t("Date", "Date")];
  return table(
    titles.map((text) => ({ text })),
    exercises.map(({ exercise, passed, checked_at: date }) => ({
      cells: [el("code", {}, exercise), exerciseView(passed), date !== null && dateOf(date)],
    })));
}

/**
 * @param {Profile} student
 * @param {HTMLElement} groups A `datalist`.
 */
function groupForm({ name, group, class: inClass }, groups) {
  const input = el("input", { id: "group", value: group, list: groups.id, autocomplete: "off" });
  const move = async () => {
    const wanted = input.value.trim() || "none";
    const moved = await ask("class", "move", name, wanted, { class: inClass });
    input.value = moved.group;
    notify(moved.group
      ? t(`Now in group ${moved.group}.`, `Désormais dans le groupe ${moved.group}.`)
      : t("Now in no group.", "Désormais sans groupe."));
  };
  return form({}, move, el("div", { class: "fields" }, field(t("Group", "Groupe"), input), groups,
    el("button", { id: "move" }, t("Move", "Changer"))));
}

/** @param {Profile} student */
function timeForm({ name, extra_percent: value, class: inClass }) {
  const input = el("input", { id: "extra", type: "number", min: 0, max: EXTRA_PERCENT_MAX, value });
  const give = async () => {
    await ask("class", "time", name, `${Number(input.value)}%`, { class: inClass });
    notify(t("The extra time is saved.", "Le temps majoré est enregistré."));
  };
  return form({ class: "stack personal" }, give,
    el("div", { class: "fields" }, field(t("Extra time, in %", "Temps majoré, en %"), input),
      el("button", { id: "give" }, t("Save", "Enregistrer"))),
    el("small", { class: "muted" }, t("In every timed lesson from now on. Others are not told.",
      "Pour toute séance minutée à venir. Un tiers-temps vaut 33. Les autres n’en savent rien.")));
}

/** @param {Profile} student */
async function reissue(student) {
  const [{ name, class: inClass }, who] = [student, fullName(student)];
  const agreed = await confirm(t(`Replace the code of ${who}?`, `Remplacer le code de ${who} ?`),
    t("The new slip has a new code, and the old one stops working. Games and marks stay.",
      "La nouvelle fiche porte un nouveau code, et l’ancienne ne fonctionnera plus. Les parties " +
      "et les notes sont conservées."),
    t("Make a new slip", "Refaire la fiche"));
  if (agreed) {
    const reply = await post("reissue", { student: name });
    dropSlipOf(name);
    keepSlips({ class: inClass, student: name, size: 1, reply });
    refresh();
  }
}

/** @param {Profile} student */
async function forget(student) {
  const [{ name, class: inClass }, who] = [student, fullName(student)];
  const agreed = await confirm(t(`Erase ${who} for good?`, `Effacer définitivement ${who} ?`),
    t(`This student leaves ${inClass}, and loses every game and mark. It cannot be undone.`,
      `Cet élève quitte ${inClass}, et perd toutes ses parties et ses notes. C’est irréversible.`),
    t("Erase the student", "Effacer l’élève"));
  if (agreed) {
    await ask("forget", name);
    dropSlipOf(name);
    notify(t(`${who} is erased.`, `${who} est effacé.`));
    go("classes");
  }
}

/** @param {Profile} student */
function nameplate(student) {
  const details = [student.id, student.email].filter(Boolean).join(" · ");
  return el("div", {}, el("h1", { id: "title", tabindex: -1 }, realName(student)),
    el("p", { class: "muted nameplate" },
      el("a", { id: "to-class", href: href("class", student.class) }, student.class),
      ` · ${t("plays as", "pseudo")} ${student.name}`,
      details && personal(` · ${details}`, ""), " ",
      student.banned && el("span", { class: "badge bad" }, t("banned", "exclu"))));
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function showStudent(root, { name }) {
  /** @type {Profile} */
  const student = await ask("player", name);
  if (!student.class) {
    throw { message: t(`${name} is in no class.`, `${name} n’est dans aucune classe.`) };
  }
  const [problem, marksProblem, progress] = [problemBox(), problemBox(), progressBox()];
  const marks = el("div", { id: "marks" }, nothing(t("Gathering the marks…", "Calcul des notes…")));
  const groups = el("datalist", { id: "groups" });
  fill(root, nameplate(student), waitingSlips((batch) => batch.student === student.name),
    el("div", { class: "columns" },
      card(t("Marks", "Notes"), marks, progress, marksProblem, exercisesView(student)),
      card(t("In the class", "Dans la classe"), groupForm(student, groups), timeForm(student),
        el("div", { class: "row" },
          button({ id: "reissue" }, () => attempt(problem, () => reissue(student)),
            t("Reprint the slip…", "Refaire la fiche…")),
          button({ id: "forget", class: "danger" }, () => attempt(problem, () => forget(student)),
            t("Erase the student…", "Effacer l’élève…"))),
        problem)),
    card(t("Latest games", "Dernières parties"), el("div", { id: "games" }, gamesView(student))));
  // The marks may wait for the coach, and a lost slip must not.
  attempt(marksProblem, async () => {
    await awaitGrades(progress, "class", student.class);
    const book = await post("gradebook", { class: student.class, student: student.name });
    fill(marks, marksView(student, book));
    const { students } = await ask("class", "show", student.class);
    fill(groups, allGroups(students).map((value) => el("option", { value })));
  }).then((done) => done || fill(marks));
}
