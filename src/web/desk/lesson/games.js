/** What one student's mark rests on, down to the moves, and the ways to correct it. */

import { button } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { count, lang, number, t } from "../../common/lang.js";
import { cutShort, MARK_RULE, markSum, points } from "../../common/wording.js";
import { stepsTable } from "../../games/steps.js";
import { correctionInWords, markText } from "../classes/marks.js";
import {
  ask, attempt, awaitGrades, card, dateOf, field, form, href, notify, post, problemBox, progressBox,
  realName, refresh,
} from "../shell.js";
import { borrowStyles } from "./debrief.js";
import { giveLateTry, remove } from "./orders.js";
import { gamesOf, kindOf, titleOf } from "./wording.js";

/** @typedef {import("./protocol.js").Evidence} Evidence */
/** @typedef {import("./protocol.js").Lesson} Lesson */
/** @typedef {{mark: number | null, details?: Partial<import("../classes/protocol.js").Details>}} Cell */

/** @param {Evidence["games"][number]} game */
function period({ started_at: start, ended_at: end }) {
  const format = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "medium" });
  return [start, end].map((date) => (date === null ? "?" : format.format(date * 1000))).join(" – ");
}

/**
 * Its moves are drawn when it is first opened.
 * @param {Lesson} lesson
 * @param {Evidence["games"][number]} game
 */
function gameView({ attempts }, game) {
  const figures = [points(game.score), `${t("skill", "talent")} ${number(game.skill, 2)}`];
  const view = el("details", { class: "card played" }, el("summary", {},
    el("b", {}, attempts > 1 && `${t("Attempt", "Essai")} ${game.attempt} · `,
      `${t("Game", "Partie")} ${game.number}`),
    ["", ...figures, ...[cutShort(game) ?? []].flat()].join(" · "),
    el("small", { class: "below" }, period(game))));
  view.addEventListener("toggle",
    () => view.append(el("div", { class: "steps scroll" }, stepsTable(game))), { once: true });
  return view;
}

/**
 * @param {Lesson} lesson
 * @param {Evidence} first Its first page.
 */
function gamesList(lesson, first) {
  const [list, problem] = [el("div", { id: "played", class: "stack" }), problemBox()];
  let page = 1;
  const more = button({ id: "more" }, () => attempt(problem, async () => {
    extend(await ask("tournament", "games", lesson.id, first.name, { page: page + 1 }));
    page++;
  }), t("Show more", "Afficher la suite"));

  /** @param {Evidence} evidence */
  function extend(evidence) {
    list.append(...evidence.games.map((game) => gameView(lesson, game)));
    more.hidden = !evidence.more;
  }

  extend(first);
  return [list, problem, el("p", {}, more)];
}

/**
 * @param {Lesson} lesson
 * @param {Evidence} evidence
 */
function sums(lesson, { attempts }) {
  if (attempts.length === 0) {
    return [el("p", {}, t("No game was finished here.", "Aucune partie n’a été terminée ici."))];
  }
  return [
    ...attempts.map((each) => el("p", { class: "sum" },
      lesson.attempts > 1 && `${t("Attempt", "Essai")} ${each.attempt} · `,
      count(each.played, "game", "partie"), t(": ", " : "), el("b", {}, markSum(each)), " ",
      attempts.length > 1 && each.counts &&
        el("span", { class: "badge good" }, t("best", "meilleur")))),
    lesson.marked && el("small", { class: "muted" }, MARK_RULE),
  ];
}

/**
 * The student's cell in the column of that lesson, and their other tries there, played or to come.
 * @param {Lesson} lesson One of a class, which has ended.
 * @param {string} name
 * @returns {Promise<{cell?: Cell, others: HTMLElement[]}>}
 */
async function inColumn({ id, makeup, class: klass }, name) {
  /** @type {import("../classes/protocol.js").Gradebook} */
  const { columns, rows: [row] } = await post("gradebook", { class: klass, student: name });
  const at = columns.findIndex(({ tournaments }) => tournaments.includes(id));
  const own = row?.cells[at];
  /** @type {Record<string, number | null>} */
  const tries = { ...own?.details?.beaten };
  if (own && (own.details?.status ?? "played") === "played") {
    tries[own.tournament] = own.details ? own.details.computed : row.marks[at];
  }
  const others = [];
  /** @type {{rows: import("./protocol.js").Summary[]}} */
  const { rows: lessons } = await ask("tournament", "list", klass ?? "");
  for (const other of lessons.filter((each) => each.id !== id)) {
    const link = el("a", { href: href("lesson", other.id, "games", name) },
      `${kindOf(other)} ${other.id}`);
    const mark = tries[other.id];
    if (mark !== undefined) {
      others.push(el("p", {}, link, t(": ", " : "), markText(mark)));
    } else if (other.late && other.state !== "ended" && other.makeup === (makeup ?? id)) {
      /** @type {Lesson} */
      const { rows, absent } = await ask("tournament", "show", other.id);
      if ([...rows, ...absent].some((each) => playerOf(each.name) === name)) {
        others.push(el("p", { id: "awaited" }, link,
          t(": due ", " : pour le "), dateOf(other.due_at ?? 0)));
      }
    }
  }
  return { cell: own ? { mark: row.marks[at], details: own.details } : undefined, others };
}

