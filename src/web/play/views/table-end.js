/** The end of a table: who won, who played better, who had the luck, and what comes next. */

import { button, once, table as grid } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { shortfall } from "../../common/table.js";
import { inPlainWords } from "../../games/games.js";
import { cupBeside } from "../entry.js";
import { outcome, ownSeat } from "../narration.js";
import { dismissTable, enter } from "../seat.js";
import { go, state } from "../state.js";
import { seatLink } from "./parts.js";

/** @typedef {import("../../common/table.js").Table} Table */
/** @typedef {import("../../common/table.js").Seat} Seat */

/**
 * @param {number | null | undefined} value
 * @param {string} [plus] The sign of a gain.
 */
function figure(value, plus = "") {
  return typeof value === "number" ? (value > 0 ? plus : "") + number(value, 1) : "…";
}

/** @param {Table} table */
function results(table) {
  const columns = [
    { text: t("Rank", "Rang") },
    { text: t("Name", "Pseudo") },
    { text: "Score", numeric: true },
    { text: t("Skill", "Talent"), numeric: true },
    { text: t("Luck", "Chance"), numeric: true },
  ];
  const ranked = [...table.seats].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const rows = ranked.map((seat) => ({
    class: seat === ownSeat(table) ? "you" : "",
    cells: [
      el("span", { class: `rank rank-${seat.rank}` }, seat.rank),
      [seatLink(seat), el("small", { class: "muted" }, shortfall(seat))],
      number(seat.score),
      figure(seat.skill),
      figure(seat.luck, "+"),
    ],
  }));
  return grid(columns, rows);
}

/** @param {Seat} seat */
function newRating({ name, rating, rating_change: change }) {
  const gain = change !== null && `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  return gain && el("li", {}, el("bdi", {}, name), " ", el("b", {}, rating), ` (${gain})`);
}

/** @param {Table} table */
function ratings({ seats }) {
  const lines = seats.map(newRating).filter(Boolean);
  const heading = el("h3", {}, t("Ratings", "Cotes"));
  return lines.length > 0 && el("div", { id: "ratings" }, heading, el("ul", {}, lines));
}

/**
 * Names whoever leads by a measure, as far as it is shown.
 * @param {Seat[]} all
 * @param {"skill" | "luck"} measure
 * @param {string} label
 */
function award(all, measure, label) {
  // Half a game earns no award.
  const seats = all.filter((seat) => !shortfall(seat));
  const tenths = seats.map((seat) => Math.round((seat[measure] ?? NaN) * 10));
  const best = seats.filter((_, i) => tenths[i] === Math.max(...tenths));
  const level = seats.length !== 1 && best.length === seats.length;
  const names = level ? t("Level", "Égalité") : best.map(({ name }) => name);
  return el(
    "div",
    { id: `best-${measure}` },
    el("dt", {}, label),
    el("dd", {}, el("bdi", {}, [names].flat().join(", ") || "…")),
  );
}

/**
 * @param {Seat} seat
 * @param {string} rules
 */
function regret({ name, costliest, skill, clock_turns: turns }, rules) {
  const none = turns > 0
    ? t("No mistake of their own.", "Aucune erreur de sa part.")
    : t("No mistake.", "Aucune erreur.");
  const played = count(turns, "turn", "tour");
  const clock = turns > 0 && t(` The clock played ${played}.`, ` La pendule a joué ${played}.`);
  const text = costliest ? inPlainWords(rules, costliest.text) : skill === null ? "…" : none;
  return el("li", {}, el("b", {}, el("bdi", {}, name)), " ", text, clock);
}

/** @param {NonNullable<Table["record"]>[number]} record */
function recordLine({ names, wins, draws }) {
  return el(
    "li",
    {},
    el("bdi", {}, names[0]),
    el("b", {}, ` ${wins[0]} – ${wins[1]} `),
    el("bdi", {}, names[1]),
    draws > 0 && el("span", { class: "muted" }, ` (${count(draws, "draw", "nul")})`),
  );
}

/** @param {Table} table */
function rematchButton(table) {
  const [seat, { rematch, next }] = [ownSeat(table), table];
  if (!seat) {
    const follow = t("Watch the rematch", "Regarder la revanche");
    return next && button({ id: "rematch", class: "primary" }, () => go(`watch=${next}`), follow);
  }
  if (table.seats.some(({ left }) => left)) {
    return null;
  }
  const asked = rematch.includes(seat.name);
  const verb = rematch.length > 0
    ? t("Accept the rematch", "Accepter la revanche")
    : t("Rematch", "Revanche");
  return button(
    { id: "rematch", class: "primary", "aria-disabled": asked },
    once(() => enter("rematch")),
    asked ? t("Waiting for the others…", "On attend les autres…") : verb,
  );
}

/** @param {Table} table */
function actions(table) {
  const game = ownSeat(table)?.game;
  const kept = game?.status === "playing";
  const names = table.rematch.join(", ");
  const wish = names && t(`Ready for a rematch: ${names}`, `Pour une revanche : ${names}`);
  const goesOn = t(
    "Your game goes on as your own, and still counts.",
    "Vous pouvez finir votre partie, qui compte toujours.",
  );
  const other = cupBeside()
    ? t("Back to the cup", "Retour à la coupe")
    : t("Other games", "Autres jeux");
  const next = kept ? t("Finish my game", "Finir ma partie") : other;
  const review = () => go(`review=${game?.id}`);
  return [
    el("p", { id: "willing", role: "status" }, wish || state.news),
    kept && el("p", { id: "kept" }, goesOn),
    el(
      "div",
      { class: "row spread" },
      !table.closed && !table.gone && !table.cup && rematchButton(table),
      game && !kept && !table.closed && button({ id: "review" }, review, t("Review", "Bilan")),
      button({ id: "other" }, dismissTable, next),
    ),
  ];
}

/** @param {Table} table */
function story(table) {
  const { seats, record = [] } = table;
  const name = ownSeat(table)?.name;
  const records = record.filter(({ names }) => !name || names.includes(name));
  return [
    seats.some((seat) => !shortfall(seat)) && el(
      "dl",
      { class: "awards" },
      award(seats, "skill", t("Played best", "A le mieux joué")),
      award(seats, "luck", t("Luckiest", "A eu le plus de chance")),
    ),
    results(table),
    ratings(table),
    ...actions(table),
    el("h3", {}, t("Costliest decisions", "Décisions les plus coûteuses")),
    el("ul", { id: "regrets", class: "stack" }, seats.map((seat) => regret(seat, table.rules))),
    records.length > 0 && el("h3", {}, t("Wins so far", "Victoires à ce jour")),
    el("ul", { id: "record" }, records.map(recordLine)),
  ];
}

/** @param {Table} table */
export function endCard(table) {
  const won = ownSeat(table)?.rank === 1;
  const heading = { class: "felt", tabindex: -1, "data-focus": true, "data-follow": true };
  return el(
    "section",
    { id: "finale", class: won ? "card stack ending won" : "card stack ending" },
    el("h2", heading, outcome(table)),
    table.closed ? actions(table) : story(table),
  );
}
