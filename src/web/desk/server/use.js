/** The use of the server: each measure's total, and a chart of the chosen one by day. */

import { button } from "../../common/controls.js";
import { el, fill, shape } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { card } from "../shell.js";

/** @typedef {keyof typeof MEASURES} Measure */
/** @typedef {Record<Measure, number> & {date: string}} Day */
/**
 * @typedef {{uptime: number, memory: number, storing: boolean, total: Record<Measure, number>,
 *   days: Day[], zone: string}} Stats
 */

const MEASURES = {
  games_finished: t("Games finished", "Parties terminées"),
  games_started: t("Games started", "Parties commencées"),
  moves: t("Moves", "Coups"),
  new_players: t("New players", "Nouveaux joueurs"),
  tables: "Tables",
  clients_peak: t("Most at once", "Pic de connexions"),
};

const WEEK = 7;

/** @param {Day} day */
function dayName({ date }) {
  return new Date(date).toLocaleDateString(t("en-GB", "fr"),
    { day: "numeric", month: "short", timeZone: "UTC" });
}

/**
 * A round, even number that is no lower, for the top of the scale.
 * @param {number} value
 */
function ceiling(value) {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 2)));
  return Math.ceil(value / step) * step;
}

/**
 * @param {Stats} stats
 * @param {Measure} measure
 */
function chart({ days, zone }, measure) {
  const most = Math.max(...days.map((day) => day[measure]));
  const weeks = days.length / WEEK;
  if (most === 0) {
    return el("p", { class: "empty" },
      t(`Nothing in the last ${weeks} weeks.`, `Rien depuis ${weeks} semaines.`));
  }
  const top = ceiling(most);
  /** @param {number} value */
  const level = (value) => 88 - 80 * value / top;
  /** @param {number} index */
  const left = (index) => 100 * index / days.length;
  const scale = [0, top / 2, top].flatMap((value) => [
    shape("line", { x1: 0, x2: "100%", y1: `${level(value)}%`, y2: `${level(value)}%` }),
    shape("text", { x: -8, y: `${level(value)}%`, dy: "0.35em", "text-anchor": "end" },
      number(value)),
  ]);
  const bars = days.map((day, i) => shape("rect", {
    x: `${left(i + 0.12)}%`,
    y: `${level(day[measure])}%`,
    width: `${left(0.76)}%`,
    height: `${level(0) - level(day[measure])}%`,
  }, shape("title", {}, `${dayName(day)}${t(": ", " : ")}${number(day[measure])}`)));
  const dates = days.flatMap((day, i) => (i % WEEK === WEEK - 1
    ? shape("text", { x: `${left(i + 0.5)}%`, y: "98%", "text-anchor": "middle" }, dayName(day))
    : []));
  const today = number(days[days.length - 1][measure]);
  const [name, peak] = [MEASURES[measure], number(most)];
  const caption = t(
    `${name}, by day (${zone}): ${today} today, and ${peak} at most in ${weeks} weeks.`,
    `${name}, par jour (${zone}) : ${today} aujourd’hui, et ${peak} au plus en ${weeks} semaines.`);
  return el("figure", { class: "use-chart" },
    shape("svg", { "aria-hidden": "true" }, ...scale, ...bars, ...dates),
    el("figcaption", { class: "muted" }, caption));
}

export function useCard() {
  const totals = el("div", { class: "use-totals" });
  const plot = el("div");
  /** @type {Measure} */
  let chosen = "games_finished";
  let plotted = "";

  /** @param {Stats} stats */
  function draw(stats) {
    patch(totals, /** @type {Measure[]} */ (Object.keys(MEASURES)).map((measure) =>
      button({ id: `use-${measure}`, "aria-pressed": measure === chosen }, () => {
        chosen = measure;
        draw(stats);
      }, el("strong", {}, number(stats.total[measure])), el("span", {}, MEASURES[measure]))));
    const wanted = JSON.stringify([chosen, stats.days, stats.zone]);
    if (wanted !== plotted) {
      plotted = wanted;
      fill(plot, chart(stats, chosen));
    }
  }

  const title = t("Use, since the first day", "Fréquentation depuis le premier jour");
  return { element: card(title, totals, plot), draw };
}
