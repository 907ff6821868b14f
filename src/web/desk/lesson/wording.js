/** How the screens name a lesson, its state and its dates. */

import { el } from "../../common/dom.js";
import { count, lang, t } from "../../common/lang.js";
import { rulesName } from "../../games/games.js";

/** @typedef {import("./protocol.js").Summary} Summary */

const STATES = {
  open: t("Not started", "Pas commencé"),
  running: t("Running", "En cours"),
  paused: t("Paused", "En pause"),
  ended: t("Ended", "Terminé"),
};

const DATES = new Intl.DateTimeFormat(lang,
  { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

/** @param {Summary} lesson */
export function kindOf({ makeup, due }) {
  if (makeup) {
    return t("Make-up", "Rattrapage");
  }
  return due ? t("Homework", "Devoir") : t("Lesson", "Séance");
}

/** @param {Summary} lesson */
export function titleOf(lesson) {
  return lesson.title || `${kindOf(lesson)} ${lesson.id}`;
}

/** @param {Summary} lesson */
export function stateBadge({ state }) {
  const tone = { open: "", running: "good", paused: "bad", ended: "" }[state];
  return el("span", { class: `badge ${tone}` }, STATES[state]);
}

/** @param {Summary} lesson */
export function audienceOf({ class: name, group }) {
  return [name ?? t("Anyone", "Tout le monde"), group].filter(Boolean).join(" · ");
}

/** @param {{games: number, rules: string}} lesson */
export function gamesOf({ games, rules }) {
  return `${count(games, "game", "partie")} ${t("of", "de")} ${rulesName(rules)}`;
}

/** @param {string} date In the server's local time, which is kept whatever the browser's zone. */
export function dateText(date) {
  return DATES.format(new Date(`${date}Z`));
}