/** @param {string} name A player's, or their program's. */
function playerOf(name) {
  return name.replace(/\[bot\]$/, "");
}

/**
 * @param {Lesson} lesson
 * @param {Evidence} evidence
 */
function correctionForm({ id, class: klass }, { name, set }) {
  const value = el("input", { id: "mark", required: true, inputmode: "decimal",
    autocomplete: "off", value: typeof set?.mark === "number" && number(set.mark, 2) });
  const reason = el("input", { id: "reason", autocomplete: "off", value: set?.reason });
  const problem = problemBox();
  /** @param {string} mark */
  async function send(mark) {
    await ask("class", "mark", playerOf(name), id, mark,
      { class: klass, reason: reason.value.trim() || null });
    notify(t("The gradebook is changed.", "Le carnet de notes est modifié."));
    refresh();
  }
  return form({}, () => send(value.value.trim()),
    el("div", { class: "fields" },
      field(t("Mark out of 20", "Note sur 20"), value),
      field(t("Reason, for you alone", "Motif, pour vous seul"), reason)),
    el("div", { class: "row" },
      el("button", { id: "set", class: "primary" }, t("Set the mark", "Fixer la note")),
      button({ id: "excuse" }, () => attempt(problem, () => send("excused")),
        t("Excuse", "Dispenser")),
      set && button({ id: "auto" }, () => attempt(problem, () => send("auto")),
        t("Back to the computed mark", "Revenir à la note calculée"))),
    problem);
}

/**
 * @param {Lesson} lesson
 * @param {Evidence} evidence
 */
function otherMeasures(lesson, evidence) {
  const problem = problemBox();
  const run = (/** @type {() => Promise<unknown>} */ order) => () =>
    attempt(problem, async () => (await order()) && refresh());
  return [el("div", { class: "row" },
    lesson.state === "ended" && !evidence.removed &&
      button({ id: "late" }, () => giveLateTry(lesson, evidence),
        t("Give a late try…", "Accorder un essai tardif…")),
    evidence.removed &&
      button({ id: "restore" }, run(() => ask("tournament", "admit", lesson.id, evidence.name)),
        t("Undo the removal", "Annuler le retrait")),
    lesson.rows.some(({ name }) => name === evidence.name) &&
      button({ id: "remove", class: "danger" }, run(() => remove(lesson, evidence)),
        t("Remove…", "Retirer…"))), problem];
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} signal
 */
export async function showGames(root, { id, name }, signal) {
  const [styles, progress] = [borrowStyles(signal), progressBox()];
  fill(root, progress);
  /** @type {Lesson} */
  const lesson = await ask("tournament", "show", id);
  const { class: klass, state } = lesson;
  const player = await ask("player", playerOf(name));
  const inClass = klass !== null && player.class === klass;
  const booked = inClass && state === "ended";
  await (booked && awaitGrades(progress, "class", klass));
  /** @type {Evidence} */
  const evidence = await ask("tournament", "games", id, name);
  const { set, removed } = evidence;
  const computed = removed ? null : evidence.mark;
  const found = booked ? await inColumn(lesson, player.name) : { others: [] };
  /** @type {Cell} */
  const { mark, details } = found.cell ?? { mark: set ? set.mark : computed,
    details: { set, computed, status: removed ? "removed" : null } };
  await styles;
  fill(root,
    el("div", {}, el("h1", { id: "title", tabindex: -1 }, realName(evidence)),
      el("p", { class: "muted nameplate" },
        el("a", { id: "to-lesson", href: href("lesson", id) }, titleOf(lesson)),
        ` · ${kindOf(lesson)} ${id} · ${gamesOf(lesson)}`,
        inClass && [" · ", el("a", { id: "to-gradebook", href: href("gradebook", klass) },
          t("Gradebook", "Carnet de notes")),
        " · ", el("a", { href: href("student", player.name) },
          t("Student’s page", "Page de l’élève"))])),
    el("p", { class: "notice stand-in" },
      t("Show real names to see the mark.", "Affichez les noms pour voir la note.")),
    el("div", { class: "columns personal" },
      card(state === "ended" ? t("The mark", "La note") : t("The mark so far", "Note provisoire"),
        el("p", { id: "verdict" }, markText(mark, details)),
        set && el("p", { id: "correction", class: "notice" },
          correctionInWords(set, details?.computed)),
        sums(lesson, evidence),
        found.others.length > 0 && [el("b", {},
          t("Other tries, of which the best counts", "Autres essais, dont le meilleur compte")),
        ...found.others]),
      card(t("Correct it", "La corriger"),
        inClass && correctionForm(lesson, evidence), otherMeasures(lesson, evidence))),
    gamesList(lesson, evidence));
}
