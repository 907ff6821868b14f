/** The dice and the sheet of Yam's. */

import { button, once } from "../../common/controls.js";
import { byId, el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { move } from "../../play/moves.js";
import { dice, die, upTo } from "../../common/pieces.js";
import { speak, state, update } from "../../play/state.js";
import { boxName, points } from "../../common/wording.js";

/** @typedef {import("../../common/protocol.js").Yams} Yams */

/** @param {Yams} game */
function rulesOf(game) {
  const rules = state.ruleSets.find((each) => each.id === game.rules);
  if (rules?.family !== "yams") {
    throw new Error(`the server did not list ${game.rules}`);
  }
  return rules;
}

/** @param {number} index */
function toggleHeld(index) {
  if (state.moving) {
    update({ ahead: [...state.ahead, index + 1] });
  } else {
    update({ held: state.held.map((held, i) => held !== (i === index)) });
  }
}

/**
 * Digits hold dice, and leave the focus where Enter throws the others.
 * @param {Yams} game
 * @param {string} key
 * @returns {boolean} Whether the key means something here.
 */
export function useKey(game, key) {
  if ((game.rerolls === 0 && !state.moving) || !upTo(game.dice.length).includes(Number(key))) {
    return false;
  }
  toggleHeld(Number(key) - 1);
  byId("throw").focus();
  const kept = game.dice.filter((_, i) => state.held[i]).join(", ") || t("none", "aucun");
  speak(t(`Held: ${kept}`, `Gardés : ${kept}`));
  return true;
}

/**
 * @param {Yams} game
 * @param {number} face
 * @param {number} index
 */
function dieButton(game, face, index) {
  const held = game.rerolls > 0 && Boolean(state.held[index]);
  return button(
    {
      id: `die-${index + 1}`,
      class: "bare holder",
      "aria-label": t(`Hold die ${index + 1}: ${face}`, `Garder le dé ${index + 1} : ${face}`),
      "aria-pressed": held,
      "aria-disabled": game.rerolls === 0,
    },
    () => toggleHeld(index),
    die(face, `face-${index}-${state.throws[index]}`),
    el("span", { class: "tag" }, held && t("held", "gardé")),
  );
}

/**
 * Why that many dice cannot be thrown, if they cannot.
 * @param {Yams} game
 * @param {number} loose
 */
function throwObstacle(game, loose) {
  const most = rulesOf(game).reroll_dice;
  const least = game.dice.length - most;
  if (game.rerolls === 0 || loose === 0) {
    return t("Choose a box", "Choisissez une case");
  }
  return loose > most ? t(`Hold ${least} dice or more`, `Gardez au moins ${least} dés`) : "";
}

/** @param {Yams} game */
function throwButton(game) {
  const loose = upTo(game.dice.length).filter((place) => !state.held[place - 1]);
  const obstacle = throwObstacle(game, loose.length);
  const verb = t(
    `Throw ${loose.length} ${loose.length > 1 ? "dice" : "die"}`,
    `Relancer ${count(loose.length, "", "dé")}`,
  );
  const tokens = upTo(rulesOf(game).rerolls);
  const left = t(`Re-rolls left: ${game.rerolls}`, `Relances restantes : ${game.rerolls}`);
  return button(
    { id: "throw", class: "gold", "data-focus": true, "aria-disabled": Boolean(obstacle) },
    once(() => move(`reroll ${loose.join(" ")}`)),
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
 * @param {Yams} game
 * @param {string} box
 */
function boxLine(game, box) {
  const name = boxName(box);
  const [offer, filled] = [game.open[box], game.sheet[box]];
  if (offer === undefined) {
    const style = filled === undefined ? "box closed" : "box filled";
    return fixedLine(style, [name], filled ?? "–");
  }
  const hinted = state.hint?.move === `score ${box}`;
  const choice = button(
    {
      id: `box-${box}`,
      class: ["box", offer > 0 ? "pays" : "", hinted ? "hinted" : ""].join(" "),
      "aria-label": t(`${name}: score ${points(offer)}`, `${name} : marquer ${points(offer)}`),
    },
    once(() => move(`score ${box}`)),
    el("span", {}, name),
    el("b", {}, offer > 0 ? `+${offer}` : 0),
  );
  return el("li", {}, choice);
}

/** @param {Yams} game */
function sheet(game) {
  const { boxes } = rulesOf(game);
  const upper = boxes.slice(0, boxes.indexOf("brelan"));
  const sum = upper.reduce((total, box) => total + (game.sheet[box] ?? 0), 0);
  const subtotal = el("small", {}, t(`subtotal: ${sum}`, `sous-total : ${sum}`));
  const bonus = fixedLine("box bonus", [t("Bonus", "Prime"), subtotal], game.bonus);
  const lines = (/** @type {string[]} */ some) => some.map((box) => boxLine(game, box));
  return el(
    "section",
    { class: "card sheet", "aria-label": t("Score sheet", "Feuille de marque") },
    upper.length > 0 && el("ul", {}, lines(upper), bonus),
    el("ul", {}, lines(boxes.slice(upper.length))),
    el("p", { class: "total" }, el("span", {}, "Total"), el("b", { id: "total" }, game.score)),
  );
}

/** @param {Yams} game */
export function progress(game) {
  const { turns } = rulesOf(game);
  return t(`Turn ${game.turn} of ${turns}`, `Tour ${game.turn} sur ${turns}`);
}

/** @param {Yams} game */
export function table(game) {
  const untouched = game.rerolls > 0 && !state.held.includes(true);
  const prompt = t("Tap the dice that you want to hold", "Touchez les dés à garder");
  const hand =
    game.status === "playing"
      ? [
          el("div", { class: "hand" }, game.dice.map((face, i) => dieButton(game, face, i))),
          el("p", { class: "prompt", "aria-hidden": true }, untouched && prompt),
          throwButton(game),
        ]
      : [dice(game.dice)];
  return el("div", { class: "stack" }, el("div", { class: "felt cup" }, hand), sheet(game));
}

export const HELP = t(
  "Hold the dice that you like, and throw the others. Then choose a box: " +
    "each shows what it would score.",
  "Gardez les dés de votre choix, relancez les autres. Choisissez ensuite une case : " +
    "chacune indique ce qu’elle rapporterait.",
);

export const KEYS = t(
  "Keyboard: 1 to 5 hold dice, Enter throws, Tab goes to the boxes.",
  "Au clavier : 1 à 5 gardent les dés, Entrée relance, Tab mène aux cases.",
);
