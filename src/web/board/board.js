/** The boards, live. The choice of board is kept in the address, so that it can be shared. */

import { boardValue, MEASURES, measureOptions } from "../common/boards.js";
import { byId, el, fill } from "../common/dom.js";
import { ladder } from "../common/ladder.js";
import { count, number, t } from "../common/lang.js";
import { watch } from "../common/live.js";
import { boardOptions, sizeMenus } from "../games/sizes.js";
import { listTables } from "./tables.js";

/** @typedef {import("../common/protocol.js").Top} Top */

const query = new URLSearchParams(location.search);
const draw = ladder(byId("ladder"));
/** @type {import("../common/protocol.js").Rules} */
let offer;
/** The board on screen, which says what others its game has. */
let shown = { by: "", boards: Object.keys(MEASURES) };
let stopWatching = watch("api/rules", (reply) => start(reply));

/** @param {Top} top */
function showTop(top) {
  const { counted } = MEASURES[top.by];
  /** @type {import("../common/ladder.js").Column[]} */
  const columns = [{ title: MEASURES[top.by].column, kind: "lead" }];

  if (counted) {
    columns.unshift({ title: counted, kind: "aside" });
  }
  draw(columns, top.rows.map((row) => ({
    ...row,
    href: `./#profile=${encodeURIComponent(row.name)}`,
    cells: [...(counted ? [number(row.games)] : []), boardValue(row.value, top.by)],
  })));
  if (top.by !== shown.by || String(top.boards) !== String(shown.boards)) {
    shown = top;
    drawChoices();
  }
  fill(byId("about"), MEASURES[top.by].about);
  const players = top.kind === "bots"
    ? count(top.players, "bot", "robot")
    : count(top.players, "player", "joueur");
  fill(byId("summary"), top.players > 0
    ? t(`${players} on this board`, `${players} dans ce classement`)
    : t("Nobody is on this board yet.", "Personne ne figure encore dans ce classement."));
}

/** @param {Top | {type: "error"}} reply */
function show(reply) {
  byId("ladder").hidden = reply.type === "error" || reply.rows.length === 0;
  if (reply.type === "error") {
    fill(byId("summary"), t("There is no such board.", "Ce classement n’existe pas."));
  } else {
    showTop(reply);
  }
}

function follow() {
  stopWatching();
  draw([], []);
  stopWatching = watch(`api/top?${query}`, show);
}

/**
 * A menu for one parameter of the address, whose first option is the default.
 * @param {string} name
 * @param {string} title
 * @param {[value: string, text: string][]} options
 * @param {string} [id]
 */
function menu(name, title, options, id = name) {
  const chosen = query.get(name) ?? options[0][0];
  const select = el("select", { id, name: id, onchange },
    options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)));

  function onchange() {
    query.set(name, select.value);
    if (name === "rules" && ["skill", "daily"].includes(query.get("by") ?? "")) {
      query.delete("by"); /* Not every game has those. */
    }
    history.replaceState(null, "", `?${query}`);
    drawChoices();
    follow();
  }

  return el("label", {}, el("span", {}, title), select);
}

function drawChoices() {
  const focused = document.activeElement?.id;
  const chosen = query.get("rules") ?? offer.rows[0].id;
  const sizes = sizeMenus(chosen, offer.custom).map(({ id, label, options }) =>
    menu("rules", label, options, id));
  fill(byId("choices"),
    menu("rules", t("Game", "Jeu"), boardOptions(offer.rows, chosen)),
    menu("by", t("Measure", "Critère"), measureOptions(shown.boards)),
    menu("kind", t("Players", "Joueurs"), [
      ["people", t("People", "Humains")],
      ["bots", t("Bots", "Robots")],
    ]),
    sizes.length > 0 && el("div", { id: "sizes" }, sizes));
  document.getElementById(focused ?? "")?.focus();
}

/** @param {typeof offer} rules */
function start(rules) {
  offer = rules;
  drawChoices();
  follow();
}

document.title = `${t("Boards", "Classements")} · Cornet`;
fill(byId("title"), t("Boards", "Classements"));
listTables(byId("tables"));
fill(byId("play"), t("Play", "Jouer"));
