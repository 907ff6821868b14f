/** A table on screen: whose turn it is, the clock, and around its family's view, the chat. */

import { button, title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { LEVELS, shortfall, STYLES } from "../../common/table.js";
import { familyOf, rulesName } from "../../games/games.js";
import { cupBeside } from "../entry.js";
import { savedChoice } from "../memory.js";
import { isMyTurn, lastChance, ownSeat, situation, skipReplay } from "../narration.js";
import { leaveTable, moveAtTable, secondsToMove, shownTable } from "../seat.js";
import { go, speak, state, update } from "../state.js";
import { chatView } from "./chat.js";
import { roundCard } from "./cup.js";
import { showRules } from "./rules.js";
import { endCard } from "./table-end.js";
import { roomParts } from "./table-room.js";

/** @typedef {import("../../common/table.js").Table} Table */

const URGENT_SECONDS = 10;

/** Whether the player is to move, and has seen all that came before. */
export function isCalled() {
  const table = shownTable();
  return table !== null && isMyTurn(table) && state.replay.length === 0;
}

/**
 * @param {Table} table
 * @returns {import("../../games/family.js").Turn<unknown, unknown>}
 */
function turnAt(table) {
  const { hand, moving, ahead } = state;
  return {
    rules: state.ruleSets.find(({ id }) => id === table.rules),
    draft: hand?.draft,
    moving,
    ahead,
    waiting: !isCalled(),
    hinted: undefined,
    change: ({ draft, ...rest }) =>
      update({ ...rest, hand: hand && { ...hand, draft: draft ?? hand.draft } }),
    move: moveAtTable,
    speak,
  };
}

/** @param {import("../../common/table.js").Seat} seat */
function remark(seat) {
  if (seat.house) {
    return LEVELS[seat.house].toLowerCase();
  }
  const absence = seat.left ? t("left", "a quitté la table") : t("away", "hors ligne");
  return shortfall(seat) || (seat.here ? String(seat.rating ?? "") : absence);
}

/**
 * The table as far as the replay has come.
 * @param {Table} table
 * @returns {import("../../games/family.js").Scene<any>}
 */
function sceneOf(table) {
  const [now] = state.replay;
  const places = table.seats.map((seat) => {
    const frame = state.replay.find(({ name }) => name === seat.name);
    return {
      name: seat.name,
      remark: remark(seat),
      game: frame ? frame.game : seat.game,
      plays: frame?.plays ?? (seat.house && table.state === "running" ? [] : seat.last_turn),
      replayed: now !== undefined && frame === now,
      own: seat === ownSeat(table),
      active: now ? frame === now : table.waiting_for.includes(seat.name),
    };
  });
  const over = table.state === "ended" && !now;
  const choice = table.style === "swap" && table.you !== null && savedChoice.read();
  const chosen = choice?.id === table.id ? choice.line : undefined;
  return { rules: table.rules, style: table.style, places, over, chosen };
}

/** @param {Table} table */
function clock(table) {
  const seconds = table.state === "running" ? secondsToMove() : null;
  if (seconds === null) {
    return null;
  }
  const urgent = table.hurry || seconds <= Math.min(URGENT_SECONDS, table.clock / 2);
  return el(
    "span",
    { id: "turn-clock", class: urgent ? "urgent" : "", role: "timer" },
    el("span", { class: "unseen" }, t("Time left: ", "Temps restant : ")),
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
}

/**
 * The focus rests on its heading during others' turns, and so passes to the dice when that goes.
 * @param {Table} table
 */
function statusBar(table) {
  const [now] = state.replay;
  const called = isCalled();
  const text = now ? t(`${now.name} is playing`, `${now.name} joue`) : situation(table);
  const heading = called ? { id: "called" } : { id: "waiting", tabindex: -1, "data-focus": true };
  return el(
    "div",
    { id: "status", class: called ? "status called" : "status" },
    el("div", {}, el("h2", heading, text), el("p", { id: "news" }, state.news)),
    now && button({ id: "skip", class: "on-felt" }, skipReplay, t("Skip", "Passer")),
    !now && clock(table),
  );
}

/** @param {Table} table */
function warnings(table) {
  const seats = table.seats.filter((seat) => seat.last_chance);
  return seats.map((seat) => el("p", { class: "card last-chance" }, lastChance(table, seat)));
}

/** @param {Table} table */
function tools(table) {
  const { help, keys } = familyOf(table.rules);
  const playing = table.state === "running" && table.you !== null;
  const leave = table.you === null
    ? t("Stop watching", "Ne plus regarder")
    : t("Leave the table", "Quitter la table");
  return el(
    "section",
    { id: "table-tools", class: "card stack" },
    el(
      "div",
      { class: "row spread" },
      button({ id: "rules" }, () => showRules(table.rules), t("Rules", "Règles")),
      button({ id: "leave-table" }, leaveTable, leave),
    ),
    playing && [el("p", { class: "muted" }, help), el("p", { class: "muted keys" }, keys)],
  );
}

/** @param {Table} table */
function parts(table) {
  if (table.state === "open") {
    return { ...roomParts(table), beside: [] };
  }
  if (table.closed) {
    return { main: [endCard(table)], beside: [], side: [] };
  }
  const scene = sceneOf(table);
  const { main, beside } = familyOf(table.rules).table.view(scene, turnAt(table));
  return { main: [scene.over ? endCard(table) : main], beside, side: [] };
}

/** @param {Table} table */
export function tableView(table) {
  const { main, beside, side } = parts(table);
  const over = table.state === "ended" && state.replay.length === 0;
  const game = table.state === "running" && ownSeat(table)?.game;
  const cup = cupBeside();
  const facts = [
    game && game.status === "playing" && familyOf(table.rules).progress(game, turnAt(table).rules),
    STYLES[table.style],
    table.watchers > 0 && count(table.watchers, "watcher", "spectateur"),
  ];
  return el(
    "div",
    { id: `table-${table.id}`, class: "game table", "aria-busy": state.moving },
    el(
      "header",
      {},
      title(rulesName(table.rules)),
      el("p", { id: "progress", class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    el("div", { class: "stack" }, !over && statusBar(table), main, warnings(table)),
    beside.length > 0 && el("div", { id: "beside", class: "stack" }, beside),
    el("aside", { class: "stack" }, side, cup && roundCard(cup), chatView(), !over && tools(table)),
  );
}

/** Over any other view, while the player has a game to go back to. */
export function tableBanner() {
  const table = shownTable();
  if (!table || table.you === null || table.state === "ended") {
    return null;
  }
  const back = t("Back to the table", "Retour à la table");
  return el(
    "section",
    { id: "table-banner", class: "felt round", "aria-label": "Table" },
    el("p", {}, el("b", {}, situation(table))),
    clock(table),
    button({ id: "to-table", class: "gold" }, () => go("play"), back),
  );
}

/**
 * Lets the table on screen use a key.
 * @param {string} key
 * @returns {boolean} Whether it did.
 */
export function tableKey(key) {
  const table = shownTable();
  return table?.state === "running" && table.you !== null &&
    familyOf(table.rules).table.useKey(sceneOf(table), key, turnAt(table));
}
