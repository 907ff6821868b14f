/** Cups on the desk: the form that makes one, and its matches. */

import { laureates, matchCard, matchesOf, PAIRINGS, roundName } from "../../common/cup.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { STYLES } from "../../common/table.js";
import { familyOf, rulesName } from "../../games/games.js";
import { ask, card, field, href } from "../shell.js";
import { audiencePart, counter, line, menu, offer, showForm } from "./plan.js";

/** @typedef {import("./protocol.js").Lesson} Lesson */

const ABOUT = t(
  "Students meet two by two, and a cup gives no mark. In a Swiss all play every round, against " +
    "their equals. In a knock-out the loser is out.",
  "Les élèves s’affrontent deux à deux, sans note. En système suisse, tous jouent chaque ronde, " +
    "contre leurs égaux. En élimination directe, le perdant sort.",
);

/** @param {HTMLElement} root */
export async function showCupPlan(root) {
  const audience = await audiencePart((await ask("tournament", "list")).rows[0]);
  /** @type {import("../../common/protocol.js").RuleSet[]} */
  const games = (await ask("rules")).rows;
  const rules = menu("rules",
    games.filter(({ ranked }) => ranked).map(({ id }) => [id, rulesName(id)]));
  const title = el("input", { id: "lesson-title", autocomplete: "off" });
  const [pairing, style] = [menu("pairing", Object.entries(PAIRINGS)), menu("style", [])];
  const rounds = el("input", { id: "rounds", type: "number", min: 1 });
  const [clock, pause] = [counter("turn", 30), counter("break", 15)];
  const entrants = menu("entrants", [
    ["people", t("Students", "Les élèves")],
    ["bots", t("Their programs", "Leurs programmes")],
  ]);
  pause.min = "0";
  rounds.placeholder = t("as needed", "selon le nombre");
  await showForm(root, {
    title: t("New cup", "Nouvelle coupe"),
    back: href("lessons"),
    fields: [
      el("p", {}, ABOUT),
      field(t("Title", "Titre"), title),
      line(audience.fields),
      line(field(t("Game", "Jeu"), rules), field(t("Pairing", "Formule"), pairing),
        field(t("Rounds", "Rondes"), rounds)),
      line(field("Style", style), field(t("Seconds for a turn", "Secondes par tour"), clock),
        field(t("Break, in seconds", "Pause, en secondes"), pause),
        field(t("Who plays", "Qui joue"), entrants)),
    ],
    words: () => [rules.value, {
      title: title.value.trim() || null,
      ...audience.options(),
      ...Object.fromEntries([pairing, style, pause, entrants].map(({ id, value }) => [id, value])),
      rounds: (pairing.value === "swiss" && rounds.value) || null,
      clock: clock.value,
    }],
    adapt(changed) {
      const { styles } = familyOf(rules.value).table;
      const chosen = styles.some(({ id }) => id === style.value) ? style.value : "race";
      offer(style, styles.map(({ id }) => [id, STYLES[id]]), chosen);
      rounds.disabled = pairing.value === "knockout";
      return audience.adapt(changed);
    },
  });
}

/**
 * What stands in place of a lesson's clock.
 * @param {Lesson} cup
 */
export function cupFace(cup) {
  const next = `${roundName(cup, cup.round + 1)} ${t("in", "dans")} ${cup.break_left} s`;
  if (cup.round === 0) {
    return t("Waiting for the start", "En attente du départ");
  }
  return cup.break_left === null ? roundName(cup) : next;
}

/**
 * The latest round, and the others folded. A fold is left as it is by a redraw.
 * @param {Lesson} cup
 * @param {HTMLElement} box Where they are shown.
 */
export function cupMatches(cup, box) {
  const list = (/** @type {number} */ round) =>
    el("ul", { class: "matches" }, matchesOf(cup, round).map((match) => matchCard(match)));
  const earlier = (/** @type {number} */ round) => {
    const open = box.querySelector(`#round-${round}[open]`) !== null;
    return el("details", { id: `round-${round}`, open },
      el("summary", {}, roundName(cup, round)), open && list(round));
  };
  return cup.round > 0 && card(roundName(cup), laureates(cup), list(cup.round),
    Array.from({ length: cup.round - 1 }, (_, i) => earlier(cup.round - 1 - i)));
}
