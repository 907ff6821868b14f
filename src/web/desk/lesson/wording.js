/** How the screens name a lesson, its state and its dates. */

import { PAIRINGS } from "../../common/cup.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { rulesName } from "../../games/games.js";

/** @typedef {import("./protocol.js").Summary} Summary */

const STATES = {
  open: t("Not started", "Pas commencé"),
  running: t("Running", "En cours"),
  paused: t("Paused", "En pause"),
  ended: t("Ended", "Terminé"),
};

/** @param {Summary} lesson */
export function kindOf({ makeup, late, due, pairing }) {
  if (pairing) {
    return t("Cup", "Coupe");
  } else if (late) {
    return t("Late try", "Essai tardif");
  } else if (makeup) {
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

/** @param {{games: number, rules: string, pairing?: Summary["pairing"]}} lesson */
export function gamesOf({ games, rules, pairing }) {
  if (pairing) {
    return `${rulesName(rules)} · ${PAIRINGS[pairing]}`;
  }
  return `${count(games, "game", "partie")} ${t("of", "de")} ${rulesName(rules)}`;
}

/**
 * What a field of type datetime-local holds for that date, in the browser's zone.
 * @param {Date} date
 */
export function fieldDate(date) {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60000);
  return local.toISOString().slice(0, -":00.000Z".length);
}

/**
 * The date in such a field, with the browser's offset, since the server may be in another zone.
 * @param {HTMLInputElement} input
 */
export function typedDate({ value }) {
  const behind = new Date(value).getTimezoneOffset();
  return value && value + (behind > 0 ? "-" : "+") +
    new Date(Math.abs(behind) * 60000).toISOString().slice(11, 16);
}

/** A field for a date, which starts at a week from today. */
export function dueInput() {
  const now = new Date();
  const day = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 7, 23, 59);
  return el("input", { id: "due", type: "datetime-local", required: true, value: fieldDate(day) });
}
