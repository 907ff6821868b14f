/** Yam's, as ../family.js asks. */

import { digitsOf } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { jokerNote } from "./bonuses.js";
import { dice } from "./pieces.js";
import { table } from "./table.js";
import { useKey, view } from "./view.js";
import { boxName, HELP, KEYS, positionInWords, RULE_SETS, summary } from "./wording.js";

/** @typedef {import("./protocol.js").Game} Game */
/** @typedef {import("./protocol.js").Step} Step */
/** @typedef {import("./view.js").Draft} Draft */
/** @typedef {import("../family.js").Family<Game, import("./protocol.js").Rules, Draft>} Yams */

/**
 * Whether a line holds a die back from a throw.
 * @param {string} line
 * @param {number} index
 */
function holds(line, index) {
  const thrown = digitsOf(line);
  return thrown.length > 0 && !thrown.includes(index + 1);
}

/** @type {Yams["newDraft"]} */
function newDraft(game, ahead, before) {
  const over = game.status !== "playing";
  const kept = before?.game.turn === game.turn && !over ? before.draft.held : [];
  const held = (game.dice ?? []).map((_, i) => Boolean(kept[i]));
  const throws = held.map((stays, i) => (before?.draft.throws[i] ?? 0) + (stays || over ? 0 : 1));
  ahead.forEach((place) => (held[place - 1] = !held[place - 1]));
  return { held, throws };
}

/**
 * @param {string} line
 * @param {Game | Step} position
 */
function moveView(line, { dice: faces = [] }) {
  const [verb, box = ""] = line.split(" ");
  if (verb === "score") {
    return [boxName(box)];
  }
  const kept = faces.filter((_, i) => holds(line, i));
  return kept.length > 0 ? [t("Hold", "Garder"), dice(kept)] : [t("Throw all", "Tout relancer")];
}

/** @param {Game} position */
function positionView({ turn, dice: faces, rerolls, open, sheet }) {
  const list = (/** @type {Record<string, number>} */ boxes) =>
    Object.entries(boxes)
      .map(([box, points]) => `${boxName(box)} (${points})`.replaceAll(" ", "\u00a0"))
      .join(" · ");
  return [
    el("p", {}, t("Turn ", "Tour "), turn, t(" · Re-rolls left: ", " · Relances : "), rerolls),
    dice(faces),
    el("p", {}, t("Open boxes: ", "Cases libres : "), el("b", {}, list(open))),
    list(sheet) && el("small", {}, t("Filled: ", "Cases remplies : "), list(sheet)),
  ];
}

/** @type {Yams} */
export const yams = {
  rulesName: (id) => RULE_SETS[id],
  pitch: t("Throw, hold, fill your sheet.", "Lancez, gardez, marquez."),
  picture: () => dice([5, 5, 5, 2, 2]),
  variants: { title: t("More dice games", "D’autres jeux de dés"), summary },
  termView: boxName,
  reword: (text) => text.replace(/\b(brelan|carre)\b/g, (box) => boxName(box).toLowerCase()),
  starter: "yams_bot.py",

  view,
  useKey,
  help: HELP,
  keys: KEYS,
  progress: ({ turn }, { turns }) => t(`Turn ${turn} of ${turns}`, `Tour ${turn} sur ${turns}`),
  positionInWords: (game) => `${positionInWords(game)} ${jokerNote(game)}`.trim(),
  stage: ({ turn, rerolls, dice: faces }) => `${turn},${rerolls},${faces}`,
  newDraft,
  hintedDraft: (line, draft) => ({ ...draft, held: draft.held.map((_, i) => holds(line, i)) }),
  verdict: () => t("The sheet is full", "La feuille est pleine"),
  table,

  moveView,
  positionView,
  stepPosition: (/** @type {Step} */ { dice: faces = [] }) =>
    faces.length > 0 && el("div", { class: "thrown" }, dice(faces)),
};
