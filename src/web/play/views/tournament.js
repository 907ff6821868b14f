/** A tournament as its player sees it: a banner over the game, and the standings. */

import { button, once, title, wordForm } from "../../common/controls.js";
import { confirmed } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { tournamentName } from "../../common/wording.js";
import {
  command, cupBeside, currentTournament, isAwaited, isHeld, join, retry, secondsLeft,
} from "../entry.js";
import { play, refreshGame } from "../moves.js";
import { lessonsToJoin } from "../offers.js";
import { go, state } from "../state.js";
import { cupCards, cupSituation, newCupCard, startButton } from "./cup.js";
import { attemptInWords, homeworkCard } from "./homework.js";
import { nameNeededView } from "./invitation.js";
import { standingsCard } from "./standings.js";

/** @typedef {import("../../common/protocol.js").Tournament} Tournament */

const JOIN_FORM = {
  id: "tournament-id",
  heading: t("Join a tournament", "Rejoindre un tournoi"),
  help: t(
    "Its id is on the screen in the room, or the organizer can give it to you.",
    "Son identifiant est projeté dans la salle ; sinon, demandez-le à l’organisateur.",
  ),
  label: t("Tournament id", "Identifiant"),
  verb: t("Join", "Rejoindre"),
};

/** @param {Tournament} tournament */
async function confirmLeaving({ id }) {
  const question = t("Leave the tournament?", "Quitter le tournoi ?");
  const consequence = t(
    "A tournament game in progress is resigned. Your results stay.",
    "Une partie de tournoi en cours sera abandonnée. Vos résultats sont conservés.",
  );
  if (await confirmed(question, consequence, t("Leave", "Quitter"))) {
    await command(`leave ${id}`);
    await refreshGame();
  }
}

/** @param {Tournament} tournament */
function isBeingPlayed({ id }) {
  return state.game?.tournament === id && state.game.status === "playing";
}

/**
 * What stopped the player, other than finishing or leaving: its name, and what follows from it.
 * @param {Tournament} tournament
 * @returns {[string, string] | null}
 */
function stop({ id, you, seated, seconds_left: seconds, state: stage }) {
  const counts = t(
    "A game left unfinished counts as it stood.",
    "Une partie inachevée compte telle quelle.",
  );
  if (!you) {
    return [
      t("The admin has removed you", "L’administrateur a annulé votre inscription"),
      t(
        "Your games in this tournament have stopped, and do not count.",
        "Vos parties de ce tournoi sont arrêtées, et ne comptent pas.",
      ),
    ];
  }
  if (seated && seconds === 0) {
    const others = t("Others may have more time.", "D’autres peuvent avoir plus de temps.");
    return [t("Your time is up", "Votre temps est écoulé"), `${counts} ${others}`];
  }
  const cutShort = stage === "ended" && state.stoppedIn === id;
  return cutShort ? [t("It is over", "C’est terminé"), counts] : null;
}

/** @param {Tournament} tournament */
function situation(tournament) {
  const { games, games_left: left, seated } = tournament;
  const between =
    left > 0
      ? `${count(left, "game", "partie")} ${t("to play", "à jouer")}`
      : t("You have finished", "Vous avez terminé");
  const running = isBeingPlayed(tournament)
    ? t(`Game ${state.game?.number} of ${games}`, `Partie ${state.game?.number} sur ${games}`)
    : between;
  if (!seated && tournament.state !== "ended") {
    return t("You are no longer in it", "Vous n’y participez plus");
  }
  return {
    open: t("Waiting for the start", "En attente du départ"),
    running: tournament.pairing
      ? cupSituation(tournament)
      : [running, attemptInWords(tournament)].filter(Boolean).join(" · "),
    paused: t("Paused", "En pause"),
    ended: t("It is over", "C’est terminé"),
  }[tournament.state];
}

