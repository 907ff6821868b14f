/** The form that opens a table of any kind. */

import { button, once, select } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { LEVELS, STYLES } from "../../common/table.js";
import { familyOf, rulesName } from "../../games/games.js";
import { state, update } from "../state.js";

const SEATS = [2, 3, 4, 5, 6];
const CLOCKS = [15, 30, 60, 120, 300, 600];

/**
 * @param {keyof typeof state.setup} key
 * @param {string} label
 * @param {(string | number)[][]} options Each a value and its text.
 * @param {typeof state.setup} setup
 */
function setting(key, label, options, setup) {
  const choose = (/** @type {string} */ value) => {
    const strange = key === "rules" && familyOf(value) !== familyOf(setup.rules);
    update({ setup: { ...setup, ...(strange && { style: "" }), [key]: value } });
  };
  /** @type {[string, string][]} */
  const texts = options.map(([value, text]) => [String(value), String(text)]);
  const field = select(`new-${key}`, label, texts, setup[key], choose);
  /* A browser keeps the place of the chosen option, so other options make another field. */
  field.id = `${key}-among-${texts.map(([value]) => value).join("-")}`;
  return field;
}

/** @param {(line: string) => unknown} open */
export function settingsCard(open) {
  const ruleSets = state.ruleSets.filter(({ ranked }) => ranked); /* The others have no end. */
  const rules = state.setup.rules || ruleSets[0].id;
  const { styles } = familyOf(rules).table;
  const style = styles.find(({ id }) => id === state.setup.style) ?? styles[0];
  const pair = style.id === "swap";
  const setup = { ...state.setup, rules, style: style.id, ...(pair && { seats: "2" }) };
  const houses = Object.entries(LEVELS).map(([id, name]) => [
    id,
    t(`House: ${name}`, `Maison : ${name}`),
  ]);
  const clocks = CLOCKS.map((n) => [n, count(n, "second", "seconde")]);
  const doors = [["", t("Anyone", "Tout le monde")], ["on", t("Link only", "Sur lien seulement")]];
  const fields = [
    setting("rules", t("Game", "Jeu"), ruleSets.map(({ id }) => [id, rulesName(id)]), setup),
    setting("style", "Style", styles.map(({ id }) => [id, STYLES[id]]), setup),
    setting("house", t("Against", "Contre"), [["", t("People", "Des humains")], ...houses], setup),
    setting("seats", t("Seats", "Places"), (pair ? [2] : SEATS).map((n) => [n, n]), setup),
    setting("clock", t("Time for a turn", "Temps par tour"), clocks, setup),
    setting("private", t("Open to", "Accès"), doors, setup),
  ];
  const options = Object.entries(setup).filter(([key, value]) => key !== "rules" && value);
  const line = ["table", rules, ...options.map((option) => option.join("="))].join(" ");
  const verb = t("Open the table", "Ouvrir la table");
  return el(
    "section",
    { id: "settings", class: "card stack" },
    el("h2", {}, t("Open a table", "Ouvrir une table")),
    el("div", { class: "fields" }, fields),
    el("p", { class: "muted" }, style.help),
    button({ id: "open-table", class: "primary" }, once(() => open(line)), verb),
  );
}
