/** The choice of a game. */

import { button, once, select, title, valueOf } from "../../common/controls.js";
import { upTo } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { families, rulesName } from "../../games/games.js";
import { play } from "../moves.js";
import { state } from "../state.js";
import { homeworkCard } from "./homework.js";
import { showRules } from "./rules.js";
import { openTable, tablesCard } from "./tables.js";

/** @typedef {import("../../common/protocol.js").RuleSet} RuleSet */

const TABLES_LISTED = 4;

/**
 * @param {string} key Tells these buttons from the others.
 * @param {string} name
 * @param {() => string} rules
 * @param {string} [style]
 */
function playOrRead(key, name, rules, style) {
  const [read, start] = [t("Rules", "Règles"), t("Play", "Jouer")];
  const train = t("Practise", "S’entraîner");
  return el(
    "div",
    { class: "row" },
    button(
      { id: `play-${key}`, class: style, "aria-label": `${start}, ${name}` },
      once(() => play(rules())),
      start,
    ),
    button(
      { id: `practise-${key}`, class: "quiet", "aria-label": `${train}, ${name}` },
      once(() => play(rules(), true)),
      train,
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
  const { picture, pitch } = families[family];
  const friend = t("Play a friend", "Jouer avec un ami");
  return el(
    "section",
    { class: "card feature" },
    el("div", { class: "felt", "aria-hidden": true }, picture()),
    el("h2", {}, rulesName(id)),
    el("p", { class: "muted" }, pitch),
    playOrRead(id, rulesName(id), () => id, "primary"),
    button(
      { id: `friend-${id}`, "aria-label": `${friend}, ${rulesName(id)}` },
      once(() => openTable(`table ${id} seats=2 private=on`)),
      friend,
    ),
  );
}

/** @param {string} family */
function variantsCard(family) {
  const { variants } = families[family];
  const rows = state.ruleSets.filter((rules) => rules.family === family && rules.id !== family);
  if (!variants) {
    return null;
  }
  const items = rows.map((rules) => {
    const name = rulesName(rules.id);
    const summary = el("p", { class: "muted" }, variants.summary(rules));
    const about = el("div", {}, el("h3", {}, name), summary);
    return el("li", {}, about, playOrRead(rules.id, name, () => rules.id));
  });
  const list = el("ul", { class: "variants" }, items);
  return el("section", { class: "card" }, el("h2", {}, variants.title), list);
}

/** @param {string} family */
function customCard(family) {
  const [{ custom }, ranges] = [families[family], state.customSizes];
  if (!custom || !ranges) {
    return null;
  }
  const fields = custom.sizes.map(({ id, label, usual }) => {
    const values = upTo(ranges[id].max).slice(ranges[id].min - 1).map(String);
    return select(id, label, values.map((value) => [value, value]), String(usual));
  });
  const rules = () => custom.rules(custom.sizes.map(({ id }) => valueOf(id)));
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, custom.name),
    el("div", { class: "fields" }, fields),
    playOrRead("custom", custom.name, rules),
  );
}

export function lobbyView() {
  const main = state.ruleSets.filter((rules) => rules.id === rules.family);
  const more = main.flatMap(({ family }) => [customCard(family), variantsCard(family)]);
  return el(
    "div",
    { id: "lobby", class: "stack" },
    title(t("What shall we play?", "À quoi joue-t-on ?")),
    homeworkCard(),
    el("div", { class: "pair" }, main.map(feature)),
    tablesCard(TABLES_LISTED),
    el("div", { class: "pair" }, more),
  );
}
