/** A student's marks, each with its attempts and the way to their games. */

import { title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { MARK_RULE, markSum, points } from "../../common/wording.js";
import { request } from "../request.js";
import { state, update } from "../state.js";

/** @typedef {import("../../common/protocol.js").Mark} Mark */

export async function loadMarks() {
  const player = state.player?.code;
  const marks = player ? await request("marks", "marks") : null;
  if (marks && player === state.player?.code) {
    update({ marks });
  }
}

/** @param {Mark} row */
function verdict({ mark, excused, status }) {
  if (mark !== null) {
    return `${number(mark, 2)}/20`;
  } else if (excused) {
    return t("Excused", "Dispense");
  } else if (status === "removed") {
    return t("Removed", "Inscription annulée");
  }
  return status === "absent" ? t("Absent", "Absence") : t("No mark", "Sans note");
}

/**
 * @param {Mark["attempts"][number]} attempt
 * @param {number} index
 * @param {Mark["attempts"]} all
 */
function attemptView(attempt, index, all) {
  const { counts, games, played, out_of: asked } = attempt;
  const several = all.length > 1;
  return el("div", { class: "attempt" },
    el("p", {},
      several && `${t("Attempt", "Essai")} ${index + 1} · `,
      count(played, "game", "partie"), played < asked && t(` of ${asked}`, ` sur ${asked}`),
      several && counts && el("b", {}, t(" · counts", " · compte")),
      el("small", { class: "muted" }, markSum(attempt))),
    el("ol", {}, games.map(({ id, score, skill }, i) => el("li", {},
      el("span", {}, t(`Game ${i + 1}: `, `Partie ${i + 1} : `), points(score),
        skill !== null && `, ${t("skill", "talent")} ${number(skill, 2)}`),
      el("a", { id: `review-${id}`, href: `#review=${id}&marks` }, t("Review", "Bilan"))))));
}

/** @param {Mark} row */
function markCard(row) {
  return el("section", { id: `mark-${row.tournament}`, class: "card stack" },
    el("header", {}, el("h2", {}, el("bdi", {}, row.title)),
      el("b", { class: "awarded" }, verdict(row))),
    row.set && !row.excused &&
      el("p", {}, t("Your teacher set this mark.", "Votre enseignant a fixé cette note.")),
    row.attempts.map(attemptView));
}

export function marksView() {
  const { marks, player } = state;
  const none = t("No mark yet. A class’s lesson or homework gives one once it has ended.",
    "Pas encore de note. Une séance ou un devoir de classe en donne une à sa fin.");
  return el("div", { id: "marks", class: "stack narrow" },
    title(t("Your marks", "Vos notes")),
    !player && el("p", {}, el("a", { href: "#account" },
      t("Log in with your slip’s code.", "Connectez-vous avec le code de votre fiche."))),
    marks && (marks.rows.length === 0
      ? el("p", { class: "card empty" }, none)
      : [...marks.rows.map(markCard).reverse(), el("p", { class: "muted" }, MARK_RULE)]));
}
