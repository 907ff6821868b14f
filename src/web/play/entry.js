/** The player's entry in a tournament: joining, leaving, and keeping its standings and clock. */

import { ask, expect, quoted, request } from "./request.js";
import { go, state, update } from "./state.js";

/** @param {import("../common/protocol.js").Tournament} tournament */
function adopt(tournament) {
  update({ tournament, clockSetAt: Date.now() });
}

/** Asks about the player's tournament, which is the last one if they sit in none. */
export async function refreshTournament() {
  const reply = state.player && (await ask("standings"));
  if (reply?.type === "tournament") {
    adopt(reply);
  } else if (reply) {
    update({ tournament: null });
  }
}

/**
 * @param {string} id
 * @param {string} [field] Where to show a refusal.
 * @returns {Promise<import("../common/protocol.js").Refusal | null>}
 */
export async function join(id, field) {
  const reply = await ask(`join ${quoted(id)}`);
  const tournament = expect("tournament", reply, field);
  if (tournament) {
    adopt(tournament);
  }
  if (reply?.type === "table") {
    go(`join=${reply.id}`);
  }
  return reply?.type === "error" ? reply : null;
}

export async function leave() {
  const tournament = await request("tournament", "leave");
  if (tournament) {
    adopt(tournament);
  }
}

/** The tournament that the player sits in, unless it is over. */
export function currentTournament() {
  const { tournament } = state;
  return tournament?.seated && tournament.state !== "ended" ? tournament : null;
}

/** @returns {number | null} Null if there is no time limit. */
export function secondsLeft() {
  const { tournament, clockSetAt } = state;
  if (typeof tournament?.seconds_left !== "number") {
    return null;
  }
  const elapsed = tournament.state === "running" ? Math.round((Date.now() - clockSetAt) / 1000) : 0;
  return Math.max(0, tournament.seconds_left - elapsed);
}
