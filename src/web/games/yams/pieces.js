/** Dice. A row of them says in words what it shows. */

import { digitsOf } from "../../common/digits.js";
import { el } from "../../common/dom.js";

/** Where each face has its pips, on a grid of three by three numbered from 1. */
const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"];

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
