/** Mastermind's words. */

import { digitsOf } from "../../common/digits.js";
import { count, number, t } from "../../common/lang.js";

export const HELP = t(
  "Find the secret code, in which a peg may repeat. The marks count your right pegs, " +
    "but do not say which they are.",
  "Trouvez la combinaison secrète, où un pion peut se répéter. " +
    "Les marques comptent vos bons pions, sans dire lesquels.",
);

export const KEYS = t(
  "Keyboard: digits place pegs, Backspace erases, Enter guesses.",
  "Au clavier : les chiffres posent les pions, Retour arrière efface, Entrée propose.",
);

/** @param {import("./protocol.js").Guess} guess */
export function marksInWords({ exact, misplaced }) {
  const parts = [
    exact > 0 && t(`${exact} in place`, count(exact, "", "bien placé")),
    misplaced > 0 && t(`${misplaced} misplaced`, count(misplaced, "", "mal placé")),
  ];
  return parts.filter(Boolean).join(", ") || t("no right peg", "aucun bon pion");
}

/** @param {import("./protocol.js").Game} game */
export function progress({ guesses, tries }) {
  const n = guesses.length + 1;
  return t(`Try ${n} of ${tries}`, `Essai ${n} sur ${tries}`);
}

/** @param {import("./protocol.js").Game} game */
export function positionInWords({ guesses }) {
  const last = guesses.at(-1);
  return last ? `${digitsOf(last.code).join(" ")}, ${marksInWords(last)}.` : "";
}

/** @param {import("./protocol.js").Game} game */
export function verdict({ status, guesses: { length: n } }) {
  const won = t(
    `Well done! Found in ${n} ${n > 1 ? "tries" : "try"}`,
    `Bravo ! Vous avez trouvé en ${count(n, "", "coup")}`,
  );
  return status === "won" ? won : t("No try left", "Plus aucun essai");
}

/** @param {import("./protocol.js").Hint} hint */
export function hintRemark({ codes = 0 }) {
  const n = number(codes);
  return codes ? t(`Possible codes: ${n}. `, `Combinaisons possibles : ${n}. `) : "";
}

/** @param {import("./protocol.js").Step} step */
export function stepRemarks({ codes, contradicts: n }) {
  return [
    codes ? t(`codes left: ${number(codes)}`, `possibles : ${number(codes)}`) : [],
    n ? t(`ruled out by try ${n}`, `exclu par l’essai ${n}`) : [],
  ].flat();
}
