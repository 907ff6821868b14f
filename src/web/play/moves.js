/** Starts games, sends moves, and takes in the positions that the server answers with. */

import { confirmed, showDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { points } from "../common/wording.js";
import { families } from "../games/games.js";
import { refreshTournament } from "./entry.js";
import { savedFarewell } from "./memory.js";
import { homeworkOf } from "./offers.js";
import { ask, request } from "./request.js";
import { go, notify, speak, state, update } from "./state.js";

/** @typedef {import("../common/protocol.js").Game} Game */

/**
 * What changes with a move, and with nothing else.
 * @param {Game | null} game
 */
function progressOf(game) {
  return game && [game.id, game.status, families[game.family].stage(game)].join();
}

/**
 * Shows a position. If it is the one on screen, what the player was preparing stays.
 * @param {Game} game
 */
function adopt(game) {
  const before = state.game;
  state.aside = game.status === "playing" ? null : state.aside;
  if (game.table) {
    update({ game: null }); /* It is shown with its table. */
    return;
  }
  if (progressOf(game) === progressOf(before)) {
    update({ game });
    return;
  }
  const family = families[game.family];
  const playing = game.status === "playing";
  const last = before?.id === game.id ? { game: before, draft: state.draft } : undefined;
  const draft = family.newDraft(game, last && playing ? state.ahead : [], last);
  update({ game, hint: null, draft, ahead: [] });
  speak(playing ? family.positionInWords(game) : "");
}

/**
 * Asks what is in progress, and takes nothing up: a game that was set aside waits to be asked for.
 * @returns {Promise<Game | null | undefined>} The current game; undefined if there was no answer.
 */
async function peek() {
  const reply = await ask("show peek=on");
  const game = reply?.type === "game" ? reply : null;

  update({ aside: game?.aside && !game.tournament ? game : null });
  return reply ? (game?.aside ? null : game) : undefined;
}

/**
 * Sends a line that leads to a new position.
 * @param {string} line
 * @returns {Promise<boolean>} Whether it did.
 */
export async function move(line) {
  if (state.moving || state.link !== "up") {
    return false;
  }
  update({ moving: true, ahead: [] });
  const player = state.player?.code;
  const game = await request("game", line);
  if (game?.tournament && game.status !== "playing") {
    await refreshTournament();
  }
  state.moving = false;
  if (game && player === state.player?.code) {
    adopt(game);
  } else {
    update();
  }
  if (!game || (game.tournament && game.status !== "playing")) {
    await peek();
  }
  return game !== null;
}

/** @param {string} line One that brings a game to the screen. */
async function bringUp(line) {
  if (await move(line)) {
    if (state.table?.state === "ended") {
      savedFarewell.write({ id: state.table.id });
      update({ table: null, latest: null });
    }
    go("play");
  }
}

/** The player's own game, if they have left it in progress to look at the home page. */
export function pausedGame() {
  const { game, view } = state;
  return view === "home" && game?.status === "playing" && !game.tournament ? game : null;
}

/** @param {string} line One that starts a game, in place of any that is paused. */
async function begin(line) {
  const game = pausedGame();
  const question = t("Resign the game in progress?", "Abandonner la partie en cours ?");
  const consequence = t(
    "To start another, you must end it. It will count as it stands.",
    "Pour en commencer une autre, il faut y mettre fin. Elle comptera telle quelle.",
  );
  const sure = game && (await confirmed(question, consequence, t("Resign", "Abandonner")));
  if (!game || (sure && state.game?.id === game.id && (await move("resign")))) {
    await bringUp(line);
  }
}

/**
 * @param {string} rules
 * @param {boolean} [practice]
 */
export function play(rules, practice = false) {
  return begin(`play ${rules}${practice ? " practice=on" : ""}`);
}

/** @param {string} rules */
export function playDaily(rules) {
  return begin(`daily ${rules}`);
}

/** @param {string} rules Today's game of these was begun: this goes on with it, or shows its end. */
export async function showDaily(rules) {
  const rows = (await request("history", "history"))?.rows ?? [];
  const game = rows.find((row) => row.rules === rules && row.daily === state.daily?.day);
  if (pausedGame() || (!game && state.aside)) {
    await takeUp();
  } else if (game) {
    await bringUp(`replay ${game.id}`);
  } else {
    go("history");
  }
}

/** A guest's last game comes along with a new name, and then has a rank. */
export async function refreshRank() {
  const { game, player } = state;
  const due = player && game?.ranked && game.status !== "playing";
  const top = due && (await ask(`top ${game.rules} total`));
  if (top && top.type === "top" && top.you && state.game?.id === game.id) {
    update({ game: { ...game, rank: top.you.rank } });
  }
}

/** A tournament's start or end may close or open the review of the finished game on screen. */
export async function refreshReviewable() {
  const { game } = state;
  const reply = game && (await ask(`replay ${game.id}`));
  if (game && reply && state.game === game) {
    update({ game: { ...game, reviewable: reply.type === "game" && reply.reviewable } });
  }
}

export function takeUp() {
  return bringUp("show");
}

/** @param {string} id A tournament's. Its game may be the current one, though off the screen. */
export async function goOnWith(id) {
  await bringUp((await peek())?.tournament === id ? "show" : `play tournament=${id}`);
}

/**
 * Takes off the screen a game that the server will not show.
 * @param {Game} game
 */
function dropGame(game) {
  update({ game: null, stoppedIn: game.tournament ?? "" });
  if (!state.player) {
    notify(
      t(
        "Your game was lost with the connection. Take a name, and the next ones will be kept.",
        "Votre partie a été perdue avec la connexion. Prenez un pseudo : " +
          "les suivantes seront gardées.",
      ),
    );
  }
}

/** Asks for the game in progress. If the one on screen ended unseen, shows how it did. */
export async function refreshGame() {
  const shown = state.game;
  const current = await peek();

  if (current) {
    adopt(current);
  } else if (current === null && shown?.status === "playing") {
    const end = await ask(`replay ${shown.id}`);

    if (end?.type === "game") {
      adopt(end);
    } else if (end) {
      dropGame(shown);
    }
  } else if (current === null && shown && !state.player) {
    /* A guest's result offers a place on the board, for which the server must still have it. */
    const past = await ask("history");

    if (past?.type === "history" && past.rows.length === 0) {
      dropGame(shown);
    }
  }
}

export async function resign() {
  const question = t("Resign this game?", "Abandonner cette partie ?");
  const consequence = t(
    "It will end now, and count as it stands.",
    "Elle se terminera aussitôt et comptera telle quelle.",
  );
  const instead = t(
    " It is homework: to keep it for another time, choose “Finish later” instead.",
    " C’est un devoir : pour la reprendre une autre fois, choisissez plutôt « Finir plus tard ».",
  );
  const id = state.game?.id;
  const warning = consequence + (homeworkOf(state.game?.tournament) ? instead : "");
  const sure = await confirmed(question, warning, t("Resign", "Abandonner"));
  if (sure && state.game?.id === id) {
    await move("resign");
  }
}

/** @param {Game} game A ranked one. */
function acceptsHint({ score }) {
  const consequence = t(
    `This game is ranked. With a hint it counts as it stands, with ${points(score)}, ` +
      "as if you resigned now. You can still finish it.",
    `Cette partie est classée. Avec un indice, elle comptera telle quelle, ` +
      `pour ${points(score)}, comme si vous abandonniez. Vous pourrez encore la finir.`,
  );
  const offer = t(
    "For free hints, choose “Practise” for your next game.",
    "Pour des indices libres, choisissez « S’entraîner » à la prochaine partie.",
  );

  return showDialog(
    t("Ask the coach?", "Demander un indice ?"),
    [el("p", {}, consequence), el("p", { class: "muted" }, offer)],
    t("Show the hint", "Voir l’indice"),
    t("Cancel", "Annuler"),
  );
}

export async function askHint() {
  const { game } = state;

  if (game?.ranked && !((await acceptsHint(game)) && state.game?.id === game.id)) {
    return;
  }
  const asked = progressOf(state.game);
  const hint = await request("hint", "hint");
  await refreshGame();
  if (hint && state.game && asked === progressOf(state.game)) {
    update({ hint, draft: families[state.game.family].hintedDraft(hint.move, state.draft) });
  }
}
