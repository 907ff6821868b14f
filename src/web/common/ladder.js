/** A table of ranks whose rows glide to their new places, for the projector and the boards. */

import { el, fill } from "./dom.js";
import { t } from "./lang.js";

/**
 * @typedef {object} Rung
 * @property {number | null} rank Null until the player has a result.
 * @property {string} name
 * @property {string} [href] Where the name leads.
 * @property {number} value What is ranked, drawn as a bar.
 * @property {string[]} cells One for each column.
 */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {"lead" | "aside"} kind The ranked column stands out.
 */

const GLIDE = { duration: 700, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const GLOW = { duration: 2000, easing: "ease-in" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} row
 * @param {Rung} rung
 * @param {Column[]} columns
 * @param {number} highest
 */
function fillRow(row, rung, columns, highest) {
  const name = el("bdi", {}, rung.name);
  row.dataset.rank = String(rung.rank);
  row.style.setProperty("--share", String(highest > 0 ? rung.value / highest : 0));
  fill(row,
    el("td", { class: "rank" }, el("span", { class: "medal" }, rung.rank ?? "–")),
    el("th", { class: "name", scope: "row" },
      rung.href ? el("a", { href: rung.href }, name) : name),
    rung.cells.map((cell, i) => el("td", { class: `number ${columns[i].kind}` }, cell)));
}

/**
 * Moves a row from where it was, or from below if it is new, and lights it if it has scored.
 * @param {HTMLElement} row
 * @param {{top: number, value: number} | undefined} before
 * @param {number} value
 */
function animateRow(row, before, value) {
  if (!before) {
    row.animate({ opacity: [0, 1], transform: ["translateY(100%)", "none"] }, GLIDE);
  } else if (before.top !== row.offsetTop) {
    row.animate({ transform: [`translateY(${before.top - row.offsetTop}px)`, "none"] }, GLIDE);
  }
  if (before && before.value !== value) {
    row.animate([{ backgroundColor: "var(--glow)", offset: 0 }], GLOW);
  }
}

/**
 * Takes over an empty table, and returns the function that draws it.
 * @param {HTMLElement} table
 * @returns {(columns: Column[], rungs: Rung[]) => void}
 */
export function ladder(table) {
  const head = el("tr");
  const body = el("tbody");
  /** @type {Map<string, {row: HTMLElement, value: number}>} */
  let drawn = new Map();
  fill(table, el("thead", {}, head), body);

  return (columns, rungs) => {
    const before = new Map(
      [...drawn].map(([name, { row, value }]) => [name, { top: row.offsetTop, value }]));
    const highest = Math.max(...rungs.map((rung) => rung.value));
    // A row is kept from one drawing to the next, so that its glow outlasts them.
    drawn = new Map(rungs.map((rung) => {
      const row = drawn.get(rung.name)?.row ?? el("tr");
      fillRow(row, rung, columns, highest);
      return [rung.name, { row, value: rung.value }];
    }));
    fill(head,
      el("th", { scope: "col" }, el("span", { class: "unseen" }, t("Rank", "Rang"))),
      el("th", { scope: "col" }, t("Name", "Pseudo")),
      columns.map(({ title }) => el("th", { class: "number", scope: "col" }, title)));
    fill(body, [...drawn.values()].map(({ row }) => row));
    if (before.size > 0 && !stillness.matches) {
      drawn.forEach(({ row, value }, name) => animateRow(row, before.get(name), value));
    }
  };
}
