/** The home page: who is in the lobby, and the choice of a game. */

import { button, once, select, title, valueOf } from "../../common/controls.js";
import { upTo } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { families, rulesName } from "../../games/games.js";
import { pausedGame, play } from "../moves.js";
import { shownTable } from "../seat.js";
import { state, update } from "../state.js";
import { wayBack } from "./account.js";
import { chatParts } from "./chat.js";
import { cupRow } from "./cup.js";
import { dailyCard } from "./daily.js";
import { homeworkCard } from "./homework.js";
import { profileLink } from "./parts.js";
import { showRules } from "./rules.js";
import { houseCard, openTable, rowView } from "./tables.js";

/** @typedef {import("../../common/protocol.js").RuleSet} RuleSet */

const TABLES_LISTED = 4;
const NAMES_LISTED = 8;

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

/** @param {NonNullable<typeof state.lobby>} lobby */
function company({ people, names }) {
  const others = names.filter((name) => name !== state.player?.name).slice(0, NAMES_LISTED);
  const rest = people - others.length - (pausedGame() ? 0 : 1);
  if (others.length === 0) {
    return rest > 0
      ? t("Here now: ", "En ce moment : ") + count(rest, "guest", "invité")
      : t("Nobody else is here yet.", "Personne d’autre pour l’instant.");
  }
  return [
    t("Here now: ", "En ce moment : "),
    ...others.flatMap((name, i) => [i > 0 && ", ", profileLink(name)]),
    rest > 0 && t(" and ", " et ") + count(rest, "other", "autre"),
  ];
}

function clubCard() {
  const { lobby } = state;
  const rows = lobby ? [...lobby.cups.map(cupRow), ...lobby.tables.map(rowView)] : [];
  const cup = t("Open a cup for friends", "Ouvrir une coupe entre amis");
  const find = t("Find an opponent", "Trouver un adversaire");
  return lobby && el(
    "section",
    { id: "club", class: "card stack" },
    el("h2", {}, t("The lobby", "Le salon")),
    el("p", { id: "people" }, company(lobby)),
    button({ id: "find", class: "primary" }, once(() => openTable("duel")), find),
    rows.length > 0 && el("ul", { class: "variants" }, rows.slice(0, TABLES_LISTED)),
    el("p", {}, el("a", { id: "to-cup", href: "#tournament" }, cup)),
    !pausedGame() && chatParts(state.lobbyChat, t("Message to the lobby", "Message au salon")),
  );
}

/** `#home` differs from `#play` only while the player's own game is in progress. */
export function openHome() {
  if (shownTable() || !pausedGame()) {
    location.replace("#play");
    update({ view: "play", game: state.game?.status === "playing" ? state.game : null });
  }
}

export function lobbyView() {
  const main = state.ruleSets.filter((rules) => rules.id === rules.family);
  const more = main.flatMap(({ family }) => [customCard(family), variantsCard(family)]);
  return el(
    "div",
    { id: "lobby", class: "stack" },
    title(t("What shall we play?", "À quoi joue-t-on ?")),
    wayBack(),
    homeworkCard(),
    el("div", { id: "today", class: "pair" }, clubCard(), dailyCard()),
    el("div", { class: "pair" }, main.map(feature)),
    houseCard(),
    el("div", { class: "pair" }, more),
  );
}
