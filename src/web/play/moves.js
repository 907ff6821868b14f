/** Starts games, sends moves, and takes in the positions that the server answers with. */

import { confirmed } from "../common/dialog.js";
import { refreshTournament } from "./entry.js";
import { t } from "../common/lang.js";
import { digitsOf } from "../common/pieces.js";
import { ask, request } from "./request.js";
import { go, notify, speak, state, update } from "./state.js";
import { marksInWords, points } from "../common/wording.js";

/** @typedef {import("../common/protocol.js").Game} Game */

/** @param {Game} game */
function positionInWords(game) {
  if (game.family === "mastermind") {
    const last = game.guesses.at(-1);
    return last ? `${digitsOf(last.code).join(" ")}, ${marksInWords(last)}.` : "";
  }
  const { turn, dice, rerolls, score } = game;
  return t(
    `Dice: ${dice.join(", ")}. Re-rolls left: ${rerolls}. Turn ${turn}, ${points(score)}.`,
    `Dés : ${dice.join(", ")}. Relances restantes : ${rerolls}. Tour ${turn}, ${points(score)}.`,
  );
}

/**
 * What changes with a move, and with nothing else.
 * @param {Game | null} game
 */
function progressOf(game) {
  const moves = game?.family === "yams" ? [game.turn, game.rerolls] : [game?.guesses.length];
  return [game?.id, game?.status, ...moves].join();
}

/**
 * Shows a position. If it is the one on screen, what the player was preparing stays.
 * @param {Game} game
 */
function adopt(game) {
  const before = state.game;
  if (progressOf(game) === progressOf(before)) {
    update({ game });
    return;
  }
  const ahead = before?.id === game.id && game.status === "playing" ? state.ahead : [];
  if (game.family === "mastermind") {
    const draft = Array.from({ length: game.pegs }, (_, i) => ahead[i] ?? 0);
    update({ game, hint: null, draft, ahead: [] });
  } else {
    const sameGame = before?.family === "yams" && before.id === game.id;
    const sameTurn = sameGame && before.turn === game.turn;
    const over = game.status !== "playing";
    const held = game.dice.map((_, i) => sameTurn && !over && Boolean(state.held[i]));
    const throws = held.map((kept, i) => (state.throws[i] ?? 0) + (kept || over ? 0 : 1));
    ahead.forEach((place) => (held[place - 1] = !held[place - 1]));
    update({ game, hint: null, held, throws, ahead: [] });
  }
  speak(game.status === "playing" ? positionInWords(game) : "");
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
  return game !== null;
}

/** @param {string} rules */
export async function play(rules) {
  if (await move(`play ${rules}`)) {
    go("play");
  }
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
  let reply = await ask("show");
  if (shown?.status === "playing" && reply?.type === "error") {
    reply = await ask(`replay ${shown.id}`);
    if (reply?.type === "error") {
      dropGame(shown);
    }
  } else if (shown && !state.player && reply?.type === "error") {
    /* A guest's result offers a place on the board, for which the server must still have it. */
    const past = await ask("history");
    if (past?.type === "history" && past.rows.length === 0) {
      dropGame(shown);
    }
  }
  if (reply?.type === "game") {
    adopt(reply);
  }
}

export async function resign() {
  const question = t("Resign this game?", "Abandonner cette partie ?");
  const consequence = t(
    "It will end now, and count as it stands.",
    "Elle se terminera aussitôt et comptera telle quelle.",
  );
  const id = state.game?.id;
  const sure = await confirmed(question, consequence, t("Resign", "Abandonner"));
  if (sure && state.game?.id === id) {
    await move("resign");
  }
}

/**
 * The draft or the held dice that make a hinted move ready to play.
 * @param {string} line
 */
function prepared(line) {
  const digits = digitsOf(line);
  if (line.startsWith("guess")) {
    return { draft: digits };
  }
  return { held: state.held.map((_, i) => digits.length > 0 && !digits.includes(i + 1)) };
}

export async function askHint() {
  const question = t("Ask the coach?", "Demander un indice ?");
  const consequence = t(
    "After a hint, this game no longer counts on the boards.",
    "Après un indice, cette partie ne compte plus pour le classement.",
  );
  const verb = t("Show the hint", "Voir l’indice");
  if (state.game?.ranked && !(await confirmed(question, consequence, verb))) {
    return;
  }
  const asked = progressOf(state.game);
  const hint = await request("hint", "hint");
  await refreshGame();
  if (hint && asked === progressOf(state.game)) {
    update({ hint, ...prepared(hint.move) });
  }
}
