/** What surrounds any game: its heading, its tools, a hint, and the result. */

import { boardValue } from "../../common/boards.js";
import { button, once, title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { cutShort, points, rankingNote } from "../../common/wording.js";
import { families, rulesName } from "../../games/games.js";
import { moveView } from "../../games/steps.js";
import { currentTournament } from "../entry.js";
import { askHint, move, pausedGame, play, resign, takeUp } from "../moves.js";
import { homeworkOf } from "../offers.js";
import { go, speak, state, update } from "../state.js";
import { dailyEnd, dayInWords } from "./daily.js";
import { showRules } from "./rules.js";

/** @typedef {import("../../common/protocol.js").Game} Game */

/** A second press this soon was made before the dice could be read. */
const BOUNCE_MS = 600;

let lastPress = { key: "", at: 0 };

/**
 * @param {Game} game
 * @param {import("../../common/protocol.js").Hint} hint
 */
function hintView(game, hint) {
  const family = families[game.family];
  const average = number(hint.expected, 1);
  const heading = hint.optimal
    ? t("Best move:", "Meilleur coup :")
    : t("Try this:", "Essayez ceci :");
  return [
    el("p", { class: "row" }, el("b", {}, heading), moveView(family, hint.move, game)),
    el(
      "p",
      {},
      family.hintRemark?.(hint),
      t(`Expected final score: ${average}.`, `Score final espéré : ${average}.`),
    ),
  ];
}

/**
 * @param {Game} game
 * @returns {import("../../games/family.js").Turn<unknown, unknown>}
 */
function turnOf(game) {
  const { draft, moving, ahead, hint } = state;
  const rules = state.ruleSets.find((each) => each.id === game.rules);
  return { rules, draft, moving, ahead, hinted: hint?.move, change: update, move, speak };
}

/** @param {Game} game */
function tools(game) {
  const { help, keys } = families[game.family];
  const home = t("Back to the home page", "Retour à l’accueil");
  const host = homeworkOf(game.tournament) ?? state.tournament;
  const coached = game.tournament === null ? !game.daily : host?.coach;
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
    el("p", { class: "muted" }, help),
    el("p", { class: "muted keys" }, keys),
    !game.tournament && el("p", {}, el("a", { id: "to-home", href: "#home" }, home)),
  );
}

/** @param {Game} game */
function verdict(game) {
  return game.status === "resigned"
    ? (cutShort(game) ?? t("Game resigned", "Partie abandonnée"))
    : families[game.family].verdict(game);
}

/** @param {Game} game */
function standing(game) {
  const { id, rank, ranked, score } = game;
  const grade = state.grade?.id === id ? state.grade : null;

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
  const skill = grade && boardValue(grade.value, "skill");
  const text = grade
    ? t(
        `You are number ${grade.rank} by skill, with ${skill}.`,
        `Vous êtes nº ${grade.rank} au talent, avec ${skill}.`,
      )
    : rank && t(`You are number ${rank} by points.`, `Vous êtes nº ${rank} aux points.`);

  return [
    game.counted !== undefined &&
      el("p", { class: "muted" }, t("This game ", "Cette partie "), rankingNote(game), "."),
    text && el("p", { id: "standing" }, el("a", { href: "#boards" }, text)),
  ];
}

/** @param {Game} game */
function result(game) {
  const bound = game.daily || game.tournament !== null || currentTournament()?.state === "running";
  const practised = !game.ranked && game.counted === undefined;
  const again = once(() => play(game.rules, practised));
  const practise = once(() => play(game.rules, true));
  return el(
    "section",
    { id: "result", class: `card stack result ${game.status}`, "data-follow": true },
    el("h2", { tabindex: -1, "data-focus": true }, verdict(game)),
    families[game.family].reveal?.(game),
    el("p", { class: "score" }, points(game.score)),
    game.daily ? dailyEnd(game) : standing(game),
    el(
      "div",
      { class: "row spread" },
      !bound && button({ id: "again", class: "primary" }, again, t("Play again", "Rejouer")),
      !bound && game.counted !== undefined &&
        button({ id: "practise" }, practise, t("Practise", "S’entraîner")),
      game.reviewable &&
        button({ id: "review" }, () => go(`review=${game.id}`), t("Review", "Bilan")),
      button({ id: "other" }, () => update({ game: null }), t("Other games", "Autres jeux")),
    ),
  );
}

/** @param {Game} game */
export function gameView(game) {
  const playing = game.status === "playing";
  const [family, turn] = [families[game.family], turnOf(game)];
  const progress = family.progress(game, turn.rules);
  const note = !game.tournament && rankingNote(game);
  return el(
    "div",
    { id: `game-${game.id}`, class: "game", "aria-busy": state.moving },
    el(
      "header",
      {},
      title(rulesName(game.rules)),
      playing && el("p", { id: "progress", class: "muted" }, progress, note && ` · ${note}`),
      !playing && game.daily && el("p", { class: "muted" }, `${note}, ${dayInWords(game.daily)}`),
    ),
    !playing && result(game),
    family.view(game, turn),
    playing && tools(game),
  );
}

/** Leads back to the player's own game, which never comes back by itself. */
export function asideBanner() {
  const game = pausedGame() ?? state.aside;
  const name = game && rulesName(game.rules);

  return game && el(
    "section",
    { id: "aside", class: "felt round", "aria-label": name },
    el("p", {}, name, el("b", {}, t("Your game was set aside", "Votre partie a été mise de côté"))),
    button({ id: "take-up", class: "gold" }, once(takeUp), t("Go on", "Continuer")),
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
  const guarded = document.activeElement?.matches("[data-move=once]");
  if (again && ["Enter", " "].includes(key) && guarded) {
    event.preventDefault();
  }
  lastPress = { key, at };
}

/**
 * Lets the game in progress use a key.
 * @param {string} key
 * @returns {boolean} Whether it did.
 */
export function gameKey(key) {
  const { game } = state;
  return game?.status === "playing" && families[game.family].useKey(game, key, turnOf(game));
}
