/** A cup as its player sees it: where it stands, its round's tables, and how to open one. */

import { button, once, rankingTable, select, valueOf } from "../../common/controls.js";
import {
  isUnderWay, laureates, matchCard, matchesOf, PAIRINGS, roundName,
} from "../../common/cup.js";
import { el } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { tournamentName } from "../../common/wording.js";
import { rulesName } from "../../games/games.js";
import { command } from "../entry.js";
import { go, state } from "../state.js";
import { linkCard } from "./table-room.js";

/** @typedef {import("../../common/protocol.js").Tournament} Tournament */

const WELCOME = t(
  "Keep this page open: each round will seat you by itself.",
  "Gardez cette page ouverte : chaque ronde vous placera d’office.",
);

/** @param {Tournament} cup */
function facts({ rules, pairing = "swiss", players }) {
  return [rulesName(rules), PAIRINGS[pairing], count(players, "player", "joueur")].join(" · ");
}

/** @param {Tournament} cup */
export function cupSituation(cup) {
  const own = matchesOf(cup).find(({ names }) => names.includes(cup.you?.name ?? ""));
  if (cup.out) {
    return t("You are out, and may watch the rest", "Vous sortez, et pouvez regarder la suite");
  }
  if (cup.break_left !== null) {
    return t("Coming next: ", "À suivre : ") + roundName(cup, cup.round + 1);
  }
  const rest = own
    ? own.names.length < 2 && t("you have a bye", "vous passez sans jouer")
    : t("you play from the next one", "vous jouerez à la suivante");
  return [roundName(cup), rest].filter(Boolean).join(t(": ", " : "));
}

/**
 * For whoever opened it, while it waits.
 * @param {Tournament} cup
 */
export function startButton({ owner, state: stage }) {
  const verb = stage === "open" ? t("Start", "Commencer") : t("Resume", "Reprendre");
  return owner === state.player?.name && (stage === "open" || stage === "paused") &&
    button({ id: "start-cup", class: "gold" }, once(() => command("start")), verb);
}

/** @param {import("../../common/cup.js").Match} match */
function watchButton(match) {
  const own = match.names.includes(state.player?.name ?? "");
  const verb = own ? t("Play", "Jouer") : t("Watch", "Regarder");
  const label = [verb, ...match.names].join(", ");
  return isUnderWay(match) && !(state.view === "watch" && state.subject === match.table) &&
    button({ id: `watch-${match.table}`, "aria-label": label },
      () => go(`watch=${match.table}`), verb);
}

/**
 * The tables under way come first.
 * @param {Tournament} cup
 */
export function roundCard(cup) {
  const matches = matchesOf(cup).sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)));
  return el("section", { id: "matches", class: "card stack" },
    el("h2", {}, roundName(cup)),
    el("ul", { class: "matches" }, matches.map((match) => matchCard(match, watchButton(match)))));
}

/** @param {Tournament} cup */
export function cupCards(cup) {
  const about = el("p", { class: "muted" }, facts(cup));
  if (cup.round === 0) {
    const open = cup.state === "open";
    const names = el("ul", { class: "chairs" },
      cup.arrived?.map((name) => el("li", {}, el("bdi", {}, name))));
    return [
      el("section", { id: "entrants", class: "card stack" }, about,
        open && [el("p", {}, WELCOME), names]),
      open && cup.owner !== null && linkCard(cup),
    ];
  }
  const swiss = cup.pairing === "swiss";
  const columns = [
    { text: t("Rank", "Rang") },
    { text: t("Name", "Pseudo") },
    { text: swiss ? "Points" : t("Rounds won", "Rondes gagnées"), numeric: true },
    ...(swiss ? [{ text: t("Tiebreak", "Départage"), numeric: true }] : []),
  ];
  const standings = el("section", { id: "standings", class: "card stack" }, about,
    laureates(cup, "awards"),
    rankingTable(cup, columns, ({ points = 0, tiebreak = 0 }) =>
      (swiss ? [number(points, 1), number(tiebreak, 1)] : [points])));
  return cup.state === "ended" ? [standings, roundCard(cup)] : [roundCard(cup), standings];
}

/**
 * One that the lobby lists.
 * @param {Tournament} cup
 */
export function cupRow(cup) {
  const [name, verb] = [tournamentName(cup), t("Join", "Rejoindre")];
  return el("li", { id: `row-${cup.id}` },
    el("div", {}, el("h3", {}, el("bdi", {}, name)), el("p", { class: "muted" }, facts(cup))),
    button({ id: `join-${cup.id}`, class: "primary", "aria-label": `${verb}, ${name}` },
      () => go(`join=${cup.id}`), verb));
}

export function newCupCard() {
  const games = state.ruleSets.filter(({ ranked }) => ranked);
  const open = () => command(`cup ${valueOf("cup-rules")} pairing=${valueOf("cup-pairing")}`);
  return el("section", { id: "new-cup", class: "card stack" },
    el("h2", {}, t("Open a cup for friends", "Ouvrir une coupe entre amis")),
    el("p", { class: "muted" }, t(
      "You meet two by two. In a Swiss all play every round; in a knock-out the loser is out.",
      "On s’affronte deux à deux. En système suisse, tous jouent chaque ronde ; " +
        "en élimination directe, le perdant sort.",
    )),
    el("div", { class: "fields" },
      select("cup-rules", t("Game", "Jeu"), games.map(({ id }) => [id, rulesName(id)]), ""),
      select("cup-pairing", t("Pairing", "Formule"), Object.entries(PAIRINGS), "")),
    button({ id: "open-cup", class: "primary" }, once(open), t("Open the cup", "Ouvrir la coupe")));
}
