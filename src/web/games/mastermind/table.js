/** Mastermind at a table: one's own board, the rivals' answers, and choosing a code for another. */

import { digitsOf, upTo } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { marks, pegs } from "./pieces.js";
import { chooser, useKey, view } from "./view.js";
import { marksInWords } from "./wording.js";

/** @typedef {import("./protocol.js").Game} Game */
/** @typedef {import("./view.js").Turn} Turn */
/** @typedef {import("../family.js").Place<Game>} Place */
/** @typedef {import("../family.js").Scene<Game>} Scene */

/** @param {Place} place */
function heading({ name, remark, game, active }) {
  const endings = { won: t("found it", "a trouvé"), lost: t("no try left", "plus d’essai") };
  const ending = (game?.status === "won" || game?.status === "lost") && endings[game.status];
  const note = [remark, ending, active && t("thinking…", "réfléchit…")].filter(Boolean).join(", ");
  return el("h3", {}, el("bdi", {}, name), " ", el("small", {}, note));
}

/**
 * A rival's answers on one line, which leaves the screen to the player's own board.
 * @param {Place} place
 */
function strip(place) {
  const { game } = place;
  const answers = (game?.guesses ?? []).map((guess) => el("li", {}, marks(guess, game?.pegs)));
  return el("div", { class: "strip" }, heading(place), el("ol", {}, answers));
}

/** @param {Place} place */
function board(place) {
  const { game } = place;
  const size = game?.pegs ?? 0;
  const hidden = () =>
    el(
      "span",
      { class: "pegs", role: "img", "aria-label": t("hidden", "caché") },
      upTo(size).map(() => el("span", { class: "peg peg-0" }, "?")),
    );
  const rows = (game?.guesses ?? []).map((guess) =>
    el("li", {}, guess.code ? pegs(digitsOf(guess.code)) : hidden(), marks(guess, size)),
  );
  const code = game?.secret && el("p", {}, pegs(digitsOf(game.secret)), "code");
  return el("div", { class: "board" }, heading(place), el("ol", {}, rows), code);
}

/**
 * A turn for choosing a code, while there is no game to give its sizes.
 * @param {Scene} scene
 * @param {Turn} turn
 */
function choosing({ rules }, turn) {
  const [size, colors] = (rules.match(/\d+/g) ?? []).map(Number);
  const listed = /** @type {{pegs: number, colors: number} | undefined} */ (turn.rules);
  const sizes = listed ?? { pegs: size, colors };
  const draft = upTo(sizes.pegs).map((n) => turn.draft[n - 1] ?? 0);
  return /** @type {const} */ ([sizes, { ...turn, draft }]);
}

/**
 * @param {Scene} scene
 * @param {Turn} turn
 */
function ownView(scene, turn) {
  const own = scene.places.find((place) => place.own);
  if (own?.game) {
    return own.game.status === "playing" && !scene.over && view(own.game, turn);
  }
  return own && !turn.waiting && chooser(...choosing(scene, turn));
}

/** @param {Scene} scene */
function chosenCode({ chosen, over }) {
  const label = t("The code that you chose", "Le code que vous avez choisi");
  return chosen && !over && el("p", { id: "chosen", class: "row" }, label, pegs(digitsOf(chosen)));
}

/** @type {import("../family.js").AtTable<Game, unknown, number[]>} */
export const table = {
  styles: [
    {
      id: "race",
      help: t(
        "One code for all, and a guess each round. You see the others’ answers, not their guesses.",
        "Une même combinaison, un essai par tour. " +
          "Vous voyez les réponses des autres, pas leurs essais.",
      ),
    },
    {
      id: "swap",
      help: t(
        "Each of two players chooses the code that the other must find.",
        "Chacun des deux joueurs choisit la combinaison que l’autre doit trouver.",
      ),
    },
  ],
  view(scene, turn) {
    const own = ownView(scene, turn);
    const rivals = scene.places.filter((place) => !place.own);
    const others = own
      ? el("div", { id: "strips", class: "felt" }, rivals.map(strip), chosenCode(scene))
      : el("div", { id: "rivals", class: "felt" }, scene.places.map(board), chosenCode(scene));
    const all = el("div", { id: "duel", class: "stack" }, others, own);
    return scene.over ? { main: null, beside: [all] } : { main: all, beside: [] };
  },
  useKey(scene, key, turn) {
    const game = scene.places.find(({ own }) => own)?.game;
    if (game) {
      return game.status === "playing" && useKey(game, key, turn);
    }
    const [sizes, chooses] = choosing(scene, turn);
    return !turn.waiting && useKey(sizes, key, chooses);
  },
  turnsPlayed: (game) => game.guesses.length,
  moveInWords({ name, game }) {
    const last = game?.guesses.at(-1);
    return last ? t(`${name}: ${marksInWords(last)}.`, `${name} : ${marksInWords(last)}.`) : "";
  },
};
