/** A mark, an exercise's result, and how a column's marks are spread. */

import { el, shape } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { dateOf, href, namesHidden } from "../shell.js";

const BARS = 10;
const TOP_MARK = 20;

/**
 * What the teacher set, when and why, and what it replaces.
 * @param {import("./protocol.js").Correction} set
 * @param {number | null} [computed]
 */
export function correctionInWords({ mark, set_at: date, reason }, computed = null) {
  const what = mark === null
    ? t("Excused", "Dispense accordée")
    : t(`Set to ${number(mark, 2)}`, `Note fixée à ${number(mark, 2)}`);
  const was = computed === null ? t("none", "aucune") : number(computed, 2);
  return t(`${what} on ${dateOf(date)}. Computed mark: ${was}.`,
    `${what} le ${dateOf(date)}. Note calculée : ${was}.`) +
    (reason && t(` Reason: ${reason}`, ` Motif : ${reason}`));
}

/**
 * @param {number | null} mark The one that counts.
 * @param {Partial<import("./protocol.js").Details>} [details]
 */
export function markText(mark, details) {
  const { set, status } = details ?? {};
  const badge = (/** @type {string} */ text, tone = "") =>
    el("span", { class: `badge ${tone}` }, text);
  if (mark !== null) {
    return el("span", {}, set && [badge(t("set", "fixée")), " "], number(mark, 2));
  } else if (set) {
    return badge(t("excused", "dispense"));
  } else if (status === "removed") {
    return badge(t("removed", "retiré"));
  }
  return status === "absent" ? badge(t("absent", "absent"), "bad") : t("no mark", "sans note");
}

/**
 * A cell of the gradebook, which leads to its games.
 * @param {import("./protocol.js").Graded} row
 * @param {number} column
 */
export function markView({ name, marks, cells }, column) {
  const cell = cells[column];
  if (!cell) {
    return el("span", { class: "muted" }, "–");
  }
  const { tournament, details } = cell;
  const title = details?.set && !namesHidden() && correctionInWords(details.set, details.computed);
  return el("a", { class: "awarded", href: href("lesson", tournament, "games", name), title },
    markText(marks[column], details));
}

/** @param {boolean | number | null} passed */
export function exerciseView(passed) {
  if (passed === null) {
    return el("span", { class: "muted" }, t("not tried", "pas tenté"));
  }
  return el("span", { class: passed ? "badge good" : "badge" },
    passed ? t("passed", "réussi") : t("not yet", "pas encore"));
}

/** @param {Float64Array} marks */
function histogram(marks) {
  const counts = Array(BARS).fill(0);
  for (const mark of marks) {
    counts[Math.max(0, Math.min(BARS - 1, Math.floor((mark * BARS) / TOP_MARK)))]++;
  }
  const chart = shape("svg", { class: "spread", viewBox: "0 0 100 32", "aria-hidden": "true" });
  chart.append(shape("path", { d: "M0 31.5H100" }), ...counts.map((size, i) => {
    const height = size && Math.max(2, (30 * size) / Math.max(...counts));
    return shape("rect", { x: 10 * i + 1, y: 31 - height, width: 8, height, rx: 1 });
  }));
  return chart;
}

/**
 * @param {import("./protocol.js").Graded[]} rows
 * @param {number} column
 */
export function spread(rows, column) {
  const marks = new Float64Array(rows.flatMap((row) => row.marks[column] ?? [])).sort();
  const last = marks.length - 1;
  const median = (marks[Math.floor(last / 2)] + marks[Math.ceil(last / 2)]) / 2;
  const absent = rows.map((row) => row.cells[column]?.details)
    .filter((details) => details?.status === "absent" && !details.set).length;
  const figures = last < 0 ? [] : [
    `${t("median", "médiane")} ${number(median, 2)}`,
    `${number(marks[0], 2)} ${t("to", "à")} ${number(marks[last], 2)}`,
  ];
  return [
    histogram(marks),
    ...figures.map((text) => el("p", {}, text)),
    el("p", { class: absent > 0 && "absences" },
      `${number(absent)} ${t("absent", absent > 1 ? "absents" : "absent")}`),
  ];
}
