/** Tells what changed at a table: in words, and by replaying the house's turns, which take the server
 * no time, at a pace that one can follow. */

import { t } from "../common/lang.js";
import { familyOf } from "../games/games.js";
import { speak, state, update } from "./state.js";

/** @typedef {import("../common/table.js").Table} Table */
/** @typedef {import("../common/table.js").Seat} Seat */

const FRAME_MS = 1100;

/** The player's clock runs meanwhile, and a replay may take this much of it. */
const SHARE_OF_CLOCK = 0.2;

let timer = 0;

/** @param {Table} table */
export function ownSeat({ seats, you }) {
  return you === null ? undefined : seats[you];
}

/** @param {Table} table */
export function isMyTurn(table) {
  const name = ownSeat(table)?.name ?? "";
  return table.state === "running" && !table.adjourned && table.waiting_for.includes(name);
}

/** @param {Table} table */
export function outcome(table) {
  const winners = table.seats.filter((seat) => seat.rank === 1);
  const names = winners.map((seat) => seat.name).join(", ");
  if (table.closed) {
    return {
      expired: t("Nobody came in time", "Personne n’est venu à temps"),
      admin: t("The admin has closed this table", "L’administrateur a fermé cette table"),
      declined: t("The invitation was declined", "L’invitation a été déclinée"),
      deserted: t("Everyone has left", "Tout le monde est parti"),
    }[table.closed];
  }
  if (winners.length !== 1) {
    return t(`A draw: ${names}`, `Égalité : ${names}`);
  }
  return winners[0] === ownSeat(table)
    ? t("You win!", "Vous avez gagné !")
    : t(`${names} wins`, `${names} l’emporte`);
}

/**
 * Who or what the table is waiting for.
 * @param {Table} table
 */
export function situation(table) {
  const names = table.waiting_for.join(", ");
  if (table.state === "open") {
    return t("Waiting for players", "En attente de joueurs");
  }
  if (table.state === "ended") {
    return outcome(table);
  }
  if (table.adjourned) {
    return table.cup
      ? t("The cup is paused", "La coupe est en pause")
      : t("Adjourned for a tournament", "Partie ajournée pour un tournoi");
  }
  if (isMyTurn(table)) {
    return ownSeat(table)?.game
      ? t("Your turn", "À vous de jouer")
      : t("Choose your rival’s code", "Choisissez le code adverse");
  }
  return table.style === "turns"
    ? t(`${names} is playing`, `${names} joue`)
    : t(`Waiting for ${names}`, `On attend ${names}`);
}

/** @param {Seat} seat One whose game was cut short. */
function exit({ name, game, left, rank }) {
  if (game?.timed_out) {
    return t(
      `${name} is out: time ran out twice in a row.`,
      `${name} ne joue plus : temps écoulé deux fois de suite.`,
    );
  }
  if (game?.stopped) {
    return t(`${name} is out: stopped by the admin.`, `${name} ne joue plus : arrêt par l’admin.`);
  }
  if (rank === 1) {
    return "";
  }
  return left ? departure(name) : t(`${name} has resigned.`, `${name} a abandonné.`);
}

/** @param {string} name */
function departure(name) {
  return t(`${name} has left the table.`, `${name} a quitté la table.`);
}

/**
 * The warning that stays on screen until that player moves.
 * @param {Table} table
 * @param {Seat} seat
 */
