/** What each board measures, in words, for the game page and the boards' own. */
import { number, t } from "./lang.js";

/** @type {Record<string, {name: string, column: string, about: string, counted?: string}>} */
export const MEASURES = {
  skill: {
    name: t("Skill", "Talent"),
    column: t("Skill", "Talent"),
    counted: t("Games", "Parties"),
    about: t(
      "The last 10 games, with luck left out. Each perfect game adds 10%.",
      "Les 10 dernières parties, sans la part de chance. Chaque partie parfaite rapporte 10 %.",
    ),
  },
  total: {
    name: "Points",
    column: "Total",
    counted: t("Games", "Parties"),
    about: t("The points of the last 10 games.", "Les points des 10 dernières parties."),
  },
  best: {
    name: t("Best game", "Meilleure partie"),
    column: "Score",
    about: t("Each player’s best game.", "La meilleure partie de chacun."),
  },
  rating: {
    name: t("Rating", "Cote"),
    column: t("Rating", "Cote"),
    counted: "Tables",
    about: t(
      "The results of tables against other players. It takes five tables to be listed.",
      "Les résultats aux tables, face à d’autres joueurs. Il faut cinq tables pour y figurer.",
    ),
  },
  daily: {
    name: t("Daily game", "Du jour"),
    column: t("Skill", "Talent"),
    about: t(
      "Today’s game, with luck left out: knowing the dice does not help.",
      "La partie du jour, sans la part de chance : connaître les dés n’aide pas.",
    ),
  },
};

/**
 * @param {string[]} boards Those that the server has for a rule set.
 * @returns {[value: string, text: string][]} The main one first.
 */
export function measureOptions(boards) {
  return Object.keys(MEASURES).filter((by) => boards.includes(by))
    .map((by) => [by, MEASURES[by].name]);
}

/**
 * @param {number} value
 * @param {string} by
 */
export function boardValue(value, by) {
  if (by === "skill") {
    return number(value, 2) + t("%", "\u00a0%");
  }
  return by === "rating" ? String(value) : number(value, by === "daily" ? 2 : 0);
}
