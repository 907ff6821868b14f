/** What a game family gives the pages. It has a folder of its name, with a `style.css`, and a line in
 * registry.js. It imports only common/, and keeps no state: all that it needs comes as arguments. */

/** @typedef {import("../common/dom.js").Child} Child */
/** @typedef {import("../common/protocol.js").Hint} Hint */
/** @typedef {import("../common/protocol.js").Step} Step */

/**
 * What a page lends a view so that someone can play on it. It holds until the next `change`.
 * @template Rules, Draft
 * @typedef {object} Turn
 * @property {Rules} rules The game's row in the `rules` reply, which has none for a custom size.
 * @property {Draft} draft The move being prepared.
 * @property {boolean} moving A move is under way.
 * @property {number[]} ahead The digits typed meanwhile, which are for the position to come.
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
 * @property {(rules: Rules) => string} [rulesNote] What to know first, above the rules.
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
 *
 * @property {(line: string, position: Game | Step) => Child[]} moveView Any move but `resign`.
 * @property {(hint: Hint) => string} [hintRemark]
 * @property {(step: Step) => Child} [stepPosition] What a reviewed move was chosen for.
 * @property {(step: Step) => string[]} [stepRemarks]
 */

export {};
