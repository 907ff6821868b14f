/** The choice of a game. */

import { button, once, select, title, valueOf } from "../common/controls.js";
import { el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { play } from "./moves.js";
import { dice, pegs, upTo } from "../common/pieces.js";
import { state } from "./state.js";
import { showRules } from "./view-rules.js";
import { rulesName, rulesSummary } from "../common/wording.js";

/** @typedef {import("../common/protocol.js").RuleSet} RuleSet */

/**
 * @param {string} key Tells these buttons from the others.
 * @param {string} name
 * @param {() => string} rules
 * @param {string} [style]
 */
function playOrRead(key, name, rules, style) {
  const [read, start] = [t("Rules", "Règles"), t("Play", "Jouer")];
  return el(
    "div",
    { class: "row" },
    button(
      { id: `play-${key}`, class: style, "aria-label": `${start}, ${name}` },
      once(() => play(rules())),
      start,
    ),
    button(
      { id: `rules-${key}`, class: "quiet", "aria-label": `${read}, ${name}` },
      () => showRules(rules()),
      read,
    ),
  );
}

/** @param {RuleSet} rules */
function feature({ id, family }) {
  const [picture, pitch] =
    family === "mastermind"
      ? [pegs([1, 2, 3, 4]), t("Crack the secret code.", "Percez la combinaison secrète.")]
      : [dice([5, 5, 5, 2, 2]), t("Throw, hold, fill your sheet.", "Lancez, gardez, marquez.")];
  return el(
    "section",
    { class: "card feature" },
    el("div", { class: "felt", "aria-hidden": true }, picture),
    el("h2", {}, rulesName(id)),
    el("p", { class: "muted" }, pitch),
    playOrRead(id, rulesName(id), () => id, "primary"),
  );
}

/** @param {RuleSet} rules */
function variant(rules) {
  const name = rulesName(rules.id);
  return el(
    "li",
    {},
    el("div", {}, el("h3", {}, name), el("p", { class: "muted" }, rulesSummary(rules))),
    playOrRead(rules.id, name, () => rules.id),
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {{min: number, max: number}} range
 * @param {number} usual
 */
function size(id, label, { min, max }, usual) {
  const values = upTo(max).slice(min - 1).map(String);
  return select(id, label, values.map((value) => [value, value]), String(usual));
}

/** @param {import("../common/protocol.js").Ranges} ranges */
function customSize(ranges) {
  const name = t("Mastermind, your size", "Mastermind sur mesure");
  const rules = () => `mastermind-${["pegs", "colors", "tries"].map(valueOf).join("x")}`;
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, name),
    el(
      "div",
      { class: "fields" },
      size("pegs", t("Pegs", "Pions"), ranges.pegs, 5),
      size("colors", t("Colors", "Couleurs"), ranges.colors, 8),
      size("tries", t("Tries", "Essais"), ranges.tries, 12),
    ),
    playOrRead("custom", name, rules),
  );
}

export function lobbyView() {
  const main = state.ruleSets.filter((rules) => rules.id === rules.family);
  const others = state.ruleSets.filter((rules) => rules.id !== rules.family);
  return el(
    "div",
    { id: "lobby", class: "stack" },
    title(t("What shall we play?", "À quoi joue-t-on ?")),
    el(
      "div",
      { class: "pair" },
      main.map(feature),
      state.customSizes && customSize(state.customSizes),
      el(
        "section",
        { class: "card" },
        el("h2", {}, t("More dice games", "D’autres jeux de dés")),
        el("ul", { class: "variants" }, others.map(variant)),
      ),
    ),
  );
}
