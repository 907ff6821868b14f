/** What Mastermind adds to the server's replies, as types. */

/** @typedef {{code: string, exact: number, misplaced: number}} Guess */
/** @typedef {{pegs: number, colors: number, tries: number, guesses: Guess[], secret?: string}} Board */
/** @typedef {import("../../common/protocol.js").Game & Board} Game */
/** @typedef {import("../../common/protocol.js").Hint & {codes?: number}} Hint */
/** @typedef {import("../../common/protocol.js").Step & {codes?: number, contradicts?: number}} Step */

export {};