/** @param {Tournament} tournament */
function clock(tournament) {
  const seconds = secondsLeft();
  if (seconds === null || !tournament.seated) {
    return null;
  }
  return el(
    "span",
    { id: "clock", class: seconds <= 60 ? "urgent" : "", role: "timer" },
    el("span", { class: "unseen" }, t("Time left: ", "Temps restant : ")),
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
}

/** @param {Tournament} tournament */
function nextStep(tournament) {
  const { games, games_left: left, rules, seated } = tournament;
  const style = { id: "next", class: "gold" };
  if (isBeingPlayed(tournament)) {
    return state.view !== "play" && button(style, () => go("play"), t("Go on", "Continuer"));
  }
  if (seated && tournament.state === "running" && left > 0) {
    const n = games - left + 1;
    return button(style, once(() => play(rules)), t(`Play game ${n}`, `Jouer la partie ${n}`));
  }
  if (seated && tournament.state === "running" && tournament.can_retry) {
    const again = async () => (await retry(tournament.id)) && play(rules);
    return button({ id: "retry", class: "gold" }, once(again), t("Try again", "Réessayer"));
  }
  const standings = t("Standings", "Résultats");
  const away = state.view === "play" || state.view === "watch";
  return startButton(tournament) || (away && button(style, () => go("tournament"), standings));
}

/** @param {Tournament} tournament */
function banner(tournament) {
  const [cause, effect] = stop(tournament) ?? [];
  const awaited = isAwaited();
  return el(
    "section",
    { id: "round", class: "felt round", "aria-label": t("Tournament", "Tournoi") },
    awaited && el("p", { id: "started", role: "alert" }, t("It has started!", "C’est parti !")),
    el(
      "p",
      {},
      state.view !== "tournament" && el("bdi", {}, tournamentName(tournament)),
      el("b", { id: "situation" }, cause ?? situation(tournament)),
    ),
    clock(tournament),
    effect && el("p", { id: "stop", role: "status" }, effect),
    nextStep(tournament),
  );
}

/** @param {import("../../common/protocol.js").Offer} lesson */
function lessonOffer(lesson) {
  const enter = async () => (await join(lesson.id)) ?? go("tournament");
  return el(
    "section",
    { id: `offer-${lesson.id}`, class: "felt round", "aria-label": tournamentName(lesson) },
    el(
      "p",
      { role: "status" },
      el("bdi", {}, tournamentName(lesson)),
      el("b", {}, t("This tournament is open to you", "Ce tournoi vous est ouvert")),
    ),
    button({ id: `join-${lesson.id}`, class: "gold" }, once(enter), JOIN_FORM.verb),
  );
}

/** The lessons that the player could join, unless they have one to finish. */
export function lessonOffers() {
  return isHeld() ? [] : lessonsToJoin().map(lessonOffer);
}

/** For the top of the game's view, while a tournament concerns the player. */
export function tournamentBanner() {
  const { tournament, game, table } = state;
  if (table?.cup && table.cup === tournament?.id) {
    return cupBeside() || tournament.state === "paused" ? banner(tournament) : null;
  }
  const removed = tournament?.you === null && tournament.state !== "ended";
  const last = game ? game.tournament : state.stoppedIn;
  const concerned = currentTournament() !== null || removed || last === tournament?.id;
  return tournament && concerned ? banner(tournament) : null;
}

/** @param {Tournament} tournament */
function departure(tournament) {
  const [stage, leave] = [tournament.state, () => confirmLeaving(tournament)];
  return el(
    "div",
    { class: "row" },
    stage === "open" && button({ id: "practise" }, () => go("play"), t("Practise", "S’entraîner")),
    button({ id: "leave", class: "quiet" }, leave, t("Leave", "Quitter le tournoi")),
  );
}

export function tournamentView() {
  const { tournament, player } = state;
  if (!player) {
    return nameNeededView();
  }
  const [current, offers, homework] = [currentTournament(), lessonOffers(), homeworkCard()];
  const name = tournament && tournamentName(tournament);
  const alone = offers.length === 0 && !homework;
  const own = tournament && el("div", { id: "own", class: "stack" },
    !alone && el("h2", {}, el("bdi", {}, name)),
    banner(tournament), tournament.pairing ? cupCards(tournament) : standingsCard(tournament),
    current && departure(current));
  return el(
    "div",
    { id: "contest", class: "stack narrow" },
    title((alone && name) || t("Tournaments", "Tournois")),
    offers,
    current ? [own, homework] : [homework, own],
    !isHeld() && wordForm(JOIN_FORM, state.problems, (id) => join(id, JOIN_FORM.id)),
    !current && newCupCard(),
  );
}
