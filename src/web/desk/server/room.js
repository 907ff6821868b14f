/** Who is connected, and the tables that are under way. */

import { button, table } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { seatName } from "../../common/table.js";
import { ask, attempt, card, confirm, fullName, href, notify, problemBox } from "../shell.js";

/** @typedef {{name: string, guest: boolean, rules: string | null, number: number, address: string}} Client */
/** @typedef {{id: string, rules: string, state: string, names: string[], watchers: number}} Table */

const CLIENTS_SHOWN = 200;

/** @type {Record<string, string>} */
const STATES = { open: t("waiting", "en attente"), running: t("playing", "en cours") };

/** @param {Client} client */
function nameOf(client) {
  return client.guest ? `${t("guest", "invité")}#${client.number}` : client.name;
}

/** @param {Client} client */
async function kick(client) {
  const player = client.guest ? null : await ask("player", client.name).catch(() => null);
  const name = fullName({ name: nameOf(client), real_name: player?.real_name });
  const consequence = client.guest
    ? t("A guest’s game in progress is lost.", "La partie en cours d’un invité est perdue.")
    : t("Their games are kept, and they can come back.",
      "Ses parties sont conservées, et son retour reste possible.");
  const question = t(`Disconnect ${name}?`, `Déconnecter ${name} ?`);
  if (await confirm(question, consequence, t("Disconnect", "Déconnecter"))) {
    notify((await ask("kick", `#${client.number}`)).message);
  }
}

/** @param {Table} row */
async function closeTable({ id, names }) {
  const players = names.map(seatName).join(", ");
  const consequence = t(`The games of ${players} stop there, and count on no board.`,
    `Les parties de ${players} s’arrêtent, et ne comptent pour aucun classement.`);
  const question = t(`Close table ${id}?`, `Fermer la table ${id} ?`);
  if (await confirm(question, consequence, t("Close it", "Fermer"))) {
    await ask("table", "close", id);
  }
}

/**
 * Rows that end in a button, under their count.
 * @param {string} counted
 * @param {number} total
 * @param {string[]} headings
 * @param {Parameters<typeof table>[1]} rows
 */
function listing(counted, total, headings, rows) {
  const shown = number(rows.length);
  const columns = [...headings.map((text) => ({ text })), { text: "", numeric: true }];
  return [
    el("p", { class: "muted" }, counted,
      total > rows.length && t(`; here are ${shown}`, ` ; en voici ${shown}`)),
    el("div", { class: "scroll room-list" }, table(columns, rows)),
  ];
}

/**
 * @param {Client[]} clients
 * @param {(action: () => Promise<void>) => unknown} act
 */
function clientsView(clients, act) {
  if (clients.length === 0) {
    return [el("p", { class: "empty" }, t("Nobody is connected.", "Personne n’est en ligne."))];
  }
  const rows = clients.slice(0, CLIENTS_SHOWN).map((client) => ({
    cells: [
      [client.guest
        ? nameOf(client)
        : el("a", { href: href("server", client.name.replace(/\[bot\]$/, "")) },
          el("bdi", {}, client.name)),
      el("small", { class: "muted" }, client.address)],
      client.rules ?? "–",
      button({ id: `kick-${client.number}` }, () => act(() => kick(client)),
        t("Disconnect", "Déconnecter")),
    ],
  }));
  return listing(count(clients.length, "connection", "connexion"), clients.length,
    [t("Name", "Pseudo"), t("Game", "Jeu")], rows);
}

/**
 * @param {{count: number, rows: Table[]}} tables
 * @param {(action: () => Promise<void>) => unknown} act
 */
function tablesView(tables, act) {
  const rows = tables.rows.filter((row) => row.state !== "ended").map((row) => ({
    cells: [
      [`${row.id} · ${row.rules}`, el("small", { class: "muted" }, STATES[row.state],
        row.watchers > 0 && `, ${count(row.watchers, "watcher", "spectateur")}`)],
      row.names.flatMap((name, i) => [i > 0 && ", ", el("bdi", {}, seatName(name))]),
      button({ id: `close-${row.id}` }, () => act(() => closeTable(row)), t("Close", "Fermer")),
    ],
  }));
  if (rows.length === 0) {
    return [el("p", { class: "empty" }, t("No table is open.", "Aucune table n’est ouverte."))];
  }
  return listing(count(tables.count, "table", "table"), tables.count,
    ["Table", t("Players", "Joueurs")], rows);
}

/** @param {() => unknown} changed Called after each action. */
export function roomCards(changed) {
  const [here, tables] = ["here", "tables"].map((id) => {
    const [list, problem] = [el("div", { id, class: "stack" }), problemBox()];
    /** @param {() => Promise<void>} action */
    const act = (action) => attempt(problem, () => action().then(changed));
    return { list, problem, act };
  });

  async function update() {
    const [who, open] = await Promise.all([ask("who"), ask("tables")]);
    patch(here.list, clientsView(who.rows, here.act));
    patch(tables.list, tablesView(open, tables.act));
  }

  const element = el("div", { class: "columns room" },
    card(t("Who is here", "Qui est là"), here.list, here.problem),
    card("Tables", tables.list, tables.problem));
  return { element, update };
}
