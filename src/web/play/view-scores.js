/** The boards, and the player's own past games. */

import { rankingTable, select, table, title } from "../common/controls.js";
import { el } from "../common/dom.js";
import { count, number, t } from "../common/lang.js";
import { cutShort, STATUSES } from "../common/wording.js";
import { rulesName } from "../games/games.js";
import { request } from "./request.js";
import { state, update } from "./state.js";

function chosenBoard() {
  return { ...state.board, rules: state.board.rules || (state.ruleSets[0]?.id ?? "") };
}

export async function loadBoard() {
  const { rules, by, kind } = chosenBoard();
  update({ top: await request("top", `top ${rules} ${by} ${kind}`) });
}

/** Opens on the board of the game that was last on screen. */
export function openBoards() {
  const { game } = state;
  return chooseBoard(game?.ranked ? { rules: game.rules } : {});
}

/** @param {Partial<typeof state.board>} choice */
function chooseBoard(choice) {
  Object.assign(state.board, choice);
  return loadBoard();
}

/**
 * @param {keyof typeof state.board} key
 * @param {string} label
 * @param {[value: string, text: string][]} options
 */
function boardChoice(key, label, options) {
  const choose = (/** @type {string} */ value) => chooseBoard({ [key]: value });
  return select(`board-${key}`, label, options, chosenBoard()[key], choose);
}

function boardChoices() {
  const ranked = state.ruleSets.filter((rules) => rules.ranked).map((rules) => rules.id);
  const ids = [...new Set([...ranked, chosenBoard().rules])];
  return el(
    "div",
    { class: "fields choices" },
    boardChoice("rules", t("Game", "Jeu"), ids.map((id) => [id, rulesName(id)])),
    boardChoice("by", t("Counting", "Parties comptées"), [
      ["total", t("Last 10", "10 dernières")],
      ["best", t("Best game", "La meilleure")],
    ]),
    boardChoice("kind", t("Players", "Joueurs"), [
      ["people", t("People", "Humains")],
      ["bots", t("Bots", "Robots")],
    ]),
  );
}

/** @param {import("../common/protocol.js").Top} top */
function boardTable(top) {
  if (top.rows.length === 0) {
    const text = t("First place is still free.", "La première place est encore libre.");
    return [el("p", { class: "empty" }, text)];
  }
  const columns = [
    { text: t("Rank", "Rang") },
    { text: t("Name", "Pseudo") },
    { text: t("Games", "Parties"), numeric: true },
    { text: "Points", numeric: true },
  ];
  return [
    rankingTable(top, columns, (row) => [row.games, number(row.value)]),
    el("p", { class: "muted" }, count(top.players, "player", "joueur")),
  ];
}

export function boardsView() {
  return el(
    "div",
    { id: "ranking", class: "stack narrow" },
    title(t("Boards", "Classements")),
    el("section", { class: "card stack" }, boardChoices(), state.top && boardTable(state.top)),
  );
}

export async function loadHistory() {
  update({ history: await request("history", "history") });
}

/** @param {import("../common/protocol.js").History} history */
function historyTable({ rows }) {
  if (rows.length === 0) {
    return el("p", { class: "empty" }, t("No finished game yet.", "Aucune partie terminée."));
  }
  const columns = [
    { text: t("Game", "Partie") },
    { text: "Score", numeric: true },
    { text: t("Coach", "Analyse"), numeric: true },
  ];
  return table(
    columns,
    rows.map(({ id, rules, status, score, ...cut }) => ({
      cells: [
        [rulesName(rules), el("small", { class: "muted" }, cutShort(cut) ?? STATUSES[status])],
        el("b", {}, score),
        el("a", { href: `#review=${id}` }, t("Review", "Bilan")),
      ],
    })),
  );
}

export function historyView() {
  const reminder = t(
    "A guest keeps only the last game. Take a name to keep them all.",
    "Un invité ne garde que sa dernière partie. Prenez un pseudo pour les garder toutes.",
  );
  return el(
    "div",
    { id: "past", class: "stack narrow" },
    title(t("Your last games", "Vos dernières parties")),
    state.history && el("section", { class: "card" }, historyTable(state.history)),
    !state.player && el("p", { class: "muted" }, reminder),
  );
}
