/** All the players, in pages, with a search. */

import { button, select, table } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { ask, card, dateOf, field, href, personal, problemBox } from "../shell.js";

/**
 * @typedef {{name: string, games: number, played_at: number | null, here: boolean, banned: boolean,
 *   real_name?: string, class?: string}} Row
 */

const COLUMNS = [
  { text: t("Name", "Pseudo") },
  { text: t("Student", "Élève") },
  { text: t("Games", "Parties"), numeric: true },
  { text: t("Latest game", "Dernière partie"), numeric: true },
];

/** It lasts while the teacher goes to a player's page and back. */
const query = { order: "newest", search: "", page: 1 };

/** @param {{here: boolean, banned: boolean}} player */
export function badge({ here, banned }) {
  return banned
    ? el("span", { class: "badge bad" }, t("banned", "exclu"))
    : here && el("span", { class: "badge good" }, t("here", "en ligne"));
}

/** @param {Row} row */
function line(row) {
  return {
    cells: [
      [el("a", { href: href("server", row.name) }, el("bdi", {}, row.name)), " ", badge(row)],
      row.class
        ? [personal(row.real_name), " ", el("bdi", { class: "muted" }, `(${row.class})`)]
        : "",
      number(row.games),
      row.played_at === null ? "–" : dateOf(row.played_at),
    ],
  };
}

/**
 * @param {{count: number, page: number, pages: number, rows: Row[]}} reply
 * @param {(page: number) => unknown} turn
 */
function view({ count: players, page, pages, rows }, turn) {
  if (players === 0) {
    return [el("p", { class: "empty" }, query.search
      ? t("No player’s name holds that text.", "Aucun nom ne contient ce texte.")
      : t("Nobody has taken a name yet.", "Personne n’a encore pris de pseudo."))];
  }
  return [
    el("div", { class: "scroll" }, table(COLUMNS, rows.map(line))),
    el("div", { class: "heading" },
      el("p", { class: "muted" }, count(players, "player", "joueur"),
        pages > 1 && `, page ${number(page)} ${t("of", "sur")} ${number(pages)}`),
      pages > 1 && el("div", { class: "row" },
        button({ id: "previous", "aria-disabled": page === 1 }, () => turn(page - 1),
          t("Previous", "Précédente")),
        button({ id: "next", "aria-disabled": page === pages }, () => turn(page + 1),
          t("Next", "Suivante")))),
  ];
}

export function playersCard() {
  const list = el("div", { id: "players", class: "stack" });
  const problem = problemBox();
  let asked = 0;

  async function update() {
    const mine = ++asked;
    const reply = await ask("players", query.order,
      { search: query.search.trim() || null, page: query.page });
    if (mine === asked && reply.page > reply.pages) {
      change({ page: reply.pages });
    } else if (mine === asked) {
      fill(problem);
      patch(list, view(reply, (page) => change({ page })));
    }
  }

  /** @param {Partial<typeof query>} changes */
  function change(changes) {
    Object.assign(query, { page: 1 }, changes);
    update().catch((error) => fill(problem, error.message));
  }

  const search = el("input",
    { id: "search", type: "search", maxlength: 100, autocomplete: "off", value: query.search });
  search.oninput = () => change({ search: search.value });
  const order = select("order", t("Order", "Ordre"), [
    ["newest", t("Newest first", "Les plus récents d’abord")],
    ["active", t("Most active first", "Les plus actifs d’abord")],
  ], query.order, (value) => change({ order: value }));
  const element = card(t("Players", "Joueurs"),
    el("div", { class: "fields" }, field(t("Search", "Rechercher"), search), order), problem, list);
  return { element, update };
}
