/** The projector after the start: the first ten and, at the end, the podium. */

import { byId, el, fill } from "../common/dom.js";
import { ladder } from "../common/ladder.js";
import { number, t } from "../common/lang.js";

/** @typedef {import("../common/protocol.js").Entrant} Entrant */
/** @typedef {import("./projector.js").Tournament} Tournament */
/** @typedef {"games" | "score" | "skill" | "luck" | "points" | "tiebreak"} Measure */

const TITLES = {
  games: t("Games", "Parties"),
  score: "Score",
  skill: t("Skill", "Talent"),
  luck: t("Luck", "Chance"),
  points: "Points",
  tiebreak: t("Tiebreak", "Départage"),
};
const NAMES_ON_A_STEP = 4;
const FIRST_TEN = 10;

const draw = ladder(byId("ladder"));

/**
 * One figure of a row. Skill is rounded first, so that skill and luck add up to the score as shown.
 * @param {Tournament} tournament
 * @param {Entrant} row
 * @param {Measure} measure
 */
function figure(tournament, row, measure) {
  if (measure === "games") {
    return `${row.games}/${tournament.games}`;
  } else if (measure === "score") {
    return number(row.score);
  } else if (measure === "points" || measure === "tiebreak") {
    return number(row[measure] ?? 0, tournament.pairing === "swiss" ? 1 : 0);
  } else if (row.skill === null) {
    return "…";
  }
  const skill = Math.round(row.skill * 10) / 10;
  const luck = row.score - skill;
  const sign = ["−", "", "+"][Math.sign(luck) + 1];
  return measure === "skill" ? number(skill, 1) : sign + number(Math.abs(luck), 1);
}

/**
 * @param {Tournament} tournament
 * @returns {Measure[]}
 */
function measures({ state, rank, rows, pairing }) {
  if (pairing) {
    return pairing === "swiss" && state === "ended" ? ["points", "tiebreak"] : ["points"];
  }
  if (state !== "ended") {
    return ["games", rank];
  }
  const graded = rank === "skill" || rows.some((row) => row.skill !== null);
  return graded ? ["score", "skill", "luck"] : ["games", "score"];
}

/** @type {(tournament: Tournament) => "score" | "skill" | "points"} */
const lead = ({ pairing, rank }) => (pairing ? "points" : rank);

/** @type {(row: Entrant) => boolean} */
const hasResult = ({ games, points }) => games > 0 || Boolean(points);

/**
 * Those who share a rank share its step. What they do not share is in the table beside it.
 * @param {Tournament} tournament
 * @param {Entrant[]} winners
 */
function step(tournament, winners) {
  const [first] = winners;
  const [{ rows, players }, rank] = [tournament, lead(tournament)];
  // The reply stops at ten rows, and a tie may go on beyond them.
  const cut = players > FIRST_TEN && winners.includes(rows[FIRST_TEN - 1]);
  const details = measures(tournament).filter((measure) => measure !== rank &&
    new Set(winners.map((row) => figure(tournament, row, measure))).size === 1);
  const others = winners.length - NAMES_ON_A_STEP;
  const names = winners.slice(0, NAMES_ON_A_STEP).map((row) => row.name);
  const element = el("li", { "data-rank": first.rank, "data-tie": winners.length > 1 },
    names.map((name) => el("p", { class: "winner" }, el("bdi", {}, name))),
    others > 0 && el("p", { class: "muted" }, cut
      ? t("and others", "et d’autres")
      : t(`and ${others} more`, `et ${others} de plus`)),
    el("div", { class: "step" },
      el("p", { class: "place" }, first.rank),
      el("p", { class: "value" }, figure(tournament, first, rank)),
      details.map((measure) => el("p", { class: "detail" },
        `${TITLES[measure]} `, el("b", {}, figure(tournament, first, measure))))));
  element.style.setProperty("--length", String(Math.max(...names.map((name) => name.length))));
  return element;
}

/** @param {Tournament} tournament */
function showPodium(tournament) {
  const podium = byId("podium");
  const played = tournament.rows.filter((row) => tournament.state === "ended" && hasResult(row));
  const steps = [1, 2, 3]
    .map((rank) => played.filter((row) => row.rank === rank))
    .filter((winners) => winners.length > 0);
  // The steps rise once. They are only corrected if the coach's last marks come in afterwards.
  podium.classList.toggle("rising", !podium.hasChildNodes());
  podium.hidden = steps.length === 0;
  fill(podium, steps.map((winners) => step(tournament, winners)));
}

/** @param {Tournament} tournament */
export function showResults(tournament) {
  const shown = measures(tournament);
  const below = tournament.players - tournament.rows.length;
  showPodium(tournament);
  fill(byId("below"), below > 0 &&
    t(`and ${below} more below the tenth`, `et ${below} de plus après le dixième`));
  draw(
    shown.map((measure) => ({
      title: TITLES[measure],
      kind: measure === lead(tournament) ? "lead" : "aside",
    })),
    tournament.rows.map((row) => ({
      rank: hasResult(row) ? row.rank : null,
      name: row.name,
      value: row[lead(tournament)] ?? 0,
      cells: shown.map((measure) => figure(tournament, row, measure)),
    })));
}
