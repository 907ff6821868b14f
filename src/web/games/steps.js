/** A reviewed game's moves, each beside the best one, for its player and for the teacher. */

import { table } from "../common/controls.js";
import { el } from "../common/dom.js";
import { number, t } from "../common/lang.js";
import { cutShort } from "../common/wording.js";
import { familyOf } from "./games.js";

/** @typedef {import("../common/protocol.js").Review} Review */
/** @typedef {import("./games.js").Family} Family */

/**
 * A command line, as pieces and words.
 * @param {Family} family
 * @param {string} line
 * @param {object} position The game or the step that it was chosen for.
 */
export function moveView(family, line, position) {
  const view = line === "resign" ? t("Resign", "Abandon") : family.moveView(line, position);
  return el("span", { class: "move" }, view);
}

/**
 * @param {Family} family
 * @param {import("../common/protocol.js").Step} step
 * @param {number} index
 */
function stepCells(family, step, index) {
  const { played, best, loss, turn } = step;
  const remarks = family.stepRemarks?.(step) ?? [];
  const same = el("span", { class: "good" }, t("✓ the same", "✓ le même"));
  return [
    turn ?? index + 1,
    [
      family.stepPosition?.(step),
      cutShort(step) ?? moveView(family, played, step),
      ...remarks.map((remark) => el("small", { class: "muted" }, remark)),
    ],
    loss > 0 ? moveView(family, best, step) : !cutShort(step) && same,
    loss > 0 && number(loss, 2),
  ];
}

/**
 * The first of the player's own moves that lost most, if any lost something.
 * @param {Review} review
 */
export function costliestStep(review) {
  const chosen = review.steps.filter((step) => step.loss > 0 && !cutShort(step));
  const worst = Math.max(...chosen.map((step) => step.loss));
  return chosen.find((step) => step.loss === worst);
}

/** @param {Review} review */
export function stepsTable(review) {
  const worst = costliestStep(review);
  const columns = [
    { text: t("No.", "Nº") },
    { text: t("Played", "Coup joué") },
    { text: t("Best move", "Meilleur coup") },
    { text: t("Loss", "Perte"), numeric: true },
  ];
  const rows = review.steps.map((step, i) => ({
    class: step === worst ? "worst" : "",
    cells: stepCells(familyOf(review.rules), step, i),
  }));
  return table(columns, rows);
}
