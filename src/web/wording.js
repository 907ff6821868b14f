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
 * The refusals whose message makes no sense without its advice on what to type.
 * @type {Record<string, string>}
 */
const REFUSALS = {
  bad_name: t(
    "A name has 2 to 20 letters, digits or - _ . ' and starts with a letter or a digit.",
    "Un nom compte de 2 à 20 lettres, chiffres ou - _ . " +
      "' et commence par une lettre ou un chiffre.",
  ),
  name_taken: t(
    "That name is taken. If it is yours, log in with your code.",
    "Ce nom est déjà pris. Si c’est le vôtre, connectez-vous avec votre code.",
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
 * A message of the server, less the sentences that tell a terminal's user what to type.
 * @param {{message: string, code?: string}} reply
 */
export function plainMessage({ message, code = "" }) {
  const sentences = message.replace(/([.!]) /g, "$1\n").split("\n");
  const kept = sentences.filter((sentence) => !/\b(type|tapez) /i.test(sentence));
  return REFUSALS[code] ?? (kept.join(" ") || message);
}
