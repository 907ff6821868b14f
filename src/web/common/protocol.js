/** The replies that the pages read, as types. doc/protocol.md explains each field. A game family adds
 * its own fields in its folder. */

/**
 * @typedef {object} Game
 * @property {"game"} type
 * @property {number} id
 * @property {string} family
 * @property {string} rules
 * @property {string | null} tournament
 * @property {string} [table]
 * @property {Status} status
 * @property {boolean} [timed_out]
 * @property {boolean} [stopped]
 * @property {boolean} ranked
 * @property {number} [counted]
 * @property {boolean} [aside]
 * @property {boolean} [reviewable]
 * @property {number} score
 * @property {number} [rank]
 * @property {number} [number]
 * @property {string} [daily]
 * @property {string} [share]
 * @property {number[]} [needed]
 * @property {number} [failed]
 */

/** @typedef {"playing" | "won" | "lost" | "finished" | "resigned"} Status */
/**
 * Why a `resigned` was not the player's.
 * @typedef {{timed_out?: boolean, stopped?: boolean, walkover?: boolean}} Cut
 */
/** @typedef {{id: string, family: string, ranked: boolean}} RuleSet */
/** @typedef {{term: string, needs: string | null, pays: string | null}} Term */
/** @typedef {Record<string, {min: number, max: number}>} Ranges */
/** @typedef {{custom?: Ranges, paragraphs?: string[], terms?: Term[]}} RulesDetails */
/** @typedef {{type: "rules", rows: RuleSet[]} & RulesDetails} Rules */

/** @typedef {{type: "player", name: string, code?: string, elsewhere?: boolean}} Player */
/** @typedef {{rank: number, name: string, value: number, games: number}} TopRow */
/** @typedef {{rules: string, by: string, boards: string[], kind: string}} Board */
/** @typedef {{type: "top", players: number, rows: TopRow[], you: TopRow | null} & Board} Top */
/** @typedef {{id: number, skill: number, expected: number, rank: number, value: number}} Grade */
/** @typedef {{ended_at: number, tournament: string | null, table: string | null}} Occasion */
/** @typedef {{id: number, rules: string, status: Status, score: number, ranked: boolean}} Result */
/** @typedef {{title?: string, number?: number, attempt?: number | null}} Place In a tournament. */
/** @typedef {{counted?: number, daily?: string, reviewable?: boolean}} Remarks */
/** @typedef {Result & Occasion & Cut & Place & Remarks} PastGame */
/** @typedef {{type: "history", rows: PastGame[], more: boolean}} History */
/** @typedef {{type: "hint", optimal: boolean, move: string, expected: number}} Hint */

/**
 * @typedef {object} Step
 * @property {string} played
 * @property {string} best
 * @property {number} loss
 * @property {number} [turn]
 * @property {boolean} [timed_out]
 * @property {boolean} [stopped]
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
 * @property {boolean} [timed_out]
 * @property {boolean} [stopped]
 */

/** @typedef {{rank: number, name: string, games: number, score: number, skill: number | null}} Totals */
/** @typedef {Totals & {points?: number, tiebreak?: number}} Entrant */
/** @typedef {Contest & import("./cup.js").Cup} Tournament */

/**
 * @typedef {object} Contest
 * @property {"tournament"} type
 * @property {string} id
 * @property {string} title
 * @property {string} rules
 * @property {"open" | "running" | "paused" | "ended"} state
 * @property {"score" | "skill"} rank
 * @property {number} games
 * @property {number} games_left
 * @property {number | null} seconds_left
 * @property {string | null} due
 * @property {number} attempts
 * @property {number} [attempt]
 * @property {boolean} can_retry
 * @property {boolean} seated
 * @property {boolean} private
 * @property {boolean} frozen
 * @property {boolean} coach
 * @property {boolean} class_only
 * @property {number} players
 * @property {string[]} [arrived]
 * @property {Entrant[]} rows
 * @property {Entrant | null} you Null, in one's own tournament, after a removal.
 */

/** @typedef {"id" | "title" | "rules" | "games" | "games_left" | "coach" | "due"} Listed */
/** @typedef {"state" | "attempt" | "attempts" | "can_retry"} Stage */
/** @typedef {Pick<Tournament, Listed | Stage> & {joined: boolean, late: boolean}} Offer */
/** @typedef {{removed: Offer[], student: boolean, said: string | null}} Tidings */
/** @typedef {{type: "tournaments", rows: Offer[]} & Tidings} Offers */

/**
 * @typedef {object} Attempt
 * @property {string} tournament
 * @property {number} attempt
 * @property {number} played
 * @property {number} out_of
 * @property {number} score
 * @property {number | null} skill
 * @property {number | null} par
 * @property {number | null} mark
 * @property {boolean} counts
 */

/**
 * @typedef {object} Mark
 * @property {string} title
 * @property {string} tournament
 * @property {number | null} mark
 * @property {boolean} excused
 * @property {boolean} set
 * @property {"absent" | "removed" | "played" | null} status
 * @property {(Attempt & {games: {id: number, score: number, skill: number | null}[]})[]} attempts
 */

/** @typedef {{type: "marks", rows: Mark[]}} Marks */

/** @typedef {import("./table.js").Row} Row */
/** @typedef {{tables: Row[], opened?: Row, cups: Tournament[], cup?: Tournament}} Openings */
/** @typedef {{type: "lobby", people: number, names: string[]} & Openings} Lobby */
/** @typedef {{type: "daily", day: string, streak: number, left: string[]}} Daily */
/** @typedef {Record<"best" | "skill" | "rating" | "deviation", number | null>} Figures */
/** @typedef {{rules: string, games: number, trend: number[]} & Figures} Played */
/** @typedef {{rules: string, mistake: string, loss: number, games: number, game: number}} Habit */
/** @typedef {{type: "profile", name: string, streak: number, rows: Played[], habit?: Habit}} Profile */

/** @typedef {{type: "error", code: string, message: string, brief?: string}} Refusal */
/** @typedef {{type: "event", event: string, message: string, brief?: string, id?: string}} News */
/** @typedef {{type: "ok"}} Ok */
/** @typedef {import("./table.js").Table | import("./table.js").Tables} OfTables */
/** @typedef {Game | Rules | Player | Top | History | Hint | Review | Tournament | OfTables} Answer */
/** @typedef {Answer | Offers | Marks | Lobby | Daily | Profile | Refusal | Ok} Reply */

export {};
