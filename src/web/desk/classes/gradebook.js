/** A class's marks as a table, and as files to take away. */

import { button } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import {
  ask, attempt, awaitGrades, card, download, field, href, notify, post, problemBox, progressBox,
} from "../shell.js";
import { menu, takeOrSplit } from "./files.js";
import { fillCard } from "./fill.js";
import { grid } from "./grid.js";
import { exerciseView, markView, spread } from "./marks.js";
import { classHeading, distinctNames, filters, GROUP, warnings } from "./roll.js";

/** @typedef {import("./protocol.js").Gradebook} Gradebook */
/** @typedef {import("./grid.js").Column<import("./protocol.js").Graded>} Column */

const EXERCISES = /** @type {const} */ (["compare", "points"]);

/** With a hundred rows, more would make the page slow to answer each key. */
const COLUMNS_AT_ONCE = 25;

const FORMATS = [
  ["excel", t("French spreadsheet", "Tableur en français"),
    t("Semicolons, decimal commas", "Points-virgules, virgules décimales")],
  ["csv", t("English spreadsheet", "Tableur en anglais"),
    t("Commas, decimal points", "Virgules, points décimaux")],
  ["moodle", "Moodle", t("For its grade import", "Pour son import de notes")],
];

/**
 * @param {import("./protocol.js").Column} column
 * @param {number} i
 * @returns {Column}
 */
function markColumn(column, i) {
  return {
    title: column.title,
    class: "number",
    key: (row) => row.marks[i],
    cell: (row) => markView(row, i),
    summary: (rows) => (column.marked ? spread(rows, i) : t("not marked", "non noté")),
  };
}

/**
 * @param {typeof EXERCISES[number]} name
 * @returns {Column}
 */
function exerciseColumn(name) {
  return {
    title: name,
    class: "number",
    key: (row) => (row[name] === null ? null : Number(row[name])),
    cell: (row) => exerciseView(row[name]),
    summary: (rows) => t("passed: ", "réussi : ") + number(rows.filter((row) => row[name]).length),
  };
}

/**
 * @param {string} name
 * @param {[string, string][]} titles
 */
function downloadCard(name, titles) {
  const title = menu("export-title", titles);
  const [problem, progress] = [problemBox(), progressBox()];
  const notes = el("div", { id: "export-notes" });
  const split = el("div");

  /** @type {(format: string, chosen: string) => Promise<void>} */
  async function save(format, chosen) {
    const part = chosen && (titles.find(([id]) => id === chosen)?.[1] ?? chosen);
    const file = `${[name, part, format].filter(Boolean).join("-")}.csv`;
    fill(notes);
    await awaitGrades(progress, "class", name);
    fill(notes, warnings(await download("export", { class: name, format, title: chosen }, file)));
    notify(t(`${file} is downloaded.`, `${file} est téléchargé.`));
  }

  const run = (/** @type {() => unknown} */ action) => attempt(problem, action);
  const take = (/** @type {string} */ format) => run(() => {
    fill(split);
    return takeOrSplit(split, (chosen) => save(format, chosen), title.value, run);
  });
  return card(t("Download", "Télécharger"),
    field(t("Marks", "Notes"), title),
    FORMATS.map(([format, text, help]) =>
      button({ id: `export-${format}`, class: "format" }, () => take(format),
        text, el("small", { class: "muted" }, help))),
    progress, problem, split, notes);
}

/**
 * The table, under its search. Where there are many columns a menu chooses which, the last first.
 * @param {Gradebook["rows"]} rows
 * @param {Column[]} columns
 */
function tableView(rows, columns) {
  const names = distinctNames(rows);
  /** @type {Column[][]} */
  const parts = [];
  for (let end = columns.length; end > 0; end -= COLUMNS_AT_ONCE) {
    parts.push(columns.slice(Math.max(0, end - COLUMNS_AT_ONCE), end));
  }
  const part = menu("columns", parts.map((each, i) =>
    [String(i), `${each[0].title} – ${each[each.length - 1].title}`]));
  let found = rows;
  const newTable = () => grid([names, GROUP, ...parts[part.selectedIndex]], found);
  let table = newTable();
  const controls = filters(rows, (kept) => {
    found = kept;
    table.show(found);
  });
  part.onchange = () => {
    const { element } = table;
    table = newTable();
    element.replaceWith(table.element);
  };
  if (parts.length > 1) {
    controls.append(field(t("Columns", "Colonnes"), part));
  }
  return [controls, table.element];
}

/**
 * @param {string} name
 * @param {Gradebook} book
 * @param {Column[]} columns
 */
function bookView(name, book, columns) {
  /** @type {[string, string][]} */
  const titles = [["", t("All the columns", "Toutes les colonnes")]];
  book.columns.forEach((column) => titles.push([column.tournaments[0], column.title]));
  return [
    el("section", { class: "card stack book" }, tableView(book.rows, columns),
      el("small", { class: "muted" },
        t("Marks and bars go up to 20. Choose a mark to see its games or to change it. " +
          "A dash: the lesson was for others.",
        "Notes et barres vont jusqu’à 20. Cliquez sur une note pour voir ses parties ou la " +
          "modifier. Un tiret : la séance était pour d’autres."))),
    el("div", { class: "columns" }, downloadCard(name, titles), fillCard(name, titles)),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function showGradebook(root, { name }) {
  const waiting = el("p", { class: "empty" }, t("Gathering the marks…", "Calcul des notes…"));
  const progress = progressBox();
  fill(root, classHeading(name, "gradebook"), waiting, progress);
  await awaitGrades(progress, "class", name);
  /** @type {Gradebook} */
  const book = await post("gradebook", { class: name });
  const { rows: lessons } = await ask("tournament", "list", name);
  const tried = EXERCISES.filter((exercise) => book.rows.some((row) => row[exercise] !== null));
  const columns = [...book.columns.map(markColumn), ...tried.map(exerciseColumn)];
  fill(root, classHeading(name, "gradebook"), lessons.length > 0 && warnings(book.warnings),
    columns.length > 0 ? bookView(name, book, columns) : el("p", { class: "card empty" },
      t("No marks yet. Each lesson of this class adds a column when it ends. ",
        "Pas encore de note. Chaque séance de cette classe ajoute une colonne à sa fin. "),
      el("a", { href: href("lessons") }, t("Start a lesson", "Lancer une séance"))));
}
