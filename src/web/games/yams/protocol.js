/** What Yam's adds to the server's replies, as types. */

/**
 * @typedef {object} Position
 * @property {number} turn
 * @property {number[]} dice At a table, null while they are hidden.
 * @property {number} rerolls
 * @property {Record<string, number>} sheet
 * @property {Record<string, number>} open
 * @property {number} bonus
 * @property {{sum: number, target: number, pays: number, earned: number}} [upper]
 * @property {{pays: number, into: string}} [joker]
 */

/** @typedef {import("../../common/protocol.js").Game & Position} Game */
/** @typedef {import("../../common/protocol.js").Step & {dice?: number[]}} Step */
/** @typedef {{turns: number, rerolls: number, reroll_dice: number, boxes: string[]}} Sizes */
/** @typedef {import("../../common/protocol.js").RuleSet & Sizes} Rules */

export {};
