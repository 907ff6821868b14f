/** Words for what the server names in any game: outcomes, points and refusals. */

import { count, number, t } from "./lang.js";

/** @type {Record<import("./protocol.js").Status, string>} */
export const STATUSES = {
  playing: t("In progress", "En cours"),
  won: t("Won", "Gagnée"),
  lost: t("Lost", "Perdue"),
  finished: t("Finished", "Terminée"),
  resigned: t("Resigned", "Abandonnée"),
};

/**
 * What to do about a refusal, in place of the server's advice on what to type.
 * @type {Record<string, string>}
 */
const ADVICE = {
  name_taken: t(
    "If it is yours, log in with your code.",
    "Si c’est le vôtre, connectez-vous avec votre code.",
  ),
  bad_code: t(
    "If you lost yours, the admin can issue a new one.",
    "Si vous avez perdu le vôtre, l’administrateur peut en délivrer un autre.",
  ),
  signup_closed: t(
    "Log in with your code, or play as a guest.",
    "Connectez-vous avec votre code, ou jouez en invité.",
  ),
};

/**
 * What ended a game that its player did not resign, if that is so.
 * @param {import("./protocol.js").Cut} game
 */
export function cutShort({ timed_out: timedOut, stopped, walkover }) {
  if (walkover) {
    return t("No rival was left", "Plus d’adversaire");
  }
  if (timedOut) {
    return t("Time ran out", "Temps écoulé");
  }
  return stopped
    ? t("Game resigned by the admin", "Partie arrêtée par l’administrateur")
    : undefined;
}

/** @param {number} value */
export function points(value) {
  return count(value, "point", "point");
}

/**
 * A message of the server, without what it tells a terminal's user to type.
 * @param {{message: string, brief?: string, code?: string}} reply
 */
export function plainMessage({ message, brief, code = "" }) {
  return brief ? [brief, ADVICE[code]].filter(Boolean).join(" ") : message;
}

/**
 * The sum that gives an attempt's mark, or its points where there is none.
 * @param {import("./protocol.js").Attempt} attempt
 */
export function markSum({ skill, par, mark, score, out_of: games }) {
  if (skill === null || par === null || mark === null) {
    return points(score);
  }
  const terms = [20, "×", number(skill, 2), "÷", `(${games}`, "×", `${number(par, 2)})`];
  return `${terms.join("\u00a0")} =\u00a0${number(mark, 2)}`;
}

export const MARK_RULE = t(
  "Mark = 20 × sum of skills ÷ (games × skill of a perfect game). An unplayed game counts as 0.",
  "Note = 20 × somme des talents ÷ (parties × talent d’une partie parfaite). " +
    "Une partie non jouée vaut 0.",
);

/** @param {{id: string, title: string, due: string | null, pairing?: string}} tournament */
export function tournamentName({ id, title, due, pairing }) {
  const kind = pairing ? t("Cup", "Coupe") : t("Tournament", "Tournoi");
  return title || `${due ? t("Homework", "Devoir") : kind} ${id}`;
}

/**
 * A date as the server's clock reads it, whatever the browser's time zone.
 * @param {string} due
 */
export function dueInWords(due) {
  const date = new Date(`${due}Z`).toLocaleString(t("en-GB", "fr"), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: due.startsWith(String(new Date().getFullYear())) ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZone: "UTC",
  });
  return t(`Due ${date}`, `Pour le ${date}`);
}

/**
 * Why a game's end does not go on the boards, if it does not.
 * @param {{ranked: boolean, counted?: number, daily?: string}} game
 */
export function rankingNote({ ranked, counted, daily }) {
  if (daily) {
    return t("daily game", "partie du jour");
  }
  if (counted !== undefined) {
    const score = points(counted);

    return t(`counts as ${score}, after a hint`, `compte ${score}, après un indice`);
  }
  return !ranked && t("unranked", "non classée");
}

/** For the status 403, which comes before the server knows the reader's language. */
export function blockedSentence() {
  return t("The admin has blocked your address for now.",
    "L’administrateur a bloqué votre adresse pour le moment.");
}
