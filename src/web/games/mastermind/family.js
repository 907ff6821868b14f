/** Mastermind, as ../family.js asks. */

import { digitsOf } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { mark, marks, pegs } from "./pieces.js";
import { table } from "./table.js";
import { useKey, view } from "./view.js";
import * as words from "./wording.js";

/** @param {import("./protocol.js").Game} position */
function positionView(position) {
  const rows = position.guesses.map((guess) =>
    el("li", {}, pegs(digitsOf(guess.code)), marks(guess)));
  return [
    el("p", {}, words.progress(position)),
    rows.length > 0 ? el("ol", { class: "clues" }, rows) : pegs(Array(position.pegs).fill(0)),
    rows.length > 0 && el("p", { class: "legend" },
      el("span", {}, mark("exact"), t("in place", "bien placé")),
      el("span", {}, mark("misplaced"), t("misplaced", "mal placé"))),
  ];
}

/** @type {import("../family.js").Family<import("./protocol.js").Game, unknown, number[]>} */
export const mastermind = {
  rulesName: (id) =>
    id.startsWith("mastermind")
      ? id.replace("m", "M").replace("-", " ").replace(/x(?=\d)/g, "×")
      : undefined,
  pitch: t("Crack the secret code.", "Percez la combinaison secrète."),
  picture: () => pegs([1, 2, 3, 4]),
  custom: {
    name: t("Mastermind, your size", "Mastermind sur mesure"),
    sizes: [
      { id: "pegs", label: t("Pegs", "Pions"), usual: 5 },
      { id: "colors", label: t("Colors", "Couleurs"), usual: 8 },
      { id: "tries", label: t("Tries", "Essais"), usual: 12 },
    ],
    rules: (values) => `mastermind-${values.join("x")}`,
    values: (id) => id.match(/^mastermind-(\d+)x(\d+)x(\d+)$/)?.slice(1),
  },
  termView: (term) => (term === "exact" || term === "misplaced" ? mark(term) : term),
  starter: "mastermind_bot.py",

  view,
  useKey,
  help: words.HELP,
  keys: words.KEYS,
  progress: words.progress,
  positionInWords: words.positionInWords,
  stage: (game) => String(game.guesses.length),
  newDraft: (game, ahead) => Array.from({ length: game.pegs }, (_, i) => ahead[i] ?? 0),
  hintedDraft: digitsOf,
  verdict: words.verdict,
  reveal: ({ secret = "" }) => el("p", {}, t("The code", "La combinaison"), pegs(digitsOf(secret))),
  table,

  moveView: (line) => [pegs(digitsOf(line))],
  hintRemark: words.hintRemark,
  stepRemarks: words.stepRemarks,
  positionView,
};
