/** The Mastermind board, and the guess being made on it. */

import { button } from "../../common/controls.js";
import { byId, el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { move } from "../../play/moves.js";
import { digitsOf, mark, marks, peg, pegs, upTo } from "../../common/pieces.js";
import { speak, state, update } from "../../play/state.js";

/** @typedef {import("../../common/protocol.js").Mastermind} Mastermind */

/**
 * @param {number} index -1 does nothing.
 * @param {number} digit
 */
function setPeg(index, digit) {
  update({ draft: state.draft.map((old, i) => (i === index ? digit : old)) });
  speak(state.draft.map((each) => each || t("empty", "vide")).join(" "));
}

/** @param {number} digit */
function addPeg(digit) {
  if (state.moving) {
    update({ ahead: [...state.ahead, digit].slice(0, state.draft.length) });
  } else {
    setPeg(state.draft.indexOf(0), digit);
  }
}

function erasePeg() {
  if (state.moving) {
    update({ ahead: state.ahead.slice(0, -1) });
  } else {
    setPeg(state.draft.map(Boolean).lastIndexOf(true), 0);
  }
}

/**
 * Digits add pegs, and leave the focus where Enter sends the guess.
 * @param {Mastermind} game
 * @param {string} key
 * @returns {boolean} Whether the key means something here.
 */
export function useKey(game, key) {
  if (key === "Backspace") {
    erasePeg();
  } else if (upTo(game.colors).includes(Number(key))) {
    addPeg(Number(key));
  } else {
    return false;
  }
  byId("guess").focus();
  return true;
}

/**
 * @param {number} digit
 * @param {number} index
 */
function slot(digit, index) {
  const label = digit
    ? t(`Place ${index + 1}: remove the ${digit}`, `Place ${index + 1} : retirer le ${digit}`)
    : t(`Place ${index + 1}: empty`, `Place ${index + 1} : vide`);
  const style = index === state.draft.indexOf(0) ? "bare next" : "bare";
  return button({ class: style, "aria-label": label }, () => setPeg(index, 0), peg(digit));
}

/**
 * @param {Mastermind} game
 * @param {number} n
 */
function row(game, n) {
  const guess = game.guesses[n - 1];
  const label = el("span", { class: "try" }, n);
  if (guess) {
    return el("li", { class: "played" }, label, pegs(digitsOf(guess.code)), marks(guess));
  }
  if (game.status === "playing" && n === game.guesses.length + 1) {
    const slots = el("span", { class: "pegs" }, state.draft.map(slot));
    return el("li", { id: `draft-${n}`, class: "draft", "data-follow": true }, label, slots);
  }
  if (state.moving && state.ahead.length > 0 && n === game.guesses.length + 2) {
    return el("li", { id: "ahead" }, label, pegs(state.draft.map((_, i) => state.ahead[i] ?? 0)));
  }
  const holes = pegs(Array(game.pegs).fill(0));
  return el("li", { class: "unplayed", "aria-hidden": true }, label, holes);
}

/** @param {Mastermind} game */
function tray(game) {
  const incomplete = state.draft.includes(0);
  const colors = upTo(game.colors).map((digit) =>
    button({ id: `color-${digit}`, class: "bare" }, () => addPeg(digit), peg(digit)),
  );
  return el(
    "div",
    { id: "tray", class: "tray" },
    el("div", { class: "palette", role: "group", "aria-label": t("Pegs", "Pions") }, colors),
    el(
      "div",
      { class: "row" },
      button({ id: "erase", class: "on-felt" }, erasePeg, t("Erase", "Effacer")),
      button(
        { id: "guess", class: "gold", "data-focus": true, "aria-disabled": incomplete },
        () => move(`guess ${state.draft.join("")}`),
        t("Guess", "Proposer"),
      ),
    ),
  );
}

/** @param {Mastermind} game */
export function progress({ guesses, tries }) {
  const n = guesses.length + 1;
  return t(`Try ${n} of ${tries}`, `Essai ${n} sur ${tries}`);
}

/** @param {Mastermind} game */
export function table(game) {
  const playing = game.status === "playing";
  const rows = upTo(playing ? game.tries : game.guesses.length).map((n) => row(game, n));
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
    playing && tray(game),
  );
}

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
