/** The replies that the game page reads, as types. doc/protocol.md explains each field. */

/**
 * @typedef {object} AnyGame
 * @property {"game"} type
 * @property {number} id
 * @property {string} rules
 * @property {string | null} tournament
 * @property {Status} status
 * @property {boolean} ranked
 * @property {number} score
 * @property {number} [rank]
 * @property {number} [number]
 */

/** @typedef {"playing" | "won" | "lost" | "finished" | "resigned"} Status */
/** @typedef {{pegs: number, colors: number, tries: number}} Sizes */
/** @typedef {{code: string, exact: number, misplaced: number}} Guess */
/** @typedef {AnyGame & Sizes & {family: "mastermind", guesses: Guess[], secret?: string}} Mastermind */

/**
 * @typedef {object} YamsTable
 * @property {"yams"} family
 * @property {number} turn
 * @property {number[]} dice
 * @property {number} rerolls
 * @property {Record<string, number>} sheet
 * @property {Record<string, number>} open
 * @property {number} bonus
 */

/** @typedef {AnyGame & YamsTable} Yams */
/** @typedef {Mastermind | Yams} Game */

/** @typedef {{turns: number, rerolls: number, reroll_dice: number, boxes: string[]}} YamsRules */
/** @typedef {{id: string, ranked: boolean}} AnyRules */
/** @typedef {AnyRules & ({family: "mastermind"} & Sizes | {family: "yams"} & YamsRules)} RuleSet */
/** @typedef {{term: string, needs: string | null, pays: string | null}} Term */
/** @typedef {Record<keyof Sizes, {min: number, max: number}>} Ranges */
/** @typedef {{custom?: Ranges, paragraphs?: string[], terms?: Term[]}} RulesDetails */
/** @typedef {{type: "rules", rows: RuleSet[]} & RulesDetails} Rules */

/** @typedef {{type: "player", name: string, code?: string, elsewhere?: boolean}} Player */
/** @typedef {{rank: number, name: string, value: number, games: number}} TopRow */
/** @typedef {{type: "top", rules: string, players: number, rows: TopRow[], you: TopRow | null}} Top */
/** @typedef {{id: number, rules: string, status: Status, score: number}} PastGame */
/** @typedef {{type: "history", rows: PastGame[]}} History */
/** @typedef {{type: "hint", optimal: boolean, move: string, expected: number, codes?: number}} Hint */

/**
 * @typedef {object} Step
 * @property {string} played
 * @property {string} best
 * @property {number} loss
 * @property {number} [turn]
 * @property {number[]} [dice]
 * @property {number} [codes]
 * @property {number} [contradicts]
 */

/**
 * @typedef {object} Review
 * @property {"review"} type
 * @property {string} rules
 * @property {boolean} optimal
 * @property {number} score
 * @property {number} expected
 * @property {number} loss
 * @property {number} skill
 * @property {number} luck
 * @property {Step[]} steps
 */

/** @typedef {{rank: number, name: string, games: number, score: number, skill: number | null}} Entrant */

/**
 * @typedef {object} Tournament
 * @property {"tournament"} type
 * @property {string} id
 * @property {string} title
 * @property {string} rules
 * @property {"open" | "running" | "paused" | "ended"} state
 * @property {"score" | "skill"} rank
 * @property {number} games
 * @property {number} games_left
 * @property {number | null} seconds_left
 * @property {boolean} seated
 * @property {boolean} frozen
 * @property {boolean} coach
 * @property {boolean} class_only
 * @property {number} players
 * @property {Entrant[]} rows
 * @property {Entrant | null} you Null, in one's own tournament, after a removal.
 */

/** @typedef {{type: "error", code: string, message: string, brief?: string}} Refusal */
/** @typedef {{type: "event", event: string, message: string, brief?: string, id?: string}} News */
/** @typedef {{type: "ok"}} Ok */
/** @typedef {Game | Rules | Player | Top | History | Hint | Review | Tournament | Refusal | Ok} Reply */

export {};
