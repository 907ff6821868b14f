/** What a game family gives the pages. It has a folder of its name, with a `style.css`, and a line in
 * registry.js and registry.css. It imports only common/, and keeps no state: all that it needs comes
 * as arguments. */

/** @typedef {import("../common/dom.js").Child} Child */
/** @typedef {import("../common/protocol.js").Hint} Hint */
/** @typedef {import("../common/protocol.js").Step} Step */
/** @typedef {import("../common/table.js").Style} Style */

/**
 * What a page lends a view so that someone can play on it. It holds until the next `change`.
 * @template Rules, Draft
 * @typedef {object} Turn
 * @property {Rules} rules The game's row in the `rules` reply, which has none for a custom size.
 * @property {Draft} draft The move being prepared.
 * @property {boolean} moving A move is under way.
 * @property {number[]} ahead The digits typed meanwhile, which are for the position to come.
 * @property {boolean} [waiting] At a table, it is not this player's turn.
 * @property {string | undefined} hinted The line that the coach advises.
 * @property {(changes: {draft?: Draft, ahead?: number[]}) => void} change Keeps these, and redraws.
 * @property {(line: string) => unknown} move
 * @property {(text: string) => void} speak Tells a screen reader.
 */

/**
 * A rule set whose sizes the player chooses, within the `custom` ranges of the `rules` reply.
 * @typedef {object} Custom
 * @property {string} name
 * @property {{id: string, label: string, usual: number}[]} sizes
 * @property {(values: string[]) => string} rules The id for one value of each size.
 * @property {(id: string) => string[] | undefined} values The reverse, for an id that spells sizes.
 */

/**
 * A seat, as far as the page has shown its moves.
 * @template Game
 * @typedef {object} Place
 * @property {string} name
 * @property {string} remark Such as "away"; often empty.
 * @property {Game | null} game Less what the viewer may not see. Null before its first position.
 * @property {import("../common/table.js").Play[]} plays Its current or latest turn.
 * @property {boolean} replayed The last of `plays` is the one to show, rather than the game's position.
 * @property {boolean} own
 * @property {boolean} active The table is waiting for it.
 */

/**
 * @template Game
 * @typedef {{rules: string, style: Style, places: Place<Game>[], over: boolean, chosen?: string}} Scene
 *   `chosen` is the line by which the viewer chose a rival's code.
 */

/**
 * A family at a table. While codes are being chosen there is no game, and the draft starts as `[]`.
 * @template Game, Rules, Draft
 * @typedef {object} AtTable
 * @property {{id: Style, help: string}[]} styles The default first.
 * @property {(scene: Scene<Game>, turn: Turn<Rules, Draft>) => {main: Child, beside: Child[]}} view
 *   `beside` has a column of its own on a wide screen, and is all that stays once the table is over.
 * @property {(scene: Scene<Game>, key: string, turn: Turn<Rules, Draft>) => boolean} useKey
 * @property {(game: Game) => number} turnsPlayed
 * @property {(seat: {name: string, game: Game | null}, before: Game | null) => string} moveInWords What
 *   led from `before` to the seat's game. Empty if there is nothing to tell.
 * @property {(game: Game) => string} [cue] What a player must hear as their turn begins.
 */

/**
 * @template Game, Rules, Draft
 * @typedef {object} Family
 *
 * @property {(id: string) => string | undefined} rulesName Undefined for another family's rule set.
 * @property {string} pitch A line for the lobby.
 * @property {() => Child} picture For the lobby.
 * @property {{title: string, summary: (rules: Rules) => string}} [variants] Lists in the lobby the rule
 *   sets other than the one that has the family's name.
 * @property {Custom} [custom]
 * @property {(term: string) => Child} termView A term of the `rules` reply.
 * @property {(text: string) => string} [reword] Puts the page's terms in a sentence of the server's.
 * @property {string} [starter] The file in contrib/bots to start a bot from.
 *
 * @property {(game: Game, turn: Turn<Rules, Draft>) => HTMLElement} view A `div`. A button that sends a
 *   move has `data-move`; with the value "once", a key that bounces does not press it again.
 * @property {(game: Game, key: string, turn: Turn<Rules, Draft>) => boolean} useKey Whether it did.
 * @property {string} help How to play.
 * @property {string} keys How to play with a keyboard.
 * @property {(game: Game, rules: Rules) => string} progress Such as "Turn 2 of 13".
 * @property {(game: Game) => string} positionInWords For a screen reader, after a move.
 * @property {(game: Game) => string} stage Changes with each move, and with nothing else.
 * @property {(game: Game, ahead: number[], before?: {game: Game, draft: Draft}) => Draft} newDraft For a
 *   new position. `before` is the one that it follows, if that was of the same game.
 * @property {(line: string, draft: Draft) => Draft} hintedDraft Makes a hinted move ready to play.
 * @property {(game: Game) => string} verdict For a game that was played to its end.
 * @property {(game: Game) => Child} [reveal] What was hidden until the end.
 * @property {AtTable<Game, Rules, Draft>} table
 *
 * @property {(line: string, position: Game | Step) => Child[]} moveView Any move but `resign`.
 * @property {(hint: Hint) => string} [hintRemark]
 * @property {(step: Step) => Child} [stepPosition] What a reviewed move was chosen for.
 * @property {(step: Step) => string[]} [stepRemarks]
 * @property {(position: Game) => Child[]} positionView All that a class needs to choose a move, to
 *   project on felt. The position has the family's own fields, and no others.
 */

export {};
