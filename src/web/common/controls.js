/** Buttons, fields and tables. Their handlers are properties, which patch.js can replace. */

import { el } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Record<string, import("./dom.js").Attribute>} Attributes */

/**
 * `aria-disabled` stands for `disabled`, which would drop the focus.
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} action
 * @param {...(Child | Child[])} children
 */
export function button(attributes, action, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.onclick = attributes["aria-disabled"] ? null : action;
  return element;
}

/**
 * For a move that cannot be taken back: the second click of a double click does nothing.
 * @param {() => unknown} action
 * @returns {(event: MouseEvent) => unknown}
 */
export function once(action) {
  return (event) => event.detail < 2 && action();
}

/**
 * A view's title, which takes the focus when nothing else should.
 * @param {string} text
 */
export function title(text) {
  return el("h1", { id: "title", tabindex: -1 }, text);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} [action]
 */
export function select(id, label, options, chosen, action) {
  const element = el(
    "select",
    { id },
    options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
  element.onchange = () => action?.(valueOf(id));
  return el("label", { class: "field" }, el("span", {}, label), element);
}

/**
 * @param {string} id A field's.
 * @returns {string}
 */
export function valueOf(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id)).value;
}

/**
 * A card that asks for one word, and shows why the last one was refused.
 * @param {{id: string, heading: string, help: string, label: string, verb: string}} texts
 * @param {Record<string, string>} problems By the id of a field.
 * @param {(value: string) => unknown} action
 * @param {{field?: Attributes, below?: Child[]}} [more]
 */
export function wordForm({ id, heading, help, label, verb }, problems, action, more = {}) {
  const problem = problems[id];
  const input = el("input", {
    id,
    required: true,
    maxlength: 60,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-invalid": Boolean(problem),
    "aria-describedby": `${id}-help ${id}-problem`,
    ...more.field,
  });
  const form = el(
    "form",
    { id: `${id}-form`, class: "card stack" },
    el("h2", {}, heading),
    el("p", { id: `${id}-help`, class: "muted" }, help),
    el(
      "div",
      { class: "fields" },
      el("label", { class: "field" }, el("span", {}, label), input),
      el("button", { class: "primary" }, verb),
    ),
    el("p", { id: `${id}-problem`, class: "problem", role: "alert" }, problem),
    more.below,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    action(valueOf(id));
  };
  return form;
}

/**
 * @param {{text: string, numeric?: boolean}[]} columns
 * @param {{cells: (Child | Child[])[], class?: string}[]} rows
 */
export function table(columns, rows) {
  const align = columns.map((column) => (column.numeric ? "number" : null));
  const headings = columns.map(({ text }, i) => el("th", { scope: "col", class: align[i] }, text));
  const lines = rows.map((row) =>
    el("tr", { class: row.class }, row.cells.map((cell, i) => el("td", { class: align[i] }, cell))),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, lines));
}

/**
 * The first rows of a ranking, and the player's own if it comes later. A rank of 0 is none.
 * @template {{rank: number, name: string}} Row
 * @param {{rows: Row[], you: Row | null}} ranking
 * @param {{text: string, numeric?: boolean}[]} columns
 * @param {(row: Row) => Child[]} figures The cells after the rank and the name.
 * @param {(name: string) => Child} [who]
 */
export function rankingTable({ rows, you }, columns, figures, who) {
  const later = you && !rows.some((row) => row.name === you.name) ? [you] : [];
  return table(
    columns,
    [...rows, ...later].map((row) => ({
      class: row.name === you?.name ? "you" : "",
      cells: [
        el("span", { class: `rank rank-${row.rank}` }, row.rank || "–"),
        who?.(row.name) ?? el("bdi", {}, row.name),
        ...figures(row),
      ],
    })),
  );
}
