/** The table that the player sits at or watches. Its view, which has a version, is the one source of
 * what is shown: replies and events travel apart, and either may come late. */

import { confirmed } from "../common/dialog.js";
import { t } from "../common/lang.js";
import { translated } from "../common/table.js";
import { familyOf } from "../games/games.js";
import { currentTournament } from "./entry.js";
import { savedChoice, savedFarewell } from "./memory.js";
import { refreshGame } from "./moves.js";
import { isMyTurn, narrate, ownSeat } from "./narration.js";
import { ask, expect, quoted, request } from "./request.js";
import { go, notify, state, update } from "./state.js";

/** @typedef {import("../common/table.js").Table} Table */

/** The table for the screen, which a running tournament needs for itself. */
export function shownTable() {
  const tournament = currentTournament();
  const owed = tournament && tournament.state !== "open" && tournament.games_left > 0;
  const playing = state.game?.status === "playing" && state.game.tournament === tournament?.id;
  return owed || playing ? null : state.table;
}

/** @returns {number | null} Null while no clock runs. */
export function secondsToMove() {
  const seconds = state.latest?.table.seconds_left ?? null;
  const elapsed = (Date.now() - (state.latest?.at ?? 0)) / 1000;
  return seconds === null ? null : Math.max(0, Math.round(seconds - elapsed));
}

/**
 * The move being prepared, which stays for as long as the position does.
 * @param {Table} table
 */
function handAt(table) {
  const [seat, family] = [ownSeat(table), familyOf(table.rules)];
  const game = seat?.game ?? null;
  const stage = [table.id, game?.status, game && family.stage(game)].join();
  const { hand } = state;
  if (hand?.stage === stage) {
    return hand;
  }
  const ahead = state.ahead.splice(0);
  const same = game && hand?.game?.id === game.id;
  const before = same ? { game: hand.game, draft: hand.draft } : undefined;
  const draft = game ? family.newDraft(game, isMyTurn(table) ? ahead : [], before) : [];
  return { stage, game, draft };
}

/** Shows the latest view, unless a move is under way: it was chosen for the one on screen. */
function publish() {
  const [before, table] = [state.table, state.latest?.table];
  if (table && !state.moving) {
    const same = before?.id === table.id;
    const company = same || before?.state === "ended";
    Object.assign(state, { table, hand: handAt(table), chat: company ? state.chat : [] });
    narrate(same ? before : null, table);
  }
  update();
}

/** @param {Table} table */
function adopt(table) {
  const known = state.latest?.table;
  if (known?.id !== table.id || table.version >= known.version) {
    state.latest = { table: translated(table), at: Date.now() };
  }
  publish();
}

function clear() {
  update({ table: null, latest: null, hand: null, replay: [], chat: [] });
}

/** @param {import("../common/table.js").Seat | undefined} seat */
function isAtStake(seat) {
  return seat !== undefined && (seat.game?.status ?? "playing") === "playing";
}

/** @param {Table} table */
function isDismissed(table) {
  const [farewell, seat] = [savedFarewell.read(), ownSeat(table)];
  const through = table.state === "ended" || !isAtStake(seat);
  return farewell?.id === table.id && (through || table.version <= farewell.version);
}

function bidFarewell() {
  savedFarewell.write({ id: state.table?.id, version: state.latest?.table.version });
}

/** Takes the table off the screen for good, and brings back the player's own game. */
export async function dismissTable() {
  const inCup = state.table?.cup && state.table.cup === state.tournament?.id;
  const kept = state.table?.state === "ended" && ownSeat(state.table)?.game?.status === "playing";
  bidFarewell();
  clear();
  go(inCup && !kept ? "tournament" : "play");
  await refreshGame();
}

/** @param {Table} table From an event. */
export function hearTable(table) {
  const known = state.latest?.table;
  if (isDismissed(table) || (known && table.id !== known.id && table.state === "ended")) {
    return;
  }
  const ran = known?.id === table.id && known.state === "running";
  const starts = table.you !== null && table.state === "running" && !ran;
  adopt(table);
  if (starts) {
    go("play");
  } else if (state.view === "watch" && state.subject !== table.id) {
    location.replace(`#watch=${table.id}`);
  }
}

