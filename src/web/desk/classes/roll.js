/** What the lists of students share: their first columns, their search, and a class's heading. */

import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { field, forDesk, heading, href, realName } from "../shell.js";

/** @typedef {import("./protocol.js").Identity & {name: string}} Person */

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = { œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i" };

/** @param {Person} row */
function nameLink(row) {
  return el("a", { href: href("student", row.name) }, realName(row));
}

/** @type {import("./grid.js").Column<Person>} */
export const NAME = {
  title: t("Name", "Nom"),
  key: (row) => row.real_name,
  cell: nameLink,
};

/** @type {import("./grid.js").Column<Person>} */
export const GROUP = { title: t("Group", "Groupe"), key: (row) => row.group };

/** @type {import("./grid.js").Column<Person>} */
export const NICKNAME = { title: t("Plays as", "Pseudo"), key: (row) => row.name };

/** @type {import("./grid.js").Column<Person>} */
export const ID = { title: t("Id", "Numéro"), key: (row) => row.id, class: "personal" };

/** @type {import("./grid.js").Column<Person>} */
export const EMAIL = { title: t("Email", "Courriel"), key: (row) => row.email, class: "personal" };

/** @param {string} text */
function fold(text) {
  return text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter).replaceAll("-", " ");
}

/**
 * @template {Person} Row
 * @param {Row[]} rows
 * @returns {(query: string) => Row[]} Those that hold each word, whatever the case and accents.
 */
export function searcher(rows) {
  const texts = rows.map((row) => fold(`${row.real_name} ${row.name} ${row.id} ${row.email}`));
  return (query) => {
    const words = fold(query).split(/\s+/);
    return rows.filter((_, i) => words.every((word) => texts[i].includes(word)));
  };
}

export function searchBox() {
  return el("input", {
    id: "search",
    type: "search",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: t("Part of a name", "Une partie du nom"),
  });
}

/**
 * The column of names, for a table that has no other to tell namesakes apart.
 * @param {Person[]} rows
 * @returns {import("./grid.js").Column<Person>}
 */
export function distinctNames(rows) {
  /** @type {Map<string, number>} */
  const bearers = new Map();
  for (const name of rows.map((row) => fold(row.real_name))) {
    bearers.set(name, (bearers.get(name) ?? 0) + 1);
  }
  return {
    ...NAME,
    cell: (row) => el("span", {}, nameLink(row),
      bearers.get(fold(row.real_name)) !== 1 && el("small", { class: "muted personal" }, " ",
        el("bdi", {}, [row.id || row.email, row.name].filter(Boolean).join(" · ")))),
  };
}

/** @param {{group: string}} row */
function groupsOf(row) {
  return row.group.split(",").map((group) => group.trim()).filter(Boolean);
}

/** @param {{group: string}[]} rows */
export function allGroups(rows) {
  const { compare } = new Intl.Collator([], { numeric: true });
  return [...new Set(rows.flatMap(groupsOf))].sort(compare);
}

/**
 * A search and a choice of group.
 * @template {Person} Row
 * @param {Row[]} rows
 * @param {(rows: Row[]) => void} show
 */
export function filters(rows, show) {
  const find = searcher(rows);
  const search = searchBox();
  const groups = allGroups(rows);
  const group = el("select", { id: "only-group" },
    el("option", { value: "" }, t("All groups", "Tous les groupes")),
    groups.map((value) => el("option", { value }, value)));
  search.oninput = group.onchange = () =>
    show(find(search.value).filter((row) => !group.value || groupsOf(row).includes(group.value)));
  return el("div", { class: "fields filters" },
    field(t("Find a student", "Chercher un élève"), search),
    groups.length > 0 && field(t("Group", "Groupe"), group));
}

/**
 * @param {string} name
 * @param {"class" | "gradebook"} current
 */
export function classHeading(name, current) {
  const tabs = { class: t("Students", "Élèves"), gradebook: t("Gradebook", "Carnet de notes") };
  return heading(name, el("nav", { class: "views", "aria-label": name },
    Object.entries(tabs).map(([route, text]) => el("a",
      { id: `to-${route}`, href: href(route, name), "aria-current": route === current && "page" },
      text))));
}

/**
 * The server's warnings, which may name students.
 * @param {string} text
 */
export function warnings(text) {
  const lines = forDesk(text).split("\n").filter(Boolean).map((line) => el("li", {}, line));
  return lines.length > 0 && el("div", { class: "notice warnings", role: "status", tabindex: 0 },
    el("ul", { class: "personal" }, lines),
    el("p", { class: "stand-in" }, t("There are warnings: show real names to read them.",
      "Il y a des avertissements : affichez les noms pour les lire.")));
}
