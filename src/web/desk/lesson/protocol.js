/** The admin's replies about tournaments, as types. doc/protocol.md explains each field. */

/**
 * A row of `tournaments`.
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {"open" | "running" | "paused" | "ended"} state
 * @property {string} rules
 * @property {"swiss" | "knockout"} [pairing]
 * @property {number} games
 * @property {number} attempts
 * @property {"score" | "skill"} rank
 * @property {"people" | "bots"} entrants
 * @property {string | null} class
 * @property {string} group
 * @property {string | null} makeup
 * @property {boolean} late
 * @property {number} created_at
 * @property {string | null} due
 * @property {number | null} due_at
 * @property {number | null} seconds_left
 * @property {number} players
 * @property {boolean} locked
 * @property {boolean} frozen
 */

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {string} real_name
 * @property {string} group
 * @property {number} extra_percent
 * @property {string} status
 * @property {number} [rank] This and the next three are missing among the absent.
 * @property {number} [games]
 * @property {number} [score]
 * @property {number | null} [skill]
 * @property {number} [points]
 * @property {number | null} [mark] The computed one.
 * @property {import("../classes/protocol.js").Correction} [set]
 * @property {number} [idle]
 * @property {number} [due_at]
 */

/**
 * @typedef {object} Details
 * @property {Entrant[]} rows
 * @property {Entrant[]} absent
 * @property {string | null} web
 * @property {string} host
 * @property {number} port
 * @property {number} [ssh_port]
 * @property {number} done
 * @property {boolean} marked
 * @property {number} ungraded
 * @property {boolean} overtime
 */

/** @typedef {Summary & Details & import("../../common/cup.js").Cup} Lesson */

/** @typedef {{attempt: number, number: number, started_at: number | null, ended_at: number}} Dated */

/**
 * The reply `games`.
 * @typedef {object} Evidence
 * @property {string} name
 * @property {string} real_name
 * @property {boolean} removed
 * @property {number | null} mark The computed one.
 * @property {import("../classes/protocol.js").Correction} [set]
 * @property {import("../../common/protocol.js").Attempt[]} attempts
 * @property {(import("../../common/protocol.js").Review & Dated)[]} games
 * @property {boolean} more
 */

/**
 * @typedef {object} Preview
 * @property {number} games
 * @property {boolean} marked
 * @property {number} games_to_trust
 * @property {{rules: string, games: number}} [most_telling]
 * @property {string[]} warnings
 */

/** @typedef {{played: string, best: string, loss: number}} Mistake With its position's fields. */
/** @typedef {{mistake: string, count: number, loss: number, example: Mistake}} Habit */
/** @typedef {{games: number, moves: number, optimal: boolean}} Sample */
/** @typedef {Sample & {common: Habit[], costliest: Mistake[]}} Debrief */

export {};