/** After a break. A server that has restarted may count its versions anew. */
export async function refreshTable() {
  const reply = await ask("table");
  if (reply?.type === "table" && !isDismissed(reply)) {
    state.latest = null;
    adopt(reply);
  } else if (reply && state.table?.state !== "ended" && state.view !== "watch") {
    if (state.table && state.table.you !== null) {
      notify(t("Your table has closed.", "Votre table a fermé."));
    }
    clear();
  } else if (reply?.type === "error" && state.latest?.table.state === "ended") {
    state.latest.table = { ...state.latest.table, gone: true };
    publish();
  }
}

/**
 * Sends a line that leads to a table.
 * @param {string} line
 * @param {string} [field] Where to show a refusal.
 * @returns {Promise<boolean>} Whether it did.
 */
export async function enter(line, field) {
  const player = state.player?.code;
  const table = await request("table", line, field);
  if (table && player === state.player?.code) {
    savedFarewell.write(null);
    state.invitations = state.invitations.filter(({ id }) => id !== table.id);
    adopt(table);
  }
  return table !== null;
}

/** @param {string} line A move, or the choice of a code. */
export async function moveAtTable(line) {
  if (state.moving || state.link !== "up" || !state.table) {
    return;
  }
  const [player, family] = [state.player?.code, familyOf(state.table.rules)];
  update({ moving: true, ahead: [] });
  const choice = !ownSeat(state.table)?.game && { id: state.table.id, line };
  const reply = await ask(line);
  if (choice && reply?.type === "table" && player === state.player?.code) {
    savedChoice.write(choice);
  }
  const seen = state.latest && ownSeat(state.latest.table)?.game;
  const told = reply?.type === "game" && seen?.status === reply.status &&
    family.stage(seen) === family.stage(reply);
  expect("game", reply);
  const table = reply?.type === "table" ? reply : reply && !told && (await ask("table"));
  state.moving = false;
  if (table && table.type === "table" && player === state.player?.code) {
    adopt(table);
  } else {
    publish();
  }
}

/**
 * @param {string} id
 * @param {string} field
 */
export function watchTable(id, field) {
  if (state.table?.you === null) {
    state.latest = null;
  }
  return enter(`watch ${quoted(id)}`, field);
}

/** @param {Table} table */
function confirmLeaving(table) {
  const consequence =
    table.state === "open"
      ? t("Your seat will be free for someone else.", "Votre place sera libérée.")
      : t(
          "You will resign, and rank below all who finish.",
          "Ce sera un abandon : vous passerez après tous ceux qui terminent.",
        );
  const question = t("Leave the table?", "Quitter la table ?");
  return confirmed(question, consequence, t("Leave", "Quitter"));
}

/** Leaves or stops watching. An ended table holds nobody, and `leave` would then mean a tournament. */
export async function leaveTable() {
  const { table } = state;
  if (!table || (isAtStake(ownSeat(table)) && !(await confirmLeaving(table)))) {
    return;
  }
  if (state.table?.id !== table.id || state.table.state === "ended") {
    return;
  }
  const reply = await ask(table.cup ? `leave ${table.id}` : "leave");
  if (reply?.type === "error") {
    expect("table", reply);
  } else if (reply) {
    await dismissTable();
  }
}

/**
 * Gives up waiting, for a game against the house.
 * @param {Table} table
 * @param {string} level
 */
export async function callHouse(table, level) {
  const { rules, style, clock } = table;
  const options = `style=${style} clock=${clock} private=${table.private ? "on" : "off"}`;
  if (state.table?.state === "open" && (await request("table", "leave"))) {
    bidFarewell();
    if (!(await enter(`table ${rules} ${options} house=${level}`))) {
      await dismissTable();
    }
  }
}
