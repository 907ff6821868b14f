/** Pegs, marks and dice. Each says in words what it shows, so that none relies on color. */

import { el } from "./dom.js";
import { marksInWords } from "./wording.js";

/** Where each face has its pips, on a grid of three by three numbered from 1. */
const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"];

/**
 * 1, 2, … n.
 * @param {number} n
 */
export function upTo(n) {
  return Array.from({ length: n }, (_, i) => i + 1);
}

/**
 * The digits in a code or a command line.
 * @param {string} text
 */
export function digitsOf(text) {
  return (text.match(/\d/g) ?? []).map(Number);
}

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

/** @param {import("./protocol.js").Guess} guess */
export function marks(guess) {
  const { code, exact, misplaced } = guess;
  const words = marksInWords(guess);
  return el(
    "span",
    { class: "marks", role: "img", "aria-label": words, title: words },
    upTo(code.length).map((n) =>
      mark(n <= exact ? "exact" : n <= exact + misplaced ? "misplaced" : "none"),
    ),
  );
}

/**
 * @param {number} face
 * @param {string} [id]
 */
export function die(face, id) {
  const pips = digitsOf(PIPS[face] ?? "").map((at) => el("span", { class: `pip pip-${at}` }));
  return el("span", { id, class: "die" }, pips);
}

/** @param {number[]} faces */
export function dice(faces) {
  const label = faces.join(" ");
  return el("span", { class: "dice", role: "img", "aria-label": label }, faces.map((n) => die(n)));
}
