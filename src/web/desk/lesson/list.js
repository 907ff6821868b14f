/** The list of lessons and homework, those under way first. */

import { select, table } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { ask, card, dateOf, heading, href, poll } from "../shell.js";
import { audienceOf, gamesOf, kindOf, stateBadge, titleOf } from "./wording.js";

/** @typedef {import("./protocol.js").Summary} Summary */

const POLL_SECONDS = 5;

const COLUMNS = [
  { text: t("Title", "Titre") },
  { text: t("For", "Pour") },
  { text: "Date" },
  { text: t("Players", "Joueurs"), numeric: true },
  { text: t("State", "État") },
];

const NOTHING = t(
  "No lesson yet. A lesson is played together, against the clock; homework, before a date.",
  "Pas encore de séance. Une séance se joue ensemble, en temps limité ; un devoir, avant une date.",
);

/** @param {Summary} lesson */
function cells(lesson) {
  const { id, due_at: due, created_at: created, players } = lesson;
  return [
    [
      el("a", { id: `lesson-${id}`, href: href("lesson", id) }, el("b", {}, titleOf(lesson))),
      el("small", { class: "below" }, `${kindOf(lesson)} ${id} · ${gamesOf(lesson)}`),
    ],
    audienceOf(lesson),
    due ? t("Due ", "Pour le ") + dateOf(due) : dateOf(created),
    number(players),
    stateBadge(lesson),
  ];
}

/** @param {Summary[]} lessons */
function sections(lessons) {
  /** @type {(name: string, ended: boolean) => HTMLElement[]} */
  const section = (name, ended) => {
    const rows = lessons.filter(({ state }) => (state === "ended") === ended);
    const lines = rows.map((lesson) => ({ cells: cells(lesson) }));
    return rows.length > 0 ? [card(name, table(COLUMNS, lines))] : [];
  };
  return lessons.length === 0
    ? [el("p", { class: "card empty" }, NOTHING)]
    : [...section(t("Under way", "En cours"), false), ...section(t("Past", "Terminés"), true)];
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} _
 * @param {AbortSignal} signal
 */
export async function showList(root, _, signal) {
  /** @type {{rows: {name: string}[]}} */
  const classes = await ask("class", "list");
  const list = el("div", { id: "lessons", class: "screen" });
  /** @type {Summary[]} */
  let lessons = [];
  let chosen = "";
  const draw = () =>
    patch(list, sections(lessons.filter((one) => !chosen || one.class === chosen)));
  /** @type {[string, string][]} */
  const options = classes.rows.map(({ name }) => [name, name]);
  const filter = select("class", t("Class", "Classe"), [["", t("All", "Toutes")], ...options], "",
    (name) => {
      chosen = name;
      draw();
    });
  /** @type {(kind: string, style: string, text: string) => HTMLElement} */
  const link = (kind, style, text) =>
    el("a", { id: `new-${kind}`, class: style, href: href("lessons", "new", kind) }, text);

  await poll(signal, POLL_SECONDS, async () => {
    lessons = (await ask("tournament", "list")).rows;
    draw();
  });
  fill(root,
    heading(t("Lessons and homework", "Séances et devoirs"),
      link("cup", "button", t("New cup", "Nouvelle coupe")),
      link("homework", "button", t("New homework", "Nouveau devoir")),
      link("lesson", "button primary", t("New lesson", "Nouvelle séance"))),
    options.length > 1 && el("div", { class: "row" }, filter),
    list);
}
