/** Yam's at a table: the dice of whoever is playing, and one sheet with a column each. */

import { digitsOf } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { points } from "../../common/wording.js";
import { bonusNotes, jokerNote } from "./bonuses.js";
import { die } from "./pieces.js";
import { boxButton, cup, useKey } from "./view.js";
import { boxName, positionInWords } from "./wording.js";

/** @typedef {import("./protocol.js").Game} Game */
/** @typedef {import("./view.js").Turn} Turn */
/** @typedef {import("../family.js").Place<Game>} Place */
/** @typedef {import("../family.js").Scene<Game>} Scene */
/** @typedef {import("../family.js").AtTable<Game, import("./protocol.js").Rules, any>} AtTable */

/** @param {Game | null} game */
function turnsPlayed(game) {
  return Object.keys(game?.sheet ?? {}).length;
}

/**
 * A rival's dice. Each has an id that changes when it is thrown, and so rolls.
 * @param {Place} place
 */
function rivalHand({ name, game, plays, replayed }) {
  const faces = (replayed ? plays.at(-1)?.dice : game?.dice) ?? [];
  const current = plays.at(-1)?.move.startsWith("score") && !replayed ? [] : plays;
  const throws = (replayed ? plays.slice(0, -1) : current).map(({ move }) => digitsOf(move));
  const turnKey = replayed ? plays[0]?.dice.join("") : turnsPlayed(game);
  const hand = faces.map((face, i) => {
    const thrown = throws.filter((places) => places.includes(i + 1)).length;
    const held = throws.length > 0 && !throws.at(-1)?.includes(i + 1);
    return el(
      "span",
      { class: held ? "holder held" : "holder" },
      die(face, `rival-${name}-${turnKey}-${i}-${thrown}`),
      el("span", { class: "tag" }, held && t("held", "gardé")),
    );
  });
  const n = throws.length + 1;
  return [
    el("div", { class: "hand", role: "img", "aria-label": faces.join(" ") }, hand),
    el("p", { class: "caption" }, el("bdi", {}, name), t(`, throw ${n}`, `, lancer ${n}`)),
  ];
}

/** @param {Scene} scene */
function othersCup({ places, style }) {
  const player = places.find(({ active, game, replayed }) => replayed || (active && game?.dice));
  if (player && style === "turns") {
    return el("div", { id: "rival-cup", class: "felt cup" }, rivalHand(player));
  }
  const blanks = [0, 0, 0, 0, 0].map((face) =>
    el("span", { class: "blank" }, die(face), el("span", { class: "tag" })),
  );
  const why = t("Dice stay hidden during a round", "Les dés restent cachés pendant le tour");
  return el(
    "div",
    { id: "rival-cup", class: "felt cup" },
    el("div", { class: "hand" }, blanks),
    el("p", { class: "caption" }, style === "race" && why),
  );
}

/**
 * @param {Place} place
 * @param {string} box
 * @param {Turn} turn
 */
function boxCell({ game, own, plays }, box, turn) {
  if (own && game && !turn.waiting && box in game.open) {
    return boxButton(game, turn, box);
  }
  const value = game?.sheet[box];
  const style = plays.at(-1)?.move === `score ${box}` ? "latest" : null;
  return value !== undefined && el("b", { class: style }, value);
}

/**
 * @param {Place[]} places
 * @param {Turn} turn
 */
function sheet(places, turn) {
  const { boxes } = turn.rules;
  const upper = boxes.slice(0, boxes.indexOf("brelan"));
  const style = (/** @type {Place} */ { own, active }) =>
    [own && "own", active && "active"].filter(Boolean).join(" ");
  /** @type {(id: string, label: string, cell: (place: Place) => any) => HTMLElement} */
  const row = (id, label, cell) =>
    el(
      "tr",
      { id: `line-${id}` },
      el("th", { scope: "row" }, label),
      places.map((place) => el("td", { class: style(place) }, cell(place))),
    );
  const boxRow = (/** @type {string} */ box) =>
    row(box, boxName(box), (place) => boxCell(place, box, turn));
  const subtotal = (/** @type {Place} */ { game }) => game?.upper?.sum ?? 0;
  const target = places[0].game?.upper?.target ?? "…";
  const heads = places.map((place) =>
    el(
      "th",
      { scope: "col", class: style(place), title: place.name },
      el("bdi", {}, place.name),
      el("small", {}, place.own ? t("you", "vous") : place.remark),
    ),
  );
  return el(
    "table",
    { class: `columns of-${places.length}`, "aria-label": t("Score sheet", "Feuille de marque") },
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el(
      "tbody",
      {},
      upper.map(boxRow),
      upper.length > 0 && [
        row("subtotal", t(`Sum, of ${target}`, `Somme, sur ${target}`), subtotal),
        row("bonus", boxName("bonus"), ({ game }) => game?.bonus ?? 0),
      ],
      boxes.slice(upper.length).map(boxRow),
      row("total", "Total", ({ game }) => game?.score ?? 0),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Turn} turn
 */
function playable({ places }, turn) {
  const game = places.find(({ own }) => own)?.game;
  return !turn.waiting && game?.dice ? game : null;
}

/**
 * @param {Scene} scene
 * @param {Turn} turn
 */
function notes(scene, turn) {
  const [own, game] = [scene.places.find((place) => place.own)?.game, playable(scene, turn)];
  const joker = game && jokerNote(game);
  const bonus = own && !scene.over && turn.rules.boxes.includes("ones") && bonusNotes(own);
  return [
    joker && el("p", { id: "joker" }, joker),
    bonus && el("p", { id: "bonuses", class: "muted" }, bonus.join(" ")),
  ];
}

/** @type {AtTable["moveInWords"]} */
function moveInWords({ name, game }, before) {
  const box = Object.keys(game?.sheet ?? {}).find((each) => !(each in (before?.sheet ?? {})));
  if (game && box) {
    const gain = `${boxName(box)}, ${points(game.sheet[box])}.`;
    return t(`${name}: ${gain}`, `${name} : ${gain}`);
  }
  const faces = before?.dice && game?.dice?.join(" ");
  return faces ? t(`${name} throws: ${faces}.`, `${name} relance : ${faces}.`) : "";
}

/** @type {AtTable} */
export const table = {
  styles: [
    {
      id: "turns",
      help: t(
        "Each has their own dice, and all see every throw.",
        "Chacun a ses dés, et tous voient chaque lancer.",
      ),
    },
    {
      id: "race",
      help: t(
        "All get the same dice, and play each turn at once. It does not count on the boards.",
        "Tous ont les mêmes dés et jouent chaque tour en même temps. Hors classement.",
      ),
    },
  ],
  view(scene, turn) {
    const game = playable(scene, turn);
    const card = el("div", { id: "sheet", class: "card" }, sheet(scene.places, turn));
    const kitchen = { id: "kitchen", "data-follow": game && `turn-${game.turn}` };
    const main = el("div", kitchen, game ? cup(game, turn) : othersCup(scene));
    return { main, beside: [card, ...notes(scene, turn)] };
  },
  useKey(scene, key, turn) {
    const game = playable(scene, turn);
    return game !== null && useKey(game, key, turn);
  },
  turnsPlayed,
  moveInWords,
  cue: (game) => (game.dice ? `${positionInWords(game)} ${jokerNote(game)}`.trim() : ""),
};
