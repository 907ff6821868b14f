/** Pegs and marks. Each says in words what it shows, so that none relies on color. */

import { upTo } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { marksInWords } from "./wording.js";

/** @param {number} digit 0 is an empty hole. */
export function peg(digit) {
  return el("span", { class: `peg peg-${digit}` }, digit > 0 && digit);
}

/** @param {number[]} digits */
export function pegs(digits) {
  const label = digits.join(" ");
  return el("span", { class: "pegs", role: "img", "aria-label": label }, digits.map(peg));
}

/** @param {"exact" | "misplaced" | "none"} kind */
export function mark(kind) {
  return el("span", { class: `mark ${kind}` });
}

/**
 * @param {import("./protocol.js").Guess} guess
 * @param {number} [size] Needed for a rival's guess, whose code is null.
 */
export function marks(guess, size = guess.code.length) {
  const { exact, misplaced } = guess;
  const words = marksInWords(guess);
  return el(
    "span",
    { class: "marks", role: "img", "aria-label": words, title: words },
    upTo(size).map((n) =>
      mark(n <= exact ? "exact" : n <= exact + misplaced ? "misplaced" : "none"),
    ),
  );
}
