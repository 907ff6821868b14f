/** The daily games: what is left of them, and what the end of one adds to its result. */

import { button, once } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, lang, number, t } from "../../common/lang.js";
import { familyOf, rulesName } from "../../games/games.js";
import { playDaily, showDaily } from "../moves.js";
import { state } from "../state.js";
import { copyText } from "./parts.js";

/** @typedef {import("../../common/protocol.js").Game} Game */

/** @param {string} day */
export function dayInWords(day) {
  return new Date(day).toLocaleDateString(lang, { day: "numeric", month: "long", timeZone: "UTC" });
}

/** @param {number} streak */
export function streakInWords(streak) {
  return t("Daily streak: ", "Série : ") + count(streak, "day", "jour");
}

/**
 * A game that has a secret has no board, since a friend could tell it.
 * @param {string} rules
 */
function boardLink(rules) {
  const text = t("Today’s board", "Classement du jour");
  return !familyOf(rules).reveal && el("a", { href: `#boards=${rules},daily` }, text);
}

/** @param {string} id */
function dailyRow(id) {
  const left = state.daily?.left.includes(id);
  const verb = left ? t("Play", "Jouer") : t("See my game", "Voir ma partie");
  const label = `${verb}, ${rulesName(id)}, ${t("daily game", "partie du jour")}`;
  return el(
    "li",
    {},
    el("div", {}, el("h3", {}, rulesName(id), !left && " ✓"), boardLink(id)),
    button(
      { id: `daily-${id}`, class: left ? "primary" : null, "aria-label": label },
      once(() => (left ? playDaily(id) : showDaily(id))),
      verb,
    ),
  );
}

export function dailyCard() {
  const { daily, player, ruleSets } = state;
  const games = ruleSets.filter(({ id, family }) => id === family).map(({ id }) => id);
  const about = t(
    "The same draws for everyone, and one try each.",
    "Les mêmes tirages pour tous, et un seul essai.",
  );
  return daily && el(
    "section",
    { id: "daily", class: "card" },
    el("h2", {}, t("Games of the day", "Parties du jour")),
    el("p", { class: "muted" }, about),
    player && daily.streak > 0 && el("p", { id: "streak" }, streakInWords(daily.streak)),
    el("ul", { class: "variants" }, games.map(dailyRow)),
  );
}

/** @param {Game} game */
function tally({ needed = [], failed = 0 }) {
  const most = Math.max(...needed, failed);
  const bar = (/** @type {string | number} */ label, /** @type {number} */ value) => [
    el("dt", {}, label),
    el("dd", {}, el("meter", { max: most, value, "aria-hidden": true }), number(value)),
  ];
  const bars = needed.flatMap((value, i) => (value > 0 ? bar(i + 1, value) : []));
  return most > 0 && el(
    "div",
    { id: "tally" },
    el("h3", {}, t("Guesses that today’s players needed", "Essais des joueurs du jour")),
    el("dl", {}, bars, failed > 0 && bar(t("Failed", "Échec"), failed)),
  );
}

/** @param {Game} game A daily one that is over. */
export function dailyEnd(game) {
  const copy = () => copyText("boast", t("Your result is copied.", "Votre résultat est copié."));
  return [
    tally(game),
    el("pre", { id: "boast", translate: "no" }, game.share?.trim()),
    button({ id: "copy", class: "primary" }, copy, t("Copy for friends", "Copier pour vos amis")),
    boardLink(game.rules),
  ];
}
