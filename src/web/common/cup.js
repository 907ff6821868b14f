/** Cups, as types and in the words and cards that several pages share. */

import { el } from "./dom.js";
import { t } from "./lang.js";

/**
 * @typedef {object} Match
 * @property {number} round
 * @property {number} number
 * @property {string | null} table
 * @property {string[]} names
 * @property {number[]} scores
 * @property {boolean} done
 * @property {boolean} closed
 * @property {string | null} winner
 */

/**
 * What a cup adds to a tournament. Without `pairing`, the other fields are missing too.
 * @typedef {object} Cup
 * @property {"swiss" | "knockout"} [pairing]
 * @property {number} round
 * @property {number} rounds
 * @property {boolean} out
 * @property {string | null} owner
 * @property {number | null} break_left
 * @property {string | null} best
 * @property {string | null} luckiest
 * @property {Match[]} matches
 */

export const PAIRINGS = {
  swiss: t("Swiss", "Système suisse"),
  knockout: t("Knock-out", "Élimination directe"),
};

const LAST_ROUNDS = [
  t("Final", "Finale"),
  t("Semi-finals", "Demi-finales"),
  t("Quarter-finals", "Quarts de finale"),
];

/**
 * @param {Cup} cup
 * @param {number} [round]
 */
export function roundName({ pairing, rounds, round: current }, round = current) {
  return (pairing === "knockout" && LAST_ROUNDS[rounds - round]) ||
    t(`Round ${round} of ${rounds}`, `Ronde ${round} sur ${rounds}`);
}

/**
 * @param {Cup} cup
 * @param {number} [round]
 */
export function matchesOf(cup, round = cup.round) {
  return cup.matches.filter((match) => match.round === round);
}

/** @param {Match} match */
export function isUnderWay({ done, closed }) {
  return !done && !closed;
}

/**
 * Two lines, each a name and its score.
 * @param {Match} match
 * @param {import("./dom.js").Child} [action]
 */
export function matchCard(match, action) {
  const { number, names, scores, done, winner } = match;
  const lines = names.map((name, i) => el("p", { class: name === winner ? "through" : null },
    el("bdi", {}, name),
    el("b", {}, scores[i] ?? (!isUnderWay(match) && name !== winner && "–")),
    el("span", { class: "unseen" }, name === winner && t("wins", "l’emporte"))));
  const bye = done && names.length < 2 && el("p", { class: "muted" }, t("bye", "exempt"));
  const live = isUnderWay(match) && match.table !== null;
  return el("li", { id: `match-${number}`, class: live ? "match live" : "match" },
    el("div", {}, lines, bye), action);
}

/**
 * @param {Cup} cup
 * @param {string} [style]
 */
export function laureates({ best, luckiest }, style = "laureates") {
  /** @type {(label: string, name: string | null) => HTMLElement} */
  const award = (label, name) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, el("bdi", {}, name)));
  return best !== null && el("dl", { id: "laureates", class: style },
    award(t("Played best", "A le mieux joué"), best),
    award(t("Luckiest", "A eu le plus de chance"), luckiest));
}
