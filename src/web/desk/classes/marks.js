/** A mark, an exercise's result, and how a column's marks are spread. */

import { el, shape } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";

const BARS = 10;
const TOP_MARK = 20;

/**
 * @param {number | null} mark
 * @param {import("./protocol.js").Column} column
 */
export function markView(mark, { marked }) {
  if (mark !== null) {
    return number(mark, 2);
  }
  return marked ? el("span", { class: "badge bad" }, t("absent", "absent")) : "–";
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

/** @param {(number | null)[]} column */
export function spread(column) {
  const marks = new Float64Array(column.filter((mark) => mark !== null).map(Number)).sort();
  const last = marks.length - 1;
  const median = (marks[Math.floor(last / 2)] + marks[Math.ceil(last / 2)]) / 2;
  const absent = column.length - marks.length;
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
