/** The Mastermind board, and the guess being made on it. */

import { button } from "../../common/controls.js";
import { digitsOf, upTo } from "../../common/digits.js";
import { byId, el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { mark, marks, peg, pegs } from "./pieces.js";

/** @typedef {import("./protocol.js").Game} Game */
/** @typedef {number[]} Draft The guess being made, with 0 for an empty hole. */
/** @typedef {import("../family.js").Turn<unknown, Draft>} Turn */

/**
 * @param {Turn} turn
 * @param {number} index -1 does nothing.
 * @param {number} digit
 */
function setPeg(turn, index, digit) {
  const draft = turn.draft.map((old, i) => (i === index ? digit : old));
  turn.change({ draft });
  turn.speak(draft.map((each) => each || t("empty", "vide")).join(" "));
}

/**
 * @param {Turn} turn
 * @param {number} digit
 */
function addPeg(turn, digit) {
  if (turn.moving) {
    turn.change({ ahead: [...turn.ahead, digit].slice(0, turn.draft.length) });
  } else {
    setPeg(turn, turn.draft.indexOf(0), digit);
  }
}

/** @param {Turn} turn */
function erasePeg(turn) {
  if (turn.moving) {
    turn.change({ ahead: turn.ahead.slice(0, -1) });
  } else {
    setPeg(turn, turn.draft.map(Boolean).lastIndexOf(true), 0);
  }
}

/**
 * Digits add pegs, and leave the focus where Enter sends the guess.
 * @param {{colors: number}} game
 * @param {string} key
 * @param {Turn} turn
 * @returns {boolean} Whether the key means something here.
 */
export function useKey(game, key, turn) {
  if (key === "Backspace") {
    erasePeg(turn);
  } else if (upTo(game.colors).includes(Number(key))) {
    addPeg(turn, Number(key));
  } else {
    return false;
  }
  byId("guess").focus();
  return true;
}

/**
 * @param {Turn} turn
 * @param {number} digit
 * @param {number} index
 */
function slot(turn, digit, index) {
  const label = digit
    ? t(`Place ${index + 1}: remove the ${digit}`, `Place ${index + 1} : retirer le ${digit}`)
    : t(`Place ${index + 1}: empty`, `Place ${index + 1} : vide`);
  const style = index === turn.draft.indexOf(0) ? "bare next" : "bare";
  return button({ class: style, "aria-label": label }, () => setPeg(turn, index, 0), peg(digit));
}

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {number} n
 */
function row(game, turn, n) {
  const guess = game.guesses[n - 1];
  const label = el("span", { class: "try" }, n);
  if (guess) {
    return el("li", { class: "played" }, label, pegs(digitsOf(guess.code)), marks(guess));
  }
  if (game.status === "playing" && n === game.guesses.length + 1) {
    const slots = el("span", { class: "pegs" }, turn.draft.map((digit, i) => slot(turn, digit, i)));
    return el("li", { id: `draft-${n}`, class: "draft", "data-follow": true }, label, slots);
  }
  if (turn.moving && turn.ahead.length > 0 && n === game.guesses.length + 2) {
    return el("li", { id: "ahead" }, label, pegs(turn.draft.map((_, i) => turn.ahead[i] ?? 0)));
  }
  const holes = pegs(Array(game.pegs).fill(0));
  return el("li", { class: "unplayed", "aria-hidden": true }, label, holes);
}

/**
 * @param {{colors: number}} game
 * @param {Turn} turn
 * @param {string} [command]
 * @param {string} [verb]
 */
function tray(game, turn, command = "guess", verb = t("Guess", "Proposer")) {
  const incomplete = turn.draft.includes(0) || Boolean(turn.waiting);
  const send = { id: "guess", class: "gold", "data-move": true, "data-focus": true };
  const colors = upTo(game.colors).map((digit) =>
    button({ id: `color-${digit}`, class: "bare" }, () => addPeg(turn, digit), peg(digit)),
  );
  return el(
    "div",
    { id: "tray", class: "tray" },
    el("div", { class: "palette", role: "group", "aria-label": t("Pegs", "Pions") }, colors),
    el(
      "div",
      { class: "row" },
      button({ id: "erase", class: "on-felt" }, () => erasePeg(turn), t("Erase", "Effacer")),
      button(
        { ...send, "aria-disabled": incomplete },
        () => turn.move(`${command} ${turn.draft.join("")}`),
        verb,
      ),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
export function view(game, turn) {
  const playing = game.status === "playing";
  const rows = upTo(playing ? game.tries : game.guesses.length).map((n) => row(game, turn, n));
  const legend = el(
    "p",
    { class: "legend", "aria-hidden": true },
    el("span", {}, mark("exact"), t("in place", "bien placé")),
    el("span", {}, mark("misplaced"), t("misplaced", "mal placé")),
  );
  return el(
    "div",
    { class: "felt codes" },
    legend,
    el("ol", { class: "guesses", "aria-label": t("Guesses", "Essais") }, rows),
    playing && tray(game, turn),
  );
}

/**
 * For choosing the code that a rival must find.
 * @param {{colors: number}} sizes
 * @param {Turn} turn
 */
export function chooser(sizes, turn) {
  const slots = el("span", { class: "pegs" }, turn.draft.map((digit, i) => slot(turn, digit, i)));
  return el(
    "div",
    { id: "chooser", class: "felt codes" },
    el("p", { class: "choice" }, t("The code to find:", "La combinaison à trouver :")),
    el("div", { class: "choice draft" }, slots),
    tray(sizes, turn, "secret", t("Choose this code", "Choisir ce code")),
  );
}
