/** The ways to a table: the list, the house, a table of one's own making, and links. */

import { button, once, title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { occupancy, seatName, STYLES } from "../../common/table.js";
import { rulesName } from "../../games/games.js";
import { ask, quoted } from "../request.js";
import { enter, refreshTable, watchTable } from "../seat.js";
import { go, state, update } from "../state.js";
import { identityForms } from "./account.js";
import { profileLink } from "./parts.js";
import { settingsCard } from "./table-settings.js";

/** What a guest asked for, to send once they have a name. */
let wish = "";

export async function loadTables() {
  const reply = await ask("tables");
  if (reply?.type === "tables") {
    update({ tables: reply.rows });
  }
}

/** @param {string} line */
export async function openTable(line) {
  if (!state.player) {
    wish = line;
    go("sit");
  } else if (await enter(line)) {
    go("play");
  }
}

/** Opens the table that a guest wished for, once they have a name. */
export async function grantWish() {
  if (state.player || !wish) {
    const line = wish;
    wish = "";
    await (line && enter(line));
    location.replace("#play");
  }
}

/** @param {() => unknown} next */
function nameFirst(next) {
  const why = t(
    "To sit at a table, you need a name.",
    "Pour prendre place à une table, il vous faut un pseudo.",
  );
  return state.player ? [] : [el("p", {}, why), identityForms(next)];
}

export function wishView() {
  const heading = title(t("Who is playing?", "Qui joue ?"));
  return el("div", { id: "wish", class: "stack" }, heading, nameFirst(grantWish));
}

/** Takes the seat that a link offers. A guest is asked for a name first. */
export async function takeSeat() {
  const id = state.subject;
  await refreshTable();
  const seated = state.table?.id === state.offer?.id && state.table?.you !== null;
  if (state.player && (seated || (await enter(`join ${quoted(id)}`, "seat")))) {
    location.replace("#play");
  }
}

/**
 * Where a link to a table leads someone who is not seated by it at once.
 * @param {import("../../common/table.js").Table} table
 */
export function offerView({ id, host, rules, style, state: stage }) {
  const late = stage === "ended"
    ? t("This table has ended.", "Cette table est terminée.")
    : t("This table has already started.", "Cette table a déjà commencé.");
  const refusal = state.problems.seat ?? (stage !== "open" && !state.player && late);
  const watch = button({ id: "watch" }, () => go(`watch=${id}`), t("Watch", "Regarder"));
  return el(
    "div",
    { id: "offer", class: "stack" },
    title(t(`${host}’s table`, `Table de ${host}`)),
    el("p", { class: "muted" }, `${rulesName(rules)} · ${STYLES[style]}`),
    refusal && el("p", { class: "problem", role: "alert" }, refusal),
    stage === "open" && nameFirst(takeSeat),
    el("div", { class: "row" }, watch),
  );
}

export async function followTable() {
  const seated = state.table && state.table.you !== null && state.table.id === state.subject;
  if (seated) {
    location.replace("#play");
  } else {
    await watchTable(state.subject, "watch");
  }
}

/** In place of a table that cannot be watched, or not yet. */
export function unwatchedView() {
  return el(
    "div",
    { id: "unwatched", class: "stack narrow" },
    title(`Table ${state.subject}`),
    el("p", { class: "problem", role: "alert" }, state.problems.watch),
    el("p", {}, el("a", { href: "#tables" }, t("All the tables", "Toutes les tables"))),
  );
}

/** @param {import("../../common/table.js").Row} row */
export function rowView(row) {
  const { id, rules, style, invited } = row;
  const names = row.names.map(seatName);
  const room = row.state === "open" && names.length < row.size;
  const free = room && (invited === null || invited === state.player?.name);
  const mine = names.includes(state.player?.name ?? "");
  const [view, verb] = free || mine
    ? ["join", t("Join", "Rejoindre")]
    : ["watch", t("Watch", "Regarder")];
  const who = (/** @type {string} */ name) =>
    name.startsWith("[") ? el("bdi", {}, name) : profileLink(name);
  const label = `${verb}, ${names.join(", ")}, ${rulesName(rules)}`;
  const attributes = { id: `${view}-${id}`, class: free ? "primary" : null, "aria-label": label };
  return el(
    "li",
    { id: `row-${id}` },
    el(
      "div",
      {},
      el("h3", {}, names.flatMap((name, i) => [i > 0 && ", ", who(name)])),
      el("p", { class: "muted" }, [rulesName(rules), STYLES[style], occupancy(row)].join(" · ")),
    ),
    button(attributes, () => go(`${view}=${id}`), verb),
  );
}

function houseButtons() {
  const games = state.ruleSets.filter((rules) => rules.id === rules.family).map(({ id }) =>
    button({ id: `house-${id}` }, once(() => openTable(`table ${id} house=good`)), rulesName(id)),
  );
  return el("div", { class: "row spread" }, games);
}

/** For the home page. */
export function houseCard() {
  const more = t("All tables, and more settings", "Toutes les tables, et plus de réglages");
  return el(
    "section",
    { id: "tables", class: "card stack" },
    el("h2", {}, t("Play the house", "Affronter la maison")),
    houseButtons(),
    el("p", {}, el("a", { id: "all-tables", href: "#tables" }, more)),
  );
}

function tablesCard() {
  const rows = state.tables;
  const waiting = rows.some((row) => row.state === "open" && !row.invited);
  const text = t(
    "Nobody is waiting for a game. Play the house:",
    "Personne n’attend d’adversaire. Affrontez la maison :",
  );
  return el(
    "section",
    { id: "tables", class: "card stack" },
    el("h2", {}, t("Play together", "Jouer à plusieurs")),
    !waiting && [el("p", {}, text), houseButtons()],
    rows.length > 0 && el("ul", { class: "variants" }, rows.map(rowView)),
  );
}

export function tablesView() {
  return el(
    "div",
    { id: "hall", class: "stack" },
    title("Tables"),
    el("div", { class: "pair" }, settingsCard(openTable), tablesCard()),
  );
}
