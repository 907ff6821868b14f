/** The coach's review of a finished game: skill beside luck, then each move against the best. */

import { title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { cutShort, plainMessage } from "../../common/wording.js";
import { familyOf, rulesName } from "../../games/games.js";
import { costliestStep, moveView, stepsTable } from "../../games/steps.js";
import { ask, quoted } from "../request.js";
import { state, update } from "../state.js";

/** @typedef {import("../../common/protocol.js").Review} Review */

export async function loadReview() {
  update({ review: null });
  const reply = await ask(`review ${quoted(state.subject)}`);
  if (reply?.type === "review") {
    update({ review: reply });
  } else if (reply?.type === "error") {
    update({ problems: { review: plainMessage(reply) } });
  }
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} value
 */
function figure(id, label, value) {
  return el("div", { id }, el("dt", {}, label), el("dd", {}, value));
}

/** @param {Review} review */
function summary({ score, skill, luck, expected, loss, optimal, ...cut }) {
  const [best, lost] = [number(expected, 1), number(loss, 1)];
  const ending = cutShort(cut);
  const [cause, causeInFrench] = ending
    ? ["your choices and the early end", "vos choix et l’arrêt de la partie"]
    : ["your choices", "vos choix"];
  const explanation = t(
    `The best play averages ${best}, and ${cause} gave away ${lost}: ` +
      "what is left is your skill. The rest of your score is luck.",
    `Le meilleur jeu rapporte ${best} en moyenne, et ${causeInFrench} ont coûté ${lost} : ` +
      "la différence mesure votre talent. Le reste de votre score tient au hasard.",
  );
  const caveat = t(
    "This board is too large to solve: these figures are estimates.",
    "Ce plateau est trop grand pour un calcul exact : ce sont des estimations.",
  );
  return el(
    "section",
    { class: "card stack" },
    el(
      "dl",
      { class: "figures felt" },
      figure("score", "Score", number(score)),
      figure("skill", t("Skill", "Talent"), number(skill, 1)),
      figure("luck", t("Luck", "Chance"), `${luck < 0 ? "−" : "+"}${number(Math.abs(luck), 1)}`),
    ),
    ending && el("p", { id: "ending" }, el("b", {}, ending)),
    el("p", {}, explanation),
    loss > expected && el("p", {}, t("Skill stops at 0.", "Le talent ne descend pas sous 0.")),
    !optimal && el("p", { class: "muted" }, caveat),
  );
}

/** @param {Review} review */
function costliest(review) {
  const step = costliestStep(review);
  if (!step) {
    return null;
  }
  const family = familyOf(review.rules);
  const [place, lost] = [step.turn ?? review.steps.indexOf(step) + 1, number(step.loss, 2)];
  const cost = t(
    `At turn ${place}, it gave away ${lost} points on average.`,
    `Au tour ${place}, il a coûté en moyenne ${lost} ${step.loss < 2 ? "point" : "points"}.`,
  );
  return el(
    "section",
    { id: "costliest", class: "card stack" },
    el("h2", {}, t("Your costliest move", "Votre coup le plus coûteux")),
    el("p", {}, cost),
    family.stepPosition?.(step),
    el(
      "dl",
      {},
      el("dt", {}, t("Played", "Coup joué")),
      el("dd", {}, moveView(family, step.played, step)),
      el("dt", {}, t("Best move", "Meilleur coup")),
      el("dd", {}, moveView(family, step.best, step)),
    ),
  );
}

export function reviewView() {
  const { review, problems } = state;
  const waiting = problems.review ?? t("The coach is thinking…", "Analyse en cours…");
  return el(
    "div",
    { id: "reviewing", class: "stack narrow" },
    title([t("Review", "Bilan"), review && rulesName(review.rules)].filter(Boolean).join(" · ")),
    review
      ? [summary(review), costliest(review),
          el("section", { class: "card steps" }, stepsTable(review))]
      : el("p", { class: "card", role: "status" }, waiting),
    el("p", {}, location.hash.endsWith("&marks")
      ? el("a", { href: "#marks" }, t("Back to your marks", "Retour à vos notes"))
      : el("a", { href: "#play" }, t("Back to the game", "Retour au jeu"))),
  );
}
