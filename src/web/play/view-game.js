/** What surrounds either game: its heading, its tools, a hint, and the result. */

import { button, once, title } from "../common/controls.js";
import { el } from "../common/dom.js";
import { currentTournament } from "./entry.js";
import { count, number, t } from "../common/lang.js";
import { askHint, play, resign } from "./moves.js";
import { digitsOf, pegs } from "../common/pieces.js";
import { go, state, update } from "./state.js";
import * as mastermind from "../games/mastermind/view.js";
import { moveView } from "./view-review.js";
import { showRules } from "./view-rules.js";
import * as yams from "../games/yams/view.js";
import { points, rulesName } from "../common/wording.js";

/** @typedef {import("../common/protocol.js").Game} Game */

/** A second press this soon was made before the dice could be read. */
const BOUNCE_MS = 600;

let lastPress = { key: "", at: 0 };

/**
 * @param {Game} game
 * @param {import("../common/protocol.js").Hint} hint
 */
function hintView(game, { move, expected, codes, optimal }) {
  const [average, possible] = [number(expected, 1), number(codes ?? 0)];
  const heading = optimal ? t("Best move:", "Meilleur coup :") : t("Try this:", "Essayez ceci :");
  return [
    el(
      "p",
      { class: "row" },
      el("b", {}, heading),
      moveView(move, game.family === "yams" ? game.dice : []),
    ),
    el(
      "p",
      {},
      codes && t(`Possible codes: ${possible}. `, `Combinaisons possibles : ${possible}. `),
      t(`Expected final score: ${average}.`, `Score final espéré : ${average}.`),
    ),
  ];
}

/** @param {Game} game */
function tools(game) {
  const { HELP, KEYS } = game.family === "yams" ? yams : mastermind;
  const coached = game.tournament === null || state.tournament?.coach;
  return el(
    "aside",
    { id: "tools", class: "card stack" },
    el("div", { id: "advice", role: "status" }, state.hint && hintView(game, state.hint)),
    el(
      "div",
      { class: "row spread" },
      coached && button({ id: "hint" }, askHint, t("Hint", "Indice")),
      button({ id: "rules" }, () => showRules(game.rules), t("Rules", "Règles")),
      button({ id: "resign" }, resign, t("Resign", "Abandonner")),
    ),
    el("p", { class: "muted" }, HELP),
    el("p", { class: "muted keys" }, KEYS),
  );
}

/** @param {Game} game */
function verdict(game) {
  if (game.family === "mastermind" && game.status === "won") {
    const n = game.guesses.length;
    return t(
      `Well done! Found in ${n} ${n > 1 ? "tries" : "try"}`,
      `Bravo ! Vous avez trouvé en ${count(n, "", "coup")}`,
    );
  }
  if (game.status === "resigned") {
    return t("Game resigned", "Partie abandonnée");
  }
  return game.status === "lost"
    ? t("No try left", "Plus aucun essai")
    : t("The sheet is full", "La feuille est pleine");
}

/** @param {Game} game */
function standing({ rank, ranked, score }) {
  if (ranked && !state.player) {
    return el(
      "p",
      {},
      el("a", { href: "#account" }, t("Take a name", "Prenez un pseudo")),
      score > 0
        ? t(" to put this game on the board.", " pour inscrire cette partie au classement.")
        : t(" to keep your next scores.", " pour garder vos prochains scores."),
    );
  }
  const text = t(`You are number ${rank} on the board.`, `Vous êtes nº ${rank} au classement.`);
  return rank && el("p", {}, el("a", { href: "#boards" }, text));
}

/** @param {Game} game */
function result(game) {
  const secret = game.family === "mastermind" && pegs(digitsOf(game.secret ?? ""));
  const bound = game.tournament !== null || currentTournament()?.state === "running";
  const again = once(() => play(game.rules));
  return el(
    "section",
    { id: "result", class: `card stack result ${game.status}`, "data-follow": true },
    el("h2", { tabindex: -1, "data-focus": true }, verdict(game)),
    secret && el("p", {}, t("The code", "La combinaison"), secret),
    el("p", { class: "score" }, points(game.score)),
    standing(game),
    el(
      "div",
      { class: "row spread" },
      !bound && button({ id: "again", class: "primary" }, again, t("Play again", "Rejouer")),
      button({ id: "review" }, () => go(`review=${game.id}`), t("Review", "Bilan")),
      button({ id: "other" }, () => update({ game: null }), t("Other games", "Autres jeux")),
    ),
  );
}

/** @param {Game} game */
export function gameView(game) {
  const playing = game.status === "playing";
  const [progress, table] =
    game.family === "yams"
      ? [yams.progress(game), yams.table(game)]
      : [mastermind.progress(game), mastermind.table(game)];
  const unranked = !game.ranked && !game.tournament && t(" · unranked", " · non classée");
  return el(
    "div",
    { id: `game-${game.id}`, class: "game", "aria-busy": state.moving },
    el(
      "header",
      {},
      title(rulesName(game.rules)),
      playing && el("p", { id: "progress", class: "muted" }, progress, unranked),
    ),
    !playing && result(game),
    table,
    playing && tools(game),
  );
}

/**
 * Keeps a key that is pressed twice, or held down, from throwing the dice a second time. The first
 * press may have been on a box, which hands the focus to the next turn's throw.
 * @param {KeyboardEvent} event
 */
export function ignoreBounce(event) {
  const { key, repeat, timeStamp: at } = event;
  const again = repeat || (key === lastPress.key && at - lastPress.at < BOUNCE_MS);
  if (again && ["Enter", " "].includes(key) && document.activeElement?.id === "throw") {
    event.preventDefault();
  }
  lastPress = { key, at };
}

/**
 * Lets the game in progress use a key.
 * @param {KeyboardEvent} event
 */
export function gameKey(event) {
  const { game } = state;
  if (game?.status !== "playing" || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  /* By its place as well, since an AZERTY keyboard has its digits under Shift. */
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
  if (game.family === "yams" ? yams.useKey(game, key) : mastermind.useKey(game, key)) {
    event.preventDefault();
  }
}
