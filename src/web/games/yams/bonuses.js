/** The upper bonus and the joker, explained where they occur. doc/rules.md defines both. */

import { t } from "../../common/lang.js";
import { boxName } from "./wording.js";

/** @typedef {import("./protocol.js").Game} Game */

/**
 * What the sheet's bonus line shows.
 * @param {Game} game
 */
export function upperBonus({ upper }) {
  const { sum = 0, target = 0, earned = 0 } = upper ?? {};
  return { progress: t(`${sum} of ${target}`, `${sum} sur ${target}`), earned };
}

/**
 * The sentences under a sheet that has an upper bonus.
 * @param {Game} game
 */
export function bonusNotes(game) {
  const { pays = 0, target = 0, earned = 0 } = game.upper ?? {};
  const jokers = game.bonus - earned;
  const upper = t(
    `Bonus: ${pays} points once Ones to Sixes add up to ${target}, as three of each do.`,
    `Prime : ${pays} points dès que les cases As à Six totalisent ${target}, ` +
      "soit trois dés dans chacune.",
  );
  const more = t(`Jokers have added ${jokers} points.`, `Les jokers ont ajouté ${jokers} points.`);
  return jokers > 0 ? [upper, more] : [upper];
}

/** @param {string} into a box, "upper" or "lower" */
function jokerPlace(into) {
  if (into !== "upper" && into !== "lower") {
    return t(`It must go in ${boxName(into)}.`, `Il doit aller dans la case ${boxName(into)}.`);
  }
  return into === "upper"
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
export function jokerNote({ joker }) {
  if (!joker) {
    return "";
  }
  const what = joker.pays > 0
    ? t(
        `Joker! Five alike again earn ${joker.pays} more points.`,
        `Joker ! Un nouveau yam’s rapporte ${joker.pays} points de plus.`,
      )
    : t(
        "Joker! It earns no bonus, as the Yam’s box holds 0.",
        "Joker ! Il ne donne pas de prime, car la case Yam’s contient 0.",
      );
  return `${what} ${jokerPlace(joker.into)}`;
}
