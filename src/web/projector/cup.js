/** The projector during a cup: the draw or the bracket, and the top table. That table is the one
 * that any guest may watch, so it tells its players nothing that their own screens do not. */

import { isUnderWay, matchCard, matchesOf, roundName } from "../common/cup.js";
import { byId, el } from "../common/dom.js";
import { watch } from "../common/live.js";
import { patch } from "../common/patch.js";
import { familyOf } from "../games/games.js";

/** @typedef {import("./projector.js").Tournament} Tournament */
/** @typedef {import("../common/table.js").Table} Table */

const BRACKET_ROUNDS = 4;
const BRACKET_ROUNDS_AT_END = 3;
const MATCHES_IN_A_COLUMN = 8;

let followed = { id: "", stop: () => {} };

/** @type {import("../common/protocol.js").RuleSet[] | undefined} */
let ruleSets;

/**
 * A match that is not drawn yet has the winners that are known of the two before it.
 * @param {Tournament} cup
 * @param {number} round
 */
function bracketRound({ rounds, matches }, round) {
  const [size, count] = [2 ** rounds, 2 ** (rounds - round)];
  const find = (/** @type {number} */ number) => matches.find((match) => match.number === number);
  return Array.from({ length: count }, (_, place) => {
    const number = size - 2 * count + place + 1;
    const names = [1, 0].flatMap((back) => find(2 * number - size - back)?.winner ?? []);
    return find(number) ??
      { round, number, names, scores: [], table: null, done: false, closed: false, winner: null };
  });
}

/** @param {Tournament} cup */
function columns(cup) {
  const ended = cup.state === "ended";
  const depth = Math.min(cup.rounds, ended ? BRACKET_ROUNDS_AT_END : BRACKET_ROUNDS);
  if (cup.pairing === "knockout" && cup.round > cup.rounds - depth) {
    return Array.from({ length: depth }, (_, i) => cup.rounds - depth + 1 + i)
      .map((round) => ({ title: roundName(cup, round), matches: bracketRound(cup, round) }));
  }
  const all = ended ? [] : matchesOf(cup);
  // A large Swiss draw gives way to the standings at its first result.
  const moving = cup.pairing === "swiss" && all.some(({ table, done }) => table && done);
  return (moving && all.length > MATCHES_IN_A_COLUMN ? [] : [0, 1, 2, 3])
    .map((i) => all.slice(i * MATCHES_IN_A_COLUMN, (i + 1) * MATCHES_IN_A_COLUMN))
    .filter((matches) => matches.length > 0)
    .map((matches, i) => ({ title: i === 0 ? roundName(cup) : "\u00a0", matches }));
}

/** @param {Table | {type: "error"}} table */
async function showTable(table) {
  ruleSets ??= (await (await fetch("../api/rules")).json()).rows;
  if (table.type === "error" || table.id !== followed.id) {
    return;
  }
  const places = table.seats.map(({ name, game, last_turn: plays }) => ({
    name, game, plays, remark: "", replayed: false, own: false,
    active: table.waiting_for.includes(name),
  }));
  const scene = { rules: table.rules, style: table.style, places, over: true };
  const rules = ruleSets?.find(({ id }) => id === table.rules);
  const turn = /** @type {any} */ ({ rules, waiting: true });
  const { beside } = familyOf(table.rules).table.view(scene, turn);
  patch(byId("top"), [el("div", {}, beside)]);
}

/**
 * The highest table under way. In a break, the last one stays.
 * @param {Tournament} cup
 */
function followTop(cup) {
  const played = matchesOf(cup).filter(({ table }) => table !== null);
  const top = played.find(isUnderWay)?.table ?? (followed.id || played[0]?.table);
  const id = (cup.state !== "ended" && top) || "";
  if (id !== followed.id) {
    followed.stop();
    followed = { id, stop: id ? watch(`../api/tables/${id}`, showTable) : () => {} };
  }
  byId("top").hidden = !id;
}

/** @param {Tournament} cup */
export function showCup(cup) {
  const shown = columns(cup);
  patch(byId("draw"), shown.map(({ title, matches }) => el("section", {},
    el("h2", {}, title),
    el("ul", { class: "matches" }, matches.map((match) => matchCard(match))))));
  byId("draw").hidden = shown.length === 0;
  byId("standings").hidden = shown.length > (cup.pairing === "swiss" ? 1 : 0);
  followTop(cup);
}
