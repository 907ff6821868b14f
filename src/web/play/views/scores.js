/** The boards, and the player's own past games. */

import { boardValue, MEASURES, measureOptions } from "../../common/boards.js";
import { button, rankingTable, select, table, title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, lang, t } from "../../common/lang.js";
import { cutShort, rankingNote, STATUSES } from "../../common/wording.js";
import { rulesName } from "../../games/games.js";
import { boardOptions, sizeMenus } from "../../games/sizes.js";
import { ask, request } from "../request.js";
import { state, update } from "../state.js";
import { profileLink } from "./parts.js";

const DATE = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** The game that the player had played last, when the boards were last opened. */
let lastPlayed = "";

function chosenBoard() {
  const { rules, kind } = state.board;

  return { rules: rules || (state.ruleSets[0]?.id ?? ""), by: state.top?.by ?? "", kind };
}

export async function loadBoard() {
  const { rules, kind } = chosenBoard();
  const by = state.board.by.replace("skill", ""); /* It is the default, where there is one. */
  update({ top: await request("top", `top ${rules} ${by} ${kind}`) });
}

/** Opens on the board that the address names, as in `#boards=yams,daily`, or else on that of the
 * game played last. */
export async function openBoards() {
  const [named, by = ""] = state.subject.split(",");
  const isRanked = (/** @type {string} */ rules) =>
    state.ruleSets.find(({ id }) => id === rules)?.ranked;
  if (isRanked(named) && by in MEASURES) {
    return chooseBoard({ rules: named, by });
  }
  const [top, before] = [await ask("top"), lastPlayed || state.ruleSets[0]?.id];
  lastPlayed = top?.type === "top" && isRanked(top.rules) !== false ? top.rules : before;
  const { game } = state;
  const shown = (game?.ranked || game?.counted !== undefined) && game.rules;
  const rules = shown || (lastPlayed !== before && lastPlayed);
  return chooseBoard(rules ? { rules } : {});
}

/** @param {Partial<typeof state.board>} choice */
function chooseBoard(choice) {
  if (choice.rules && state.board.by === "daily") {
    state.board.by = ""; /* Not every game has it. */
  }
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
  const field = select(`board-${key}`, label, options, chosenBoard()[key], choose);
  /* Options that are added to a menu upset its choice, so other measures make another field. */
  field.id = key === "by" ? `among-${options.map(([value]) => value).join("-")}` : `field-${key}`;
  return field;
}

function boardChoices() {
  const chosen = chosenBoard().rules;
  const sizes = sizeMenus(chosen, state.customSizes).map(({ id, label, options }) =>
    select(`board-${id}`, label, options, chosen, (rules) => chooseBoard({ rules })),
  );
  return el(
    "div",
    { class: "fields choices" },
    boardChoice("rules", t("Game", "Jeu"), boardOptions(state.ruleSets, chosen)),
    boardChoice("by", t("Measure", "Critère"), measureOptions(state.top?.boards ?? [])),
    boardChoice("kind", t("Players", "Joueurs"), [
      ["people", t("People", "Humains")],
      ["bots", t("Bots", "Robots")],
    ]),
    sizes.length > 0 && el("div", { id: "board-sizes", class: "fields" }, sizes),
  );
}

/** @param {import("../../common/protocol.js").Top} top */
function boardTable(top) {
  if (top.rows.length === 0) {
    const text = t("First place is still free.", "La première place est encore libre.");
    return [el("p", { class: "empty" }, text)];
  }
  const { counted, column, about } = MEASURES[top.by];
  const figures = (/** @type {typeof top.rows[number]} */ row) =>
    [...(counted ? [row.games] : []), boardValue(row.value, top.by)];
  const columns = [
    { text: t("Rank", "Rang") },
    { text: t("Name", "Pseudo") },
    ...(counted ? [{ text: counted, numeric: true }] : []),
    { text: column, numeric: true },
  ];
  return [
    rankingTable(top, columns, figures, profileLink),
    el("p", { class: "muted" }, about),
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

/**
 * Adds the games before those on screen, and takes the focus to the first of them.
 * @param {import("../../common/protocol.js").History} shown
 */
async function loadOlder(shown) {
  const older = await request("history", `history before=${shown.rows.at(-1)?.id}`);
  if (older && state.history === shown) {
    update({ history: { ...older, rows: [...shown.rows, ...older.rows] } });
    document.getElementById(`review-${older.rows[0]?.id}`)?.focus();
  }
}

/** @param {import("../../common/protocol.js").PastGame} game */
function pastGameCells(game) {
  const { id, tournament, number: place, attempt, table: tableId, ended_at: endedAt } = game;
  const outcome = [
    cutShort(game) ?? STATUSES[game.status],
    tournament && (game.title || t(`tournament ${tournament}`, `tournoi ${tournament}`)),
    attempt && t(`attempt ${attempt}`, `essai ${attempt}`),
    place && t(`game ${place}`, `partie ${place}`),
    tableId && `table ${tableId}`,
    !tournament && rankingNote(game),
  ];
  const lines = [endedAt && DATE.format(endedAt * 1000), outcome.filter(Boolean).join(" · ")];
  return [
    [rulesName(game.rules), ...lines.map((line) => line && el("small", { class: "muted" }, line))],
    el("b", {}, game.score),
    game.reviewable
      ? el("a", { id: `review-${id}`, href: `#review=${id}` }, t("Review", "Bilan"))
      : el("small", { class: "muted" },
        game.daily ? t("Tomorrow", "Demain") : t("Later", "Plus tard")),
  ];
}

/** @param {import("../../common/protocol.js").History} history */
function historyTable({ rows }) {
  if (rows.length === 0) {
    return el("p", { class: "empty" }, t("No finished game yet.", "Aucune partie terminée."));
  }
  const columns = [
    { text: t("Game", "Partie") },
    { text: "Score", numeric: true },
    { text: t("Coach", "Analyse"), numeric: true },
  ];
  return table(columns, rows.map((game) => ({ cells: pastGameCells(game) })));
}

export function historyView() {
  const { history } = state;
  const older = t("Older games", "Parties plus anciennes");
  const reminder = t(
    "A guest keeps only the last game. Take a name to keep them all.",
    "Un invité ne garde que sa dernière partie. Prenez un pseudo pour les garder toutes.",
  );
  return el(
    "div",
    { id: "past", class: "stack narrow" },
    title(t("Your last games", "Vos dernières parties")),
    history && el("section", { class: "card" }, historyTable(history)),
    history?.more && button({ id: "older" }, () => loadOlder(history), older),
    !state.player && el("p", { class: "muted" }, reminder),
  );
}
