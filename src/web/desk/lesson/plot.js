/** The class's skill against its luck: a dot for each student, and no name. */

import { shape } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";

/** @typedef {{luck: number, skill: number}} Dot */

const [WIDTH, HEIGHT] = [900, 440];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 880, 36, 380];

/**
 * Whole, round ticks around some values, and where a value falls between two places.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function axis(values, from, to) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, (high - low) / 7);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((n) => n * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    at: (/** @type {number} */ value) =>
      from + (to - from) * (value / step - first) / (last - first),
  };
}

/**
 * @param {Dot[]} dots One at least.
 * @param {string} description For a screen reader.
 */
export function plot(dots, description) {
  const x = axis([-1, 1, ...dots.flatMap(({ luck }) => [luck, -luck])], LEFT, RIGHT);
  const y = axis(dots.map(({ skill }) => skill), BOTTOM, TOP);
  const radius = dots.length > 150 ? 4 : 8;
  /** @type {(text: string, left: number, top: number, anchor: string, style?: string) => Node} */
  const label = (text, left, top, anchor, style = "") =>
    shape("text", { x: left, y: top, "text-anchor": anchor, class: style }, text);
  return shape("svg",
    { id: "luck", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    ...y.ticks.flatMap((tick) => [
      shape("line", { x1: LEFT, x2: RIGHT, y1: y.at(tick), y2: y.at(tick) }),
      label(number(tick), LEFT - 10, y.at(tick) + 5, "end"),
    ]),
    ...x.ticks.map((tick) =>
      label((tick > 0 ? "+" : "") + number(tick), x.at(tick), BOTTOM + 24, "middle")),
    shape("line", { class: "zero", x1: x.at(0), x2: x.at(0), y1: TOP, y2: BOTTOM }),
    label(t("↑ Skill", "↑ Talent"), 0, 16, "start", "name"),
    label(t("← Unlucky", "← Malchance"), LEFT, HEIGHT - 6, "start", "name"),
    label(t("Lucky →", "Chance →"), RIGHT, HEIGHT - 6, "end", "name"),
    ...dots.map(({ luck, skill }) =>
      shape("circle", { cx: x.at(luck), cy: y.at(skill), r: radius })));
}
