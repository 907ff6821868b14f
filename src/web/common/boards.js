/** What each board measures, in words, for the game page and the boards' own. */
import { number, t } from "./lang.js";

/** @type {Record<string, {name: string, column: string, about: string}>} */
export const MEASURES = {
  skill: {
    name: t("Skill", "Talent"),
    column: t("Skill", "Talent"),
    about: t(
      "The last 10 games, with luck left out. Each perfect game adds 10%.",
      "Les 10 dernières parties, sans la part de chance. Chaque partie parfaite rapporte 10 %.",
    ),
  },
  total: {
    name: "Points",
    column: "Total",
    about: t("The points of the last 10 games.", "Les points des 10 dernières parties."),
  },
  best: {
    name: t("Best game", "Meilleure partie"),
    column: "Score",
    about: t("Each player’s best game.", "La meilleure partie de chacun."),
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
  return by === "skill" ? number(value, 2) + t("%", "\u00a0%") : number(value);
}
