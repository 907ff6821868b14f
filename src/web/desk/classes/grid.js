/** A table that sorts, and that draws a long list only when asked to. */

import { button } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { lang, number, t } from "../../common/lang.js";

/** @typedef {import("../../common/dom.js").Child} Child */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string | number | null} key Null and "" come last, either way.
 * @property {(row: Row) => Child} [cell] The key, if there is none.
 * @property {string} [class]
 * @property {(rows: Row[]) => Child | Child[]} [summary] Stands under the title.
 */

const FIRST_ROWS = 100;
const collator = new Intl.Collator(lang, { numeric: true, sensitivity: "base" });

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>} column
 * @param {number} direction 1 or -1.
 */
function sorted(rows, { key }, direction) {
  const blank = (/** @type {Row} */ row) => (key(row) ?? "") === "";
  const known = rows.filter((row) => !blank(row)).sort((first, second) => {
    const [a, b] = [key(first), key(second)];
    return direction * (typeof a === "number" ? a - Number(b) : collator.compare(`${a}`, `${b}`));
  });
  return [...known, ...rows.filter(blank)];
}

/**
 * @template Row
 * @param {Row} row
 * @param {Column<Row>[]} columns
 */
function rowView(row, columns) {
  return el("tr", {}, columns.map(({ key, cell = key, class: style }, i) =>
    el(i === 0 ? "th" : "td", { class: style, scope: i === 0 && "row" }, cell(row))));
}

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @returns {{element: HTMLElement, show: (rows: Row[]) => void}}
 */
export function grid(columns, rows) {
  const view = { by: -1, direction: 1, limit: FIRST_ROWS };
  const heads = columns.map((column, i) => el("th", { scope: "col", class: column.class },
    button({ class: "sort" }, () => sortBy(i), column.title)));
  const summaries = el("tr", { class: "summaries" });
  const body = el("tbody");
  const foot = el("div", { class: "more" });

  function draw() {
    const ordered = view.by < 0 ? rows : sorted(rows, columns[view.by], view.direction);
    fill(body, ordered.slice(0, view.limit).map((row) => rowView(row, columns)));
    fill(foot,
      rows.length === 0 && el("p", { class: "empty" }, t("Nobody matches.", "Aucun résultat.")),
      rows.length > view.limit && button({}, showAll,
        t(`Show all ${number(rows.length)}`, `Afficher les ${number(rows.length)} lignes`)));
  }

  function showAll() {
    view.limit = Infinity;
    draw();
    body.children[FIRST_ROWS].querySelector("a")?.focus();
  }

  /** @param {number} index */
  function sortBy(index) {
    view.direction = view.by === index ? -view.direction : 1;
    view.by = index;
    heads.forEach((head) => head.removeAttribute("aria-sort"));
    heads[index].setAttribute("aria-sort", view.direction > 0 ? "ascending" : "descending");
    draw();
  }

  /** @param {Row[]} others */
  function show(others) {
    rows = others;
    fill(summaries, columns.some(({ summary }) => summary)
      && columns.map((column) => el("td", { class: column.class }, column.summary?.(rows))));
    draw();
  }

  show(rows);
  const table = el("table", { class: "sorted" },
    el("thead", {}, el("tr", {}, heads), summaries), body);
  return { element: el("div", {}, el("div", { class: "scroll" }, table), foot), show };
}
