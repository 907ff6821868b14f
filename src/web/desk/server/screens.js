/** The server's screen: its health and switches, around its use, its room and its players. */

import { button } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { lang, number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { ask, attempt, download, heading, notify, poll, problemBox } from "../shell.js";
import { blocksCard } from "./blocks.js";
import { showPlayer } from "./player.js";
import { playersCard } from "./players.js";
import { roomCards } from "./room.js";
import { useCard } from "./use.js";

/** @typedef {import("./use.js").Stats} Stats */

const POLL_SECONDS = 3;
const TITLE = t("The server", "Le serveur");

/** @param {number} seconds */
function duration(seconds) {
  const sizes = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, size] = sizes.find(([, each]) => seconds >= 2 * each) ?? ["second", 1];
  return Math.floor(seconds / size)
    .toLocaleString(lang, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {Stats} stats */
function health({ uptime, memory, storing }) {
  const mebibytes = number(memory / 2 ** 20);
  return storing
    ? el("p", { class: "muted" }, t(`Up for ${duration(uptime)}, with ${mebibytes} MiB of memory.`,
      `En service depuis ${duration(uptime)}, avec ${mebibytes} Mio de mémoire.`))
    : el("p", { class: "problem", role: "alert" }, t(
      "The disk refuses writes, so named players cannot play. See the server’s log.",
      "Le disque refuse d’écrire : les inscrits ne peuvent pas jouer. Voyez le journal."));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} on
 * @param {() => unknown} flip
 */
function toggle(id, label, on, flip) {
  return button({ id, class: "switch", role: "switch", "aria-checked": on }, flip, label);
}

async function backUp() {
  const { days } = await ask("stats");
  const name = `cornet-${days[days.length - 1].date}.db`;
  await download("backup", {}, name);
  notify(t(`${name} holds real names and marks: keep it private.`,
    `${name} contient les noms et les notes : gardez-le pour vous.`));
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} _params
 * @param {AbortSignal} signal
 */
async function showServer(root, _params, signal) {
  const problem = problemBox();
  const status = el("div", { class: "heading" });
  const use = useCard();
  const room = roomCards(update);
  const blocks = blocksCard(update);
  const players = playersCard();

  /** @param {...string} words */
  function order(...words) {
    return attempt(problem, () => ask(...words).then(update));
  }

  async function update() {
    const [stats] = await Promise.all(
      [ask("stats"), room.update(), blocks.update(), players.update()]);
    const [open, chat] = [stats.signup === "open", stats.chat === "on"];
    use.draw(stats);
    patch(status, [health(stats), el("div", { class: "row" },
      toggle("signup", t("Sign-up", "Inscriptions"), open,
        () => order("signup", open ? "closed" : "open")),
      toggle("chat", t("Chat", "Discussion"), chat,
        () => order("chat", chat ? "off" : "on")))]);
  }

  await poll(signal, POLL_SECONDS, update);
  const backup = button({ id: "backup" }, () => attempt(problem, backUp),
    t("Download a backup", "Télécharger une sauvegarde"));
  root.append(heading(TITLE, backup), status, problem, use.element, room.element, players.element,
    blocks.element);
}

/** @type {import("../shell.js").Screen[]} */
export const screens = [
  { route: "server", title: () => TITLE, show: showServer },
  { route: "server/:name", title: () => t("Player", "Joueur"), show: showPlayer },
];
