/** Tables, as types and in the words that several pages share. doc/protocol.md explains each field. */

import { count, t } from "./lang.js";

/** @typedef {"turns" | "race" | "swap"} Style */
/** @typedef {"easy" | "good" | "perfect"} Level */
/** @typedef {{dice: number[], move: string}} Play A move, and the dice that it was chosen for. */

/**
 * @template [Game=import("./protocol.js").Game]
 * @typedef {object} Seat
 * @property {string} name
 * @property {Level | null} house
 * @property {boolean} here
 * @property {boolean} left
 * @property {number} clock_turns
 * @property {boolean} last_chance
 * @property {number} score
 * @property {number | null} rank
 * @property {number | null} rating
 * @property {number | null} rating_change
 * @property {number | null} skill
 * @property {number | null} [luck]
 * @property {{played: string, best: string, loss: number, text: string} | null} [costliest]
 * @property {Game | null} game
 * @property {Play[]} last_turn
 */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {string} id
 * @property {number} version
 * @property {string} rules
 * @property {Style} style
 * @property {"open" | "running" | "ended"} state
 * @property {string} host
 * @property {string[]} waiting_for
 * @property {number | null} seconds_left
 * @property {Seat[]} seats
 * @property {number} size
 * @property {string} [cup]
 * @property {boolean} private
 * @property {number} clock
 * @property {number | null} you
 * @property {number} round
 * @property {number} watchers
 * @property {string | null} invited
 * @property {boolean} adjourned
 * @property {boolean} hurry
 * @property {boolean} alone
 * @property {boolean} [gone] The page's own mark: it has ended, and the server no longer has it.
 * @property {string[]} rematch
 * @property {string | null} next
 * @property {"expired" | "admin" | "deserted" | "declined" | null} closed
 * @property {{names: string[], wins: number[], draws: number}[]} [record]
 */

/** @typedef {Pick<Table, "id" | "rules" | "style" | "state" | "size" | "watchers" | "invited">} Facts */
/** @typedef {Facts & {names: string[]}} Row */
/** @typedef {{type: "tables", count: number, rows: Row[]}} Tables */
/** @typedef {{id: string, name: string, rules: string, style: Style}} Invitation */

/** @type {Record<Style, string>} */
export const STYLES = {
  turns: t("In turns", "Chacun son tour"),
  race: t("Race", "Course"),
  swap: t("Swap", "Échange"),
};

/** @type {Record<Level, string>} */
export const LEVELS = {
  easy: t("Easy", "Facile"),
  good: t("Good", "Forte"),
  perfect: t("Perfect", "Parfaite"),
};

/**
 * How far a listed table has come.
 * @param {Row} row
 */
export function occupancy({ state, size, names, watchers }) {
  if (state === "open") {
    return t(`${names.length} of ${size} seated`, `places prises : ${names.length} sur ${size}`);
  }
  return watchers > 0 ? count(watchers, "watcher", "spectateur") : t("under way", "en cours");
}

/**
 * Why a seat's game is not whole, once it or its table has ended. Empty if it is whole.
 * @param {Seat} seat
 */
export function shortfall({ game, left, rank }) {
  if (game?.status !== "resigned") {
    return game?.status === "playing" && rank ? t("walkover", "forfait adverse") : "";
  }
  if (game.timed_out || game.stopped) {
    return game.stopped ? t("stopped", "arrêt") : t("time ran out", "temps écoulé");
  }
  if (rank === 1) {
    return t("walkover", "forfait adverse");
  }
  return left ? t("left", "a quitté la table") : t("resigned", "abandon");
}

/**
 * The server names the house in English, in brackets that no player's name can have.
 * @param {string} name
 */
export function seatName(name) {
  return name.replace(/^\[house/, t("[house", "[maison"));
}

/**
 * @param {Table} table
 * @returns {Table} With the house named in the page's language.
 */
export function translated(table) {
  return {
    ...table,
    seats: table.seats.map((seat) => ({ ...seat, name: seatName(seat.name) })),
    waiting_for: table.waiting_for.map(seatName),
    rematch: table.rematch.map(seatName),
  };
}
