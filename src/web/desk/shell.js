/** All that a screen takes from the desk's shell. */

/**
 * @typedef {object} Screen
 * @property {string} route Such as "class/:name", for the address `#/class/L1`.
 * @property {string} [tab] The first part of the route of the tab that it is under, if not its own.
 *   A screen whose route is one word has a tab, unless it names another.
 * @property {() => string} title
 * @property {(root: HTMLElement, params: Record<string, string>, signal: AbortSignal) => unknown} show
 *   Fills `root`, which is its own. What it throws is shown, and it is shown again when the server
 *   is back. `signal` aborts when the screen is left.
 */

export { confirmed as confirm } from "../common/dialog.js";
export { FIELDS, forDesk } from "./advice.js";
export { ask, download, isOutage, poll, post, save } from "./api.js";
export { awaitGrades, progressBox } from "./grading.js";
export { fullName, namesHidden, personal, realName } from "./names.js";
export {
  attempt, card, dateOf, field, form, go, heading, href, notify, problemBox, refresh,
} from "./parts.js";
