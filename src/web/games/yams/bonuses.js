/** The upper bonus and the joker, explained where they occur. doc/rules.md defines both. */

import { t } from "../../common/lang.js";
import { boxName } from "./wording.js";

/** @typedef {import("./protocol.js").Game} Game */

export const TARGET = 63;
const UPPER_BONUS = 35;
const JOKER_BONUS = 100;
const WITH_JOKER = "yahtzee";
const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/** @param {Game} game */
function subtotal({ sheet }) {
  return UPPER.reduce((sum, box) => sum + (sheet[box] ?? 0), 0);
}

/**
 * What the sheet's bonus line shows.
 * @param {Game} game
 */
export function upperBonus(game) {
  const sum = subtotal(game);
  const progress = t(`${sum} of ${TARGET}`, `${sum} sur ${TARGET}`);
  return { progress, earned: sum >= TARGET ? UPPER_BONUS : 0 };
}

/**
 * The sentences under a sheet that has an upper bonus.
 * @param {Game} game
 */
export function bonusNotes(game) {
  const jokers = game.bonus - upperBonus(game).earned;
  const upper = t(
    `Bonus: ${UPPER_BONUS} points once Ones to Sixes add up to ${TARGET}, as three of each do.`,
    `Prime : ${UPPER_BONUS} points dès que les cases As à Six totalisent ${TARGET}, ` +
      "soit trois dés dans chacune.",
  );
  const more = t(`Jokers have added ${jokers} points.`, `Les jokers ont ajouté ${jokers} points.`);
  return jokers > 0 ? [upper, more] : [upper];
}

/**
 * Where a joker may go, which the open boxes tell.
 * @param {Game} game
 */
function jokerPlace({ dice: [face], open }) {
  const own = UPPER[face - 1];
  if (own in open) {
    return t(`It must go in ${boxName(own)}.`, `Il doit aller dans la case ${boxName(own)}.`);
  }
  return UPPER.some((box) => box in open)
    ? t(
        "No box that it fits is left: it puts 0 in another.",
        "Aucune case ne lui convient plus : il met 0 dans une autre.",
      )
    : t(
        "It must go in a lower box, where a full house or a straight pays as if made.",
        "Il doit aller dans une case de figure, où le full et les suites comptent comme réussis.",
      );
}

/**
 * Why the boxes on offer are not the usual ones, if the dice are a joker.
 * @param {Game} game
 */
export function jokerNote(game) {
  const { rules, status, sheet, dice } = game;
  const alike = status === "playing" && new Set(dice).size === 1;
  if (rules !== WITH_JOKER || !alike || !("yams" in sheet)) {
    return "";
  }
  const what = sheet.yams > 0
    ? t(
        `Joker! Five alike again earn ${JOKER_BONUS} more points.`,
        `Joker ! Un nouveau yam’s rapporte ${JOKER_BONUS} points de plus.`,
      )
    : t(
        "Joker! It earns no bonus, as the Yam’s box holds 0.",
        "Joker ! Il ne donne pas de prime, car la case Yam’s contient 0.",
      );
  return `${what} ${jokerPlace(game)}`;
}
