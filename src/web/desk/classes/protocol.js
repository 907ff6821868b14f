/** The replies about classes, as types. doc/protocol.md explains each field. */

/** @typedef {{id: string, real_name: string, email: string, group: string}} Identity */
/** @typedef {Identity & {name: string, extra_percent: number, code?: string, was?: Identity}} Student */

/**
 * @typedef {object} Class
 * @property {string} name
 * @property {number} added
 * @property {Student[]} students In a preview, a new one has no `name`.
 * @property {Student[]} absent
 * @property {string} [summary]
 * @property {string} [slips]
 */

/**
 * @typedef {object} Doubt
 * @property {number} line
 * @property {"crossed" | "stranger" | "namesake" | "shared" | "twice"} doubt
 * @property {number} [other_line]
 * @property {Student[]} students
 */

/** @typedef {Identity & Doubt} Conflict */
/** @typedef {{title: string, tournaments: string[], marked: boolean}} Column */
/** @typedef {{mark: number | null, excused: boolean, set_at: number, reason: string}} Correction */

/**
 * @typedef {object} Details
 * @property {"absent" | "removed" | "played" | null} status
 * @property {number | null} computed
 * @property {Correction} [set]
 * @property {Record<string, number>} beaten
 */

/** @typedef {{tournament: string, details?: Details} | null} Cell Null if it was not for them. */
/** @typedef {{compare: number | null, points: number | null}} Exercises */
/** @typedef {{marks: (number | null)[], cells: Cell[]} & Exercises} Grades */
/** @typedef {Identity & Grades & {name: string}} Graded */
/** @typedef {{columns: Column[], rows: Graded[], warnings: string}} Gradebook */

export {};
