/** A player's profile: figures and skill over time for each game, and one's own costliest habit. */

import { boardValue } from "../../common/boards.js";
import { title } from "../../common/controls.js";
import { el, shape } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { plainMessage } from "../../common/wording.js";
import { inPlainWords, rulesName } from "../../games/games.js";
import { ask, quoted } from "../request.js";
import { state, update } from "../state.js";
import { streakInWords } from "./daily.js";

/** @typedef {import("../../common/protocol.js").Profile} Profile */

const CHART = { width: 300, height: 110, left: 40, margin: 8 };

export async function loadProfile() {
  const { subject } = state;
  update({ profile: null });
  const reply = await ask(subject ? `profile ${quoted(subject)}` : "profile");
  if (subject === state.subject && reply?.type === "profile") {
    update({ profile: reply });
  } else if (subject === state.subject && reply?.type === "error") {
    update({ problems: { profile: plainMessage(reply) } });
  }
}

/** @param {number[]} trend Percentages, the oldest first. */
function chart(trend) {
  const { width, height, left, margin } = CHART;
  const low = Math.min(90, Math.floor(Math.min(...trend) / 10) * 10);
  const y = (/** @type {number} */ value) =>
    margin + ((100 - value) / (100 - low)) * (height - 2 * margin);
  const step = (width - left - margin) / trend.length;
  const spots = trend.map((value, i) => [left + step * (i + 0.5), y(value)]);
  const levels = [low, (low + 100) / 2, 100].flatMap((value) => [
    shape("line", { x1: left, x2: width, y1: y(value), y2: y(value) }),
    shape("text", { x: left - 4, y: y(value) + 3 }, value + t("%", "\u00a0%")),
  ]);
  const label = trend.map((value) => number(value)).join(", ");
  const caption = t("Skill in each game, oldest first", "Talent à chaque partie, au fil du temps");
  return el(
    "figure",
    { class: "trend" },
    shape(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      ...levels,
      shape("polyline", { points: spots.join(" ") }),
      ...spots.map(([cx, cy]) => shape("circle", { cx, cy, r: 2.5 })),
    ),
    el("figcaption", { class: "muted" }, caption),
  );
}

/** @param {Profile["rows"][number]} row */
function rowCard({ rules, games, best, skill, rating, deviation, trend }) {
  const facts = [
    [t("Games", "Parties"), number(games)],
    [t("Best", "Record"), best !== null && number(best)],
    [t("Skill", "Talent"), skill !== null && boardValue(skill, "skill")],
    [t("Rating", "Cote"), rating !== null && `${rating} ± ${deviation}`],
  ].filter(([, value]) => value);
  return el(
    "section",
    { id: `played-${rules}`, class: "card stack" },
    el("h2", {}, rulesName(rules)),
    el("dl", { class: "facts" }, facts.map(([label, value]) =>
      el("div", {}, el("dt", { class: "muted" }, label), el("dd", {}, value)))),
    trend.length > 0 && chart(trend),
  );
}

/** @param {NonNullable<Profile["habit"]>} habit */
function habitCard({ rules, mistake, loss, games, game }) {
  const [name, among] = [rulesName(rules), count(games, "game", "partie")];
  const cost = t(
    `${name}: ${number(loss, 1)} points lost in ${among}.`,
    `${name} : ${number(loss, 1)} points perdus en ${among}.`,
  );
  return el(
    "section",
    { id: "habit", class: "card stack" },
    el("h2", {}, t("What costs you most", "Ce qui vous coûte le plus")),
    el("b", {}, inPlainWords(rules, mistake)),
    el("p", { class: "muted" }, cost),
    el("a", { href: `#review=${game}` }, t("See an example", "Voir un exemple")),
  );
}

export function profileView() {
  const { profile, problems, subject } = state;
  const none = t("No finished game yet.", "Aucune partie terminée.");
  return el(
    "div",
    { id: "profile", class: "stack narrow" },
    title(profile?.name ?? (subject && !problems.profile ? "…" : t("Profile", "Profil"))),
    el("p", { class: "problem", role: "alert" }, problems.profile),
    profile && [
      el("p", { class: "muted" }, streakInWords(profile.streak)),
      profile.habit && habitCard(profile.habit),
      profile.rows.length === 0 && el("p", { class: "empty" }, none),
      ...profile.rows.map(rowCard),
    ],
  );
}
