/** The words of Yam's. */

import { count, t } from "../../common/lang.js";
import { points } from "../../common/wording.js";

/** @type {Record<string, string>} */
export const RULE_SETS = {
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
  upper: t("Ones to sixes", "As à six"),
  bonus: t("Bonus", "Prime"),
};

export const HELP = t(
  "Hold the dice that you like, and throw the others. Then choose a box: " +
    "each shows what it would score.",
  "Gardez les dés de votre choix, relancez les autres. Choisissez ensuite une case : " +
    "chacune indique ce qu’elle rapporterait.",
);

export const KEYS = t(
  "Keyboard: 1 to 5 hold dice, Enter throws, Tab goes to the boxes.",
  "Au clavier : 1 à 5 gardent les dés, Entrée relance, Tab mène aux cases.",
);

/** @param {string} box */
export function boxName(box) {
  return BOXES[box] ?? box;
}

/** @param {import("./protocol.js").Rules} rules */
export function summary({ boxes, rerolls, ranked }) {
  return [
    t(`${boxes.length} boxes`, `${boxes.length} cases`),
    rerolls > 0 ? count(rerolls, "re-roll", "relance") : t("no re-roll", "sans relance"),
    ...(ranked ? [] : [t("unranked", "non classé")]),
  ].join(", ");
}

/** @param {import("./protocol.js").Game} game */
export function positionInWords({ turn, dice, rerolls, score }) {
  return t(
    `Dice: ${dice.join(", ")}. Re-rolls left: ${rerolls}. Turn ${turn}, ${points(score)}.`,
    `Dés : ${dice.join(", ")}. Relances restantes : ${rerolls}. Tour ${turn}, ${points(score)}.`,
  );
}
