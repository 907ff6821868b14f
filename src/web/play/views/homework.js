/** Homework as its student sees it: a list, a banner over its game, and its standings. */

import { button, once, title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { dueInWords, tournamentName } from "../../common/wording.js";
import { rulesName } from "../../games/games.js";
import { currentTournament } from "../entry.js";
import { goOnWith } from "../moves.js";
import { allHomework, homeworkOf, refreshOffers } from "../offers.js";
import { quoted, request } from "../request.js";
import { go, state, update } from "../state.js";
import { standingsCard } from "./standings.js";

/** @typedef {import("../../common/protocol.js").Offer} Offer */

/**
 * @param {"join" | "retry"} verb
 * @param {Offer} homework
 */
async function takeUp(verb, { id }) {
  if (await request("tournament", `${verb} ${id}`)) {
    await refreshOffers();
    await goOnWith(id);
  }
}

/** What keeps the screen from homework for now, if anything does. */
function hindrance() {
  const [lesson, { table }] = [currentTournament(), state];
  if (lesson && lesson.state !== "open" && lesson.games_left > 0) {
    return t("After the tournament", "Après le tournoi");
  }
  const seated = table && table.state !== "ended" && table.you !== null;
  return seated && t("Once you leave your table", "Quand vous aurez quitté votre table");
}

/** @param {Offer} homework */
function nextStep(homework) {
  const { id, joined, games_left: left, can_retry: canRetry } = homework;
  const verb = canRetry ? "retry" : "join";
  const start = joined ? t("Go on", "Continuer") : t("Start", "Commencer");
  const text = canRetry ? t("Try again", "Réessayer") : start;
  const label = `${text}, ${tournamentName(homework)}`;
  const style = { id: `${verb}-${id}`, class: "gold", "aria-label": label };
  const wait = homework.state === "paused" ? t("Paused", "En pause") : hindrance();
  const step = wait ? el("i", {}, wait) : button(style, once(() => takeUp(verb, homework)), text);
  return (canRetry || left > 0) && step;
}

/** @param {{attempt?: number, attempts: number}} tournament */
export function attemptInWords({ attempt, attempts }) {
  const n = attempt || 1;
  return attempts > 1 && t(`attempt ${n} of ${attempts}`, `essai ${n} sur ${attempts}`);
}

/** @param {Offer} homework */
function progress(homework) {
  const { id, games, games_left: left } = homework;
  const { game } = state;
  const between = left > 0
    ? `${count(left, "game", "partie")} ${t("to play", "à jouer")}`
    : t("Finished", "Terminé");
  const stage = game?.tournament === id && game.status === "playing"
    ? t(`Game ${game.number} of ${games}`, `Partie ${game.number} sur ${games}`)
    : between;
  return [stage, attemptInWords(homework)].filter(Boolean).join(" · ");
}

/** @param {Offer} homework */
function item(homework) {
  const { id, rules, due, joined, can_retry: canRetry } = homework;
  const standings = t("Standings", "Résultats");
  const label = `${standings}, ${tournamentName(homework)}`;
  return el(
    "li",
    { id: `homework-${id}` },
    el(
      "div",
      {},
      el("h3", {}, el("bdi", {}, tournamentName(homework))),
      el("p", {}, homework.late && t("Late try · ", "Essai tardif · "), dueInWords(due ?? "")),
      el("p", { class: "muted" }, `${rulesName(rules)} · ${progress(homework)}`),
      canRetry &&
        el("p", { class: "muted" }, t("Your best attempt counts.", "Le meilleur essai compte.")),
    ),
    el(
      "div",
      { class: "row" },
      nextStep(homework),
      joined && el("a", { href: `#homework=${id}`, "aria-label": label }, standings),
    ),
  );
}

/** @param {Offer} homework */
function removal(homework) {
  return el("li", { id: `removed-${homework.id}` }, el("div", {},
    el("h3", {}, el("bdi", {}, tournamentName(homework))),
    el("p", {}, t("The admin has removed you: your games do not count.",
      "L’administrateur a annulé votre inscription : vos parties ne comptent pas."))));
}

export function homeworkCard() {
  const all = [...allHomework().map(item), ...state.removals.filter(({ due }) => due).map(removal)];
  return all.length > 0 && el(
    "section",
    { id: "homework", class: "card" },
    el("h2", {}, t("Your homework", "Vos devoirs")),
    el("ul", { class: "offers" }, all),
  );
}

/** For the top of a game that belongs to homework. */
export function homeworkBanner() {
  const homework = homeworkOf(state.game?.tournament);
  if (!homework) {
    return null;
  }
  const later = t("Finish later", "Finir plus tard");
  return el(
    "section",
    { id: "assignment", class: "felt round", "aria-label": t("Homework", "Devoir") },
    el(
      "p",
      {},
      el("bdi", {}, tournamentName(homework)),
      el("b", {}, progress(homework)),
      el("small", {}, dueInWords(homework.due ?? "")),
    ),
    state.game?.status === "playing"
      ? button({ id: "later" }, () => update({ game: null }), later)
      : nextStep(homework),
  );
}

export async function loadResults() {
  const line = `standings ${quoted(state.subject)}`;
  update({ results: await request("tournament", line, "results") });
}

export function resultsView() {
  const results = state.results?.id === state.subject.toUpperCase() ? state.results : null;
  return el(
    "div",
    { id: "homework-results", class: "stack narrow" },
    title(results ? tournamentName(results) : t("Homework", "Devoir")),
    results ? standingsCard(results) : el("p", { class: "problem" }, state.problems.results),
    button({ id: "back" }, () => go("tournament"), t("Back to homework", "Retour aux devoirs")),
  );
}
