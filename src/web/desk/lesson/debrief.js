/** The debrief, to project: the class's mistakes as pieces, and its skill against its luck.
 * It shows no name. */

import { button } from "../../common/controls.js";
import { byId, el, fill } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { familyOf } from "../../games/games.js";
import { ask, card, heading, href, poll } from "../shell.js";
import { plot } from "./plot.js";
import { titleOf } from "./wording.js";

/** @typedef {import("./protocol.js").Debrief} Debrief */
/** @typedef {import("./protocol.js").Lesson} Lesson */
/** @typedef {import("./protocol.js").Mistake} Mistake */
/** @typedef {import("../../games/games.js").Family} Family */

const GRADING_SECONDS = 2;
const PLOT_TITLE = t("Skill against luck", "Talent et chance");

/**
 * @param {Family} family
 * @param {Mistake} mistake
 * @param {string} title
 * @param {string} [remark]
 */
function mistakeCard(family, mistake, title, remark) {
  /** @type {(label: string, line: string) => HTMLElement[]} */
  const move = (label, line) => [
    el("h3", {}, label),
    el("p", { class: "deed" },
      line === "resign" ? t("Resign", "Abandon") : family.moveView(line, mistake)),
  ];
  const gain = number(mistake.loss, 2);
  const better = el("div", { class: "better", hidden: true },
    move(t("Better", "Mieux"), mistake.best),
    el("p", { class: "gain" }, t(`+${gain} on average`, `+${gain} en moyenne`)));
  const show = t("Show the better move", "Montrer le meilleur coup");
  const hide = t("Hide it", "Le cacher");
  const reveal = button({ class: "primary reveal", "aria-expanded": false }, () => {
    better.hidden = !better.hidden;
    reveal.ariaExpanded = String(!better.hidden);
    reveal.classList.toggle("primary", Boolean(better.hidden));
    fill(reveal, better.hidden ? show : hide);
  }, show);
  return el("section", { class: "card stack mistake" },
    el("div", { class: "heading" }, el("h2", {}, title), el("p", { class: "muted" }, remark)),
    el("div", { class: "scene" },
      el("div", { class: "felt position" }, family.positionView(mistake)),
      el("div", { class: "stack" },
        el("div", {}, move(t("Played", "Coup joué"), mistake.played)), reveal, better)));
}

/**
 * @param {Family} family
 * @param {Debrief} debrief
 */
function mistakes(family, { common, costliest, games }) {
  if (common.length === 0) {
    return [el("p", { class: "card empty" }, games > 0
      ? t("There is no mistake to report.", "Il n’y a aucune erreur à signaler.")
      : t("No game was finished.", "Aucune partie n’a été terminée."))];
  }
  const examples = new Set(common.map(({ example }) => JSON.stringify(example)));
  const others = costliest.filter((mistake) => !examples.has(JSON.stringify(mistake)));
  return [
    ...common.map(({ mistake, count: n, loss, example }) => {
      const mean = number(loss / n, 2);
      return mistakeCard(family, example, mistake, t(
        `${count(n, "time", "")}, costing ${mean} on average`,
        `${number(n)} fois, pour une perte moyenne de ${mean}`,
      ));
    }),
    others.length > 0 && el("details", {},
      el("summary", {}, t("The costliest of the rest", "Les plus coûteuses des autres")),
      el("div", { class: "screen" }, others.map((mistake) =>
        mistakeCard(family, mistake, t("A costly move", "Un coup coûteux"))))),
  ];
}

/** @param {Lesson} lesson */
function skillAndLuck({ rows, ungraded }) {
  const dots = rows.flatMap(({ games, score = 0, skill = null }) =>
    (games && skill !== null ? { skill: skill / games, luck: (score - skill) / games } : []));
  if (ungraded > 0) {
    return [el("p", { class: "empty" }, t("The coach is still grading…", "Le coach note encore…"))];
  }
  if (dots.length === 0) {
    const none = t("No game has a skill to show.", "Aucune partie n’a de talent mesuré.");
    return [el("p", { class: "empty" }, none)];
  }
  const lucky = dots.filter(({ luck }) => luck > 0).length;
  const caption = t(
    "Each dot is a student, in points a game. Score = skill + luck, and only skill makes " +
      `the mark. Luck was with ${lucky} of ${dots.length}.`,
    "Chaque point est un élève, en points par partie. Score = talent + chance, et seul le talent " +
      `fait la note. La chance a souri à ${lucky} sur ${dots.length}.`,
  );
  return [plot(dots, PLOT_TITLE), el("p", { class: "muted" }, caption)];
}

/**
 * The families' style sheets, for as long as this screen lasts: the others use some of their names.
 * @param {AbortSignal} signal
 */
export function borrowStyles(signal) {
  signal.throwIfAborted();
  const { content } = /** @type {HTMLTemplateElement} */ (byId("piece-styles"));
  const link = document.importNode(/** @type {HTMLLinkElement} */ (content.firstChild));
  signal.addEventListener("abort", () => link.remove());
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} signal
 */
export async function showDebrief(root, { id }, signal) {
  const styles = borrowStyles(signal);
  /** @type {Lesson} */
  let lesson = await ask("tournament", "show", id);
  const sample = el("p", { class: "muted", role: "status" },
    t("The coach is thinking…", "Analyse en cours…"));
  fill(root,
    heading(t("Debrief: ", "Bilan : ") + titleOf(lesson),
      el("a", { id: "back", class: "button", href: href("lesson", id) }, t("Roll call", "Appel"))),
    sample);

  /** @type {[Debrief, unknown]} */
  const [debrief] = await Promise.all([ask("tournament", "debrief", id), styles]);
  const figure = el("div", { class: "stack" }, skillAndLuck(lesson));
  fill(sample, count(debrief.moves, "decision", "décision"), t(" in ", " en "),
    count(debrief.games, "game", "partie"),
    !debrief.optimal && t(", by estimate", ", par estimation"));
  root.append(el("div", { class: "screen" },
    mistakes(familyOf(lesson.rules), debrief),
    card(PLOT_TITLE, figure)));
  await poll(signal, GRADING_SECONDS, async () => {
    if (lesson.ungraded > 0) {
      lesson = await ask("tournament", "show", id);
      fill(figure, skillAndLuck(lesson));
    }
  });
}
