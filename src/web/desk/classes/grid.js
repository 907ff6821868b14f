/** A table that sorts, and that draws a long list a part at a time. */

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

const ROWS_AT_ONCE = 100;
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
  const view = { by: -1, direction: 1 };
  let ordered = rows;
  const heads = columns.map((column, i) => el("th", { scope: "col", class: column.class },
    button({ class: "sort" }, () => sortBy(i), column.title)));
  const summaries = el("tr", { class: "summaries" });
  const body = el("tbody");
  const foot = el("div", { class: "more" });

  function extend() {
    const drawn = body.children.length;
    const left = ordered.length - drawn - ROWS_AT_ONCE;
    body.append(...ordered.slice(drawn, drawn + ROWS_AT_ONCE).map((row) => rowView(row, columns)));
    fill(foot,
      rows.length === 0 && el("p", { class: "empty" }, t("Nobody matches.", "Aucun résultat.")),
      left > 0 && button({}, extend,
        t(`Show more (${number(left)} left)`, `Afficher la suite (encore ${number(left)})`)));
    if (drawn > 0) {
      (body.children[drawn].querySelector("a") ?? foot.querySelector("button"))?.focus();
    }
  }

  function draw() {
    ordered = view.by < 0 ? rows : sorted(rows, columns[view.by], view.direction);
    fill(body);
    extend();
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
