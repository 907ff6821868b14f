/** The dice and the sheet of Yam's. */

import { button, once } from "../../common/controls.js";
import { upTo } from "../../common/digits.js";
import { byId, el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { points } from "../../common/wording.js";
import { bonusNotes, jokerNote, upperBonus } from "./bonuses.js";
import { dice, die } from "./pieces.js";
import { boxName } from "./wording.js";

/** @typedef {import("./protocol.js").Game} Game */

/**
 * @typedef {object} Draft
 * @property {boolean[]} held
 * @property {number[]} throws How often each die was thrown, so that the same face shows as a throw.
 */

/** @typedef {import("../family.js").Turn<import("./protocol.js").Rules, Draft>} Turn */

/**
 * @param {Turn} turn
 * @param {number} index
 * @returns {boolean[]} What is held now.
 */
function toggleHeld({ moving, ahead, draft, change }, index) {
  const held = draft.held.map((kept, i) => kept !== (i === index && !moving));
  change(moving ? { ahead: [...ahead, index + 1] } : { draft: { ...draft, held } });
  return held;
}

/**
 * Digits hold dice, and leave the focus where Enter throws the others.
 * @param {Game} game
 * @param {string} key
 * @param {Turn} turn
 * @returns {boolean} Whether the key means something here.
 */
export function useKey(game, key, turn) {
  if ((game.rerolls === 0 && !turn.moving) || !upTo(game.dice.length).includes(Number(key))) {
    return false;
  }
  const held = toggleHeld(turn, Number(key) - 1);
  byId("throw").focus();
  const kept = game.dice.filter((_, i) => held[i]).join(", ") || t("none", "aucun");
  turn.speak(t(`Held: ${kept}`, `Gardés : ${kept}`));
  return true;
}

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {number} face
 * @param {number} index
 */
function dieButton(game, turn, face, index) {
  const held = game.rerolls > 0 && Boolean(turn.draft.held[index]);
  return button(
    {
      id: `die-${index + 1}`,
      class: "bare holder",
      "aria-label": t(`Hold die ${index + 1}: ${face}`, `Garder le dé ${index + 1} : ${face}`),
      "aria-pressed": held,
      "aria-disabled": game.rerolls === 0,
    },
    () => toggleHeld(turn, index),
    die(face, `face-${index}-${turn.draft.throws[index]}`),
    el("span", { class: "tag" }, held && t("held", "gardé")),
  );
}

/**
 * Why that many dice cannot be thrown, if they cannot.
 * @param {Game} game
 * @param {Turn} turn
 * @param {number} loose
 */
function throwObstacle(game, turn, loose) {
  const most = turn.rules.reroll_dice;
  const least = game.dice.length - most;
  if (game.rerolls === 0 || loose === 0) {
    return t("Choose a box", "Choisissez une case");
  }
  return loose > most ? t(`Hold ${least} dice or more`, `Gardez au moins ${least} dés`) : "";
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
function throwButton(game, turn) {
  const loose = upTo(game.dice.length).filter((place) => !turn.draft.held[place - 1]);
  const obstacle = throwObstacle(game, turn, loose.length);
  const verb = t(
    `Throw ${loose.length} ${loose.length > 1 ? "dice" : "die"}`,
    `Relancer ${count(loose.length, "", "dé")}`,
  );
  const send = { id: "throw", class: "gold", "data-move": "once", "data-focus": true };
  const tokens = upTo(turn.rules.rerolls);
  const left = t(`Re-rolls left: ${game.rerolls}`, `Relances restantes : ${game.rerolls}`);
  return button(
    { ...send, "aria-disabled": Boolean(obstacle) },
    once(() => turn.move(`reroll ${loose.join(" ")}`)),
    obstacle || verb,
    el(
      "span",
      { class: "rerolls", role: "img", "aria-label": left, title: left },
      tokens.map((n) => el("span", { class: n <= game.rerolls ? "left" : "" })),
    ),
  );
}

/**
 * A line of the sheet that cannot be chosen.
 * @param {string} style
 * @param {import("../../common/dom.js").Child[]} label
 * @param {number | string} value
 */
function fixedLine(style, label, value) {
  return el("li", {}, el("div", { class: style }, el("span", {}, label), el("b", {}, value)));
}

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {string} box
 */
function boxLine(game, turn, box) {
  const name = boxName(box);
  const [offer, filled] = [game.open[box], game.sheet[box]];
  if (offer === undefined) {
    const style = filled === undefined ? "box closed" : "box filled";
    return fixedLine(style, [name], filled ?? "–");
  }
  return el("li", {}, boxButton(game, turn, box));
}

/**
 * @param {Game} game
 * @param {Turn} turn
 * @param {string} box An open one.
 */
export function boxButton(game, turn, box) {
  const [name, offer] = [boxName(box), game.open[box]];
  const hinted = turn.hinted === `score ${box}`;
  return button(
    {
      id: `box-${box}`,
      "data-move": true,
      class: ["box", offer > 0 ? "pays" : "", hinted ? "hinted" : ""].join(" "),
      "aria-label": t(`${name}: score ${points(offer)}`, `${name} : marquer ${points(offer)}`),
    },
    once(() => turn.move(`score ${box}`)),
    el("span", {}, name),
    el("b", {}, offer > 0 ? `+${offer}` : 0),
  );
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
function sheet(game, turn) {
  const { boxes } = turn.rules;
  const upper = boxes.slice(0, boxes.indexOf("brelan"));
  const { progress, earned } = upperBonus(game);
  const bonus = fixedLine("box bonus", [boxName("bonus"), el("small", {}, progress)], earned);
  const joker = jokerNote(game);
  const lines = (/** @type {string[]} */ some) => some.map((box) => boxLine(game, turn, box));
  return el(
    "section",
    { class: "card sheet", "aria-label": t("Score sheet", "Feuille de marque") },
    joker && el("p", { id: "joker" }, joker),
    upper.length > 0 && el("ul", {}, lines(upper), bonus),
    el("ul", {}, lines(boxes.slice(upper.length))),
    el("p", { class: "total" }, el("span", {}, "Total"), el("b", { id: "total" }, game.score)),
    upper.length > 0 && el("p", { id: "bonuses", class: "muted" }, bonusNotes(game).join(" ")),
  );
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
export function cup(game, turn) {
  const untouched = game.rerolls > 0 && !turn.draft.held.includes(true);
  const prompt = t("Tap the dice that you want to hold", "Touchez les dés à garder");
  const hand =
    game.status === "playing"
      ? [
          el("div", { class: "hand" }, game.dice.map((face, i) => dieButton(game, turn, face, i))),
          el("p", { class: "prompt", "aria-hidden": true }, untouched && prompt),
          throwButton(game, turn),
        ]
      : [dice(game.dice)];
  return el("div", { class: "felt cup" }, hand);
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
export function view(game, turn) {
  return el("div", { class: "stack" }, cup(game, turn), sheet(game, turn));
}