export function lastChance(table, seat) {
  const whom = seat === ownSeat(table) ? t("you", "vous") : seat.name;
  return t(
    `Time ran out, so the clock played for ${whom}. A second time in a row puts a player out.`,
    `Temps écoulé : la pendule a joué pour ${whom}. Deux fois de suite, c’est l’élimination.`,
  );
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {Seat | undefined} old
 */
function change(table, seat, old) {
  const [{ name, game }, family] = [seat, familyOf(table.rules)];
  if (!old) {
    return t(`${name} sits down.`, `${name} prend place.`);
  }
  if (game?.status === "resigned" && old.game?.status !== "resigned") {
    return exit(seat);
  }
  if (game && old.game && family.stage(game) !== family.stage(old.game)) {
    const own = seat === ownSeat(table) && game.status === "playing" && isMyTurn(table);
    const midway = own && family.table.turnsPlayed(game) === family.table.turnsPlayed(old.game);
    const words = midway ? "" : family.table.moveInWords(seat, old.game);
    const clocked = seat.clock_turns > old.clock_turns || seat.last_chance;
    const author = t("Played by the clock.", "Coup joué par la pendule.");
    return words && clocked ? `${words} ${author}` : words;
  }
  if (seat.left && !old.left) {
    return departure(name);
  }
  if (seat.here !== old.here) {
    return seat.here
      ? t(`${name} is back.`, `${name} est de retour.`)
      : t(`${name} has lost the connection.`, `${name} a perdu la connexion.`);
  }
  return "";
}

/**
 * What has become of the wishes for a rematch that are no more.
 * @param {Table | null} before
 * @param {Table} table
 */
function lapses(before, table) {
  const names = table.next ? [] : (before?.rematch ?? []);
  return names.filter((name) => !table.rematch.includes(name)).map((name) =>
    name === ownSeat(table)?.name
      ? t("Your request for a rematch has lapsed.", "Votre demande de revanche est annulée.")
      : t(`${name} no longer asks for a rematch.`, `${name} ne demande plus la revanche.`),
  );
}

/**
 * One frame for each throw of a seat's turn, and one for the box.
 * @param {Table} table
 * @param {Seat} seat
 * @param {Seat["game"]} old
 * @returns {import("./state.js").Frame[]}
 */
function framesOf(table, seat, old) {
  const { turnsPlayed, moveInWords } = familyOf(table.rules).table;
  if (!seat.game || turnsPlayed(seat.game) <= (old ? turnsPlayed(old) : 0)) {
    return [];
  }
  const { name, last_turn: plays } = seat;
  const first = { name, game: old, words: "" };
  const throws = plays.map((_, i) => ({ ...first, plays: plays.slice(0, i + 1) }));
  return [...throws, { name, game: seat.game, plays, words: moveInWords(seat, old) }];
}

/**
 * @param {Seat} seat
 * @param {Table} table
 */
function isReplayed(seat, table) {
  return seat.house !== null && table.style === "turns" && !document.hidden;
}

/**
 * @param {Table | null} before
 * @param {Table} table
 */
function newFrames(before, table) {
  const { seats } = table;
  const person = seats.findIndex((seat) => !seat.house);
  const order = [...seats.slice(person), ...seats.slice(0, person)];
  return order
    .filter((seat) => isReplayed(seat, table) && (before || table.round === 1))
    .flatMap((seat) => framesOf(table, seat, before?.seats[seats.indexOf(seat)]?.game ?? null));
}

/** @param {Table} table */
function cue(table) {
  const game = isMyTurn(table) && ownSeat(table)?.game;
  const position = game && familyOf(table.rules).table.cue?.(game);
  return [`${situation(table)}.`, position].filter(Boolean).join(" ");
}

/** Ends the replay at once. */
export function skipReplay() {
  const words = state.replay.map((frame) => frame.words).filter(Boolean);
  clearTimeout(timer);
  update({ replay: [], news: words.at(-1) ?? state.news });
  speak(state.table ? [...words, cue(state.table)].join(" ") : "");
}

/** @param {number} pace */
function playFrame(pace) {
  timer = setTimeout(() => {
    if (state.replay.length <= 1) {
      skipReplay();
      return;
    }
    const replay = state.replay.slice(1);
    update({ replay, news: replay[0].words || state.news });
    if (replay.length > 1 && replay[0].words) {
      speak(replay[0].words);
    }
    playFrame(pace);
  }, pace);
}

/**
 * @param {Table | null} before Null if it was another table, or none.
 * @param {Table} table
 */
export function narrate(before, table) {
  const frames = newFrames(before, table);
  const told = before ? table.seats.filter((seat) => !isReplayed(seat, table)) : [];
  const words = told
    .map((seat) => change(table, seat, before?.seats.find(({ name }) => name === seat.name)))
    .concat(lapses(before, table))
    .filter(Boolean);
  const struck = table.seats.filter((s, i) => s.last_chance && !before?.seats[i]?.last_chance);
  state.news = words.at(-1) ?? (before ? state.news : "");
  state.replay = [...(before ? state.replay : []), ...frames];
  if (frames.length > 0) {
    clearTimeout(timer);
    playFrame(Math.min(FRAME_MS, (table.clock * 1000 * SHARE_OF_CLOCK) / state.replay.length));
  }
  const moved = !before || cue(before) !== cue(table) || before.round !== table.round;
  const seconds = table.seconds_left;
  const hurry = table.hurry && isMyTurn(table);
  const speech = [
    ...words,
    ...struck.map((seat) => lastChance(table, seat)),
    moved && state.replay.length === 0 && cue(table),
    hurry && t(`Seconds left: ${seconds}.`, `Secondes restantes : ${seconds}.`),
  ].filter(Boolean);
  if (speech.length > 0) {
    speak(speech.join(" "));
  }
}
