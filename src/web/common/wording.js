/** The game page's words for what the server names: rule sets, boxes, answers and refusals. */

import { count, t } from "./lang.js";

/** @type {Record<string, string>} */
const RULE_SETS = {
  mastermind: "Mastermind",
  yams: "Yam’s",
  "yams-3dice": t("Three-dice Yam’s", "Yam’s à trois dés"),
  "yams-free": t("Free Yam’s", "Yam’s libre"),
  "yams-classic": t("Classic Yam’s", "Yam’s classique"),
  yahtzee: "Yahtzee",
};

/** @type {Record<string, string>} */
const BOXES = {
  ones: t("Ones", "As"),
  twos: t("Twos", "Deux"),
  threes: t("Threes", "Trois"),
  fours: t("Fours", "Quatre"),
  fives: t("Fives", "Cinq"),
  sixes: t("Sixes", "Six"),
  brelan: t("3 of a kind", "Brelan"),
  carre: t("4 of a kind", "Carré"),
  full: t("Full house", "Full"),
  small: t("Small straight", "Petite suite"),
  large: t("Large straight", "Grande suite"),
  yams: "Yam’s",
  chance: "Chance",
};

/** @type {Record<import("./protocol.js").Status, string>} */
export const STATUSES = {
  playing: t("In progress", "En cours"),
  won: t("Won", "Gagnée"),
  lost: t("Lost", "Perdue"),
  finished: t("Finished", "Terminée"),
  resigned: t("Resigned", "Abandonnée"),
};

/**
 * What to do about a refusal, in place of the server's advice on what to type.
 * @type {Record<string, string>}
 */
const ADVICE = {
  name_taken: t(
    "If it is yours, log in with your code.",
    "Si c’est le vôtre, connectez-vous avec votre code.",
  ),
  bad_code: t(
    "If you lost yours, the admin can issue a new one.",
    "Si vous avez perdu le vôtre, l’administrateur peut en délivrer un autre.",
  ),
  signup_closed: t(
    "Log in with your code, or play as a guest.",
    "Connectez-vous avec votre code, ou jouez en invité.",
  ),
};

/** @param {string} id */
export function rulesName(id) {
  return RULE_SETS[id] ?? id.replace("mastermind-", "Mastermind ").replace(/x(?=\d)/g, "×");
}

/** @param {import("./protocol.js").RuleSet} rules */
export function rulesSummary(rules) {
  if (rules.family === "mastermind") {
    const { pegs, colors, tries } = rules;
    return t(
      `${pegs} pegs, ${colors} colors, ${tries} tries`,
      `${pegs} pions, ${colors} couleurs, ${tries} essais`,
    );
  }
  const { boxes, rerolls } = rules;
  return [
    t(`${boxes.length} boxes`, `${boxes.length} cases`),
    rerolls > 0 ? count(rerolls, "re-roll", "relance") : t("no re-roll", "sans relance"),
    ...(rules.ranked ? [] : [t("unranked", "non classé")]),
  ].join(", ");
}

/** @param {string} box */
export function boxName(box) {
  return BOXES[box] ?? box;
}

/** @param {number} value */
export function points(value) {
  return count(value, "point", "point");
}

/** @param {import("./protocol.js").Guess} guess */
export function marksInWords({ exact, misplaced }) {
  const parts = [
    exact > 0 && t(`${exact} in place`, count(exact, "", "bien placé")),
    misplaced > 0 && t(`${misplaced} misplaced`, count(misplaced, "", "mal placé")),
  ];
  return parts.filter(Boolean).join(", ") || t("no right peg", "aucun bon pion");
}

/**
 * A message of the server, without what it tells a terminal's user to type.
 * @param {{message: string, brief?: string, code?: string}} reply
 */
export function plainMessage({ message, brief, code = "" }) {
  return brief ? [brief, ADVICE[code]].filter(Boolean).join(" ") : message;
}
