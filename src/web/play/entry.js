/** The player's entry in a tournament: joining, leaving, and keeping its standings and clock. */

import { refreshOffers } from "./offers.js";
import { ask, expect, quoted, request } from "./request.js";
import { go, state, update } from "./state.js";

/** @typedef {import("../common/protocol.js").Tournament} Tournament */

const BUZZ_MS = [300, 100, 300, 100, 300];

/** A browser lets a page vibrate only once it has been touched. */
function rouse() {
  scrollTo(0, 0);
  const browser = /** @type {{userActivation?: {hasBeenActive: boolean}}} */ (navigator);
  if (browser.userActivation?.hasBeenActive) {
    navigator.vibrate?.(BUZZ_MS);
  }
}

/** @param {Tournament} tournament */
function isOngoingHomework({ due, state: stage }) {
  return Boolean(due) && stage !== "ended";
}

/** @param {Tournament} tournament */
function adopt(tournament) {
  const waited = state.tournament?.id === tournament.id && state.tournament.state !== "running";
  const drawn = state.tournament?.id === tournament.id && state.tournament.round < tournament.round;
  update({ tournament, clockSetAt: Date.now() });
  const called = (waited && tournament.games_left > 0) || (drawn && !tournament.out);
  if (called && tournament.state === "running") {
    rouse();
  }
}

/** Asks about the player's tournament, which is the last one if they sit in none, and the offers. */
export async function refreshTournament() {
  let reply = state.player && (await ask("standings"));
  if (reply?.type === "tournament" && isOngoingHomework(reply)) {
    reply = state.tournament && (await ask(`standings ${state.tournament.id}`));
  }
  if (reply?.type === "tournament") {
    adopt(reply);
  } else if (reply) {
    update({ tournament: null });
  }
  await refreshOffers();
}

/**
 * @param {string} id
 * @param {string} [field] Where to show a refusal.
 * @returns {Promise<import("../common/protocol.js").Refusal | null>}
 */
export async function join(id, field) {
  const reply = await ask(`join ${quoted(id)}`);
  const tournament = expect("tournament", reply, field);
  if (tournament && !isOngoingHomework(tournament)) {
    adopt(tournament);
  }
  await (tournament && refreshOffers());
  if (reply?.type === "table") {
    go(`join=${reply.id}`);
  }
  return reply?.type === "error" ? reply : null;
}

/**
 * @param {string} id
 * @returns {Promise<boolean>} Whether another attempt has begun.
 */
export async function retry(id) {
  const tournament = await request("tournament", `retry ${id}`);
  if (tournament) {
    adopt(tournament);
  }
  return tournament !== null;
}

/** @param {string} line One that the player's tournament answers. */
export async function command(line) {
  const tournament = await request("tournament", line);
  if (tournament) {
    adopt(tournament);
  }
}

/** The tournament that the player sits in, unless it is over. */
export function currentTournament() {
  const { tournament } = state;
  return tournament?.seated && tournament.state !== "ended" ? tournament : null;
}

/** Whether the player's tournament keeps them from another. One who has finished may move on. */
export function isHeld() {
  const tournament = currentTournament();
  return tournament !== null && (tournament.pairing ? !tournament.out : tournament.games_left > 0);
}

/** Whether the player's tournament has started, and still waits for their first game. */
export function isAwaited() {
  const { game } = state;
  const tournament = currentTournament();
  return tournament?.state === "running" && tournament.games_left === tournament.games &&
    game?.tournament !== tournament.id;
}

/** The cup of the table on screen, unless the player has a game to play there. */
export function cupBeside() {
  const { tournament, table } = state;
  const free = table?.you === null || table?.state === "ended";
  return free && table?.cup === tournament?.id ? tournament : null;
}

/** @returns {number | null} Of the time limit, or of a cup's break. Null if there is none. */
export function secondsLeft() {
  const { tournament, clockSetAt } = state;
  const seconds = tournament?.break_left ?? tournament?.seconds_left;
  if (!tournament || typeof seconds !== "number") {
    return null;
  }
  const elapsed = tournament.state === "running" ? Math.round((Date.now() - clockSetAt) / 1000) : 0;
  return Math.max(0, seconds - elapsed);
}
