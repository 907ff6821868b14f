/** The roll call: who is missing or stuck first, then the others. */

import { button } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { lang, number, t } from "../../common/lang.js";
import { markText } from "../classes/marks.js";
import { dateOf, href, personal, realName } from "../shell.js";
import { minutesAndSeconds } from "./clock.js";

/** @typedef {import("./protocol.js").Entrant} Entrant */
/** @typedef {import("./protocol.js").Lesson} Lesson */
/** @typedef {{row: Entrant, status: string}} Call */

const STUCK_SECONDS = 90;

/**
 * In the order of the roll call.
 * @type {Record<string, [text: string, tone: string]>}
 */
const STATUSES = {
  stuck: [t("Stuck", "Bloqué"), "bad"],
  dropped: [t("Dropped", "Déconnecté"), "bad"],
  left: [t("Left", "Parti"), "bad"],
  never_connected: [t("Never connected", "Jamais connecté"), "bad"],
  not_joined: [t("Has not joined", "Pas inscrit"), "bad"],
  unfinished: [t("Unfinished", "Pas fini"), ""],
  here: [t("Here", "Présent"), ""],
  playing: [t("Playing", "En jeu"), ""],
  done: [t("Done", "A fini"), "good"],
  removed: [t("Removed", "Retiré"), ""],
};
const ORDER = Object.keys(STATUSES);
const COLLATOR = new Intl.Collator(lang, { numeric: true });

/**
 * Nobody is expected to stay connected at home, or once it is over.
 * @param {Lesson} lesson
 * @param {Entrant} row
 */
function statusOf({ due, state, pairing }, { status, rank, idle = 0 }) {
  if (rank && pairing && state === "ended") {
    return "done";
  }
  if (rank && status !== "done" && (state === "ended" || (due && status !== "playing"))) {
    return "unfinished";
  }
  return idle >= STUCK_SECONDS ? "stuck" : status;
}

/**
 * Equals go by name, so that rows keep still; and once it is over and revealed, by rank.
 * @param {Lesson} lesson
 * @returns {Call[]}
 */
export function callRoll(lesson) {
  const calls = [...lesson.rows, ...lesson.absent].map((row) =>
    ({ row, status: statusOf(lesson, row) }));
  /** @type {(call: Call) => number} */
  const place = ({ row, status }) =>
    (lesson.state === "ended" && !lesson.frozen
      ? row.rank ?? (status === "removed" ? calls.length + 1 : 0)
      : ORDER.indexOf(status));
  return calls.sort((a, b) => place(a) - place(b)
    || COLLATOR.compare(a.row.real_name || a.row.name, b.row.real_name || b.row.name));
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * @param {Call[]} calls
 * @param {string} search Parts of a name or a group, in any order.
 */
export function matching(calls, search) {
  const parts = plain(search).split(/\s+/).filter(Boolean);
  return calls.filter(({ row }) =>
    parts.every((part) => plain(`${row.real_name} ${row.name} ${row.group}`).includes(part)));
}

/**
 * How many there are of each status.
 * @param {Call[]} calls
 */
export function tally(calls) {
  return Object.entries(STATUSES).flatMap(([id, [text, tone]]) => {
    const n = calls.filter(({ status }) => status === id).length;
    return n > 0 ? el("span", { class: `badge ${tone}` }, text, t(": ", " : "), number(n)) : [];
  });
}

/**
 * Who has more time is as private as a real name.
 * @param {Entrant} row
 * @param {string | null} games The address of their games.
 */
function nameCell(row, games) {
  const { real_name: real, name, group, extra_percent: extra, due_at: due } = row;
  const notes = [
    real && name,
    group,
    extra > 0 && t(`+${extra}% time`, `+${extra}\u00a0% de temps`),
    due && t("until ", "jusqu’au ") + dateOf(due),
  ];
  return el("th", { scope: "row", id: `who-${name.replace(/\s/g, "_")}` },
    games ? el("a", { href: games }, realName(row)) : realName(row), " ",
    el("small", { class: "personal muted" }, notes.filter(Boolean).join(" · ")));
}

/**
 * @param {Lesson} lesson
 * @param {Call} call
 * @param {(row: Entrant) => unknown} manage
 */
function rowView(lesson, { row, status }, manage) {
  const { rank, games = 0, score = 0, skill, idle = 0 } = row;
  const [text, tone] = STATUSES[status] ?? [status, ""];
  /** @param {string | number | undefined} value A projected desk must not undo a freeze. */
  const result = (value) => (lesson.frozen ? personal(value) : value);
  const evidence = href("lesson", lesson.id, "games", row.name);
  const { set, mark = null } = row;
  const awarded = (set || (games > 0 && mark !== null)) && personal(
    el("a", { class: "awarded", href: evidence }, markText(set ? set.mark : mark, { set })));
  const figures = [
    games > 0 && result(rank),
    rank && (lesson.pairing ? number(row.points ?? 0, 1) : `${games}/${lesson.games}`),
    games > 0 && result(number(score)),
    games > 0 && typeof skill === "number" && result(number(skill, 1)),
    ...(lesson.marked ? [awarded] : []),
  ];
  const name = nameCell(row, lesson.pairing ? null : evidence);
  const silence = minutesAndSeconds(idle);
  return el("tr", { id: `row-${name.id}`, "data-name": row.name, "data-status": status },
    name,
    el("td", {}, el("span", { class: `badge ${tone}` }, text), " ", status === "stuck"
      && el("small", { class: "muted" }, t(`idle for ${silence}`, `inactif depuis ${silence}`))),
    figures.map((figure) => el("td", { class: "number" }, figure || "")),
    el("td", { class: "number" },
      button({ "aria-label": t("Manage", "Gérer"), "aria-describedby": name.id },
        () => manage(row), "⋯")));
}

/**
 * @param {Lesson} lesson
 * @param {Call[]} calls
 * @param {(row: Entrant) => unknown} manage
 */
export function rollTable(lesson, calls, manage) {
  const words = [t("Student", "Élève"), t("State", "État")];
  const progress = lesson.pairing ? "Points" : t("Games", "Parties");
  const figures = [t("Rank", "Rang"), progress, "Score", t("Skill", "Talent"),
    ...(lesson.marked ? [t("Out of 20", "Sur 20")] : [])];
  return el("table", { id: "roll" },
    el("thead", {}, el("tr", {},
      words.map((text) => el("th", { scope: "col" }, text)),
      figures.map((text) => el("th", { scope: "col", class: "number" }, text)),
      el("td"))),
    el("tbody", {}, calls.map((call) => rowView(lesson, call, manage))));
}
