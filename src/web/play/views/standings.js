/** The standings of a lesson or of homework. */

import { rankingTable } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { rulesName } from "../../games/games.js";
import { state } from "../state.js";

/** @typedef {import("../../common/protocol.js").Tournament} Tournament */

const WELCOME = t(
  "You are in. Keep this page open: it will tell you when the tournament starts.",
  "Votre place est réservée. Gardez cette page ouverte : le départ y sera annoncé.",
);

/** @param {Tournament} tournament */
export function standingsCard(tournament) {
  const { rules, games, players, rank, frozen, rows, you } = tournament;
  const facts = [
    rulesName(rules),
    count(games, "game", "partie"),
    count(players, "player", "joueur"),
    rank === "skill"
      ? t("ranked by skill", "classement au talent")
      : t("ranked by score", "classement au score"),
  ];
  const columns = [
    { text: t("Rank", "Rang") },
    { text: t("Name", "Pseudo") },
    { text: t("Games", "Parties"), numeric: true },
    { text: "Score", numeric: true },
    { text: t("Skill", "Talent"), numeric: true },
  ];
  const figures = (/** @type {import("../../common/protocol.js").Entrant} */ row) => [
    row.games,
    number(row.score),
    row.skill === null ? "–" : number(row.skill, 1),
  ];
  /** @param {import("../../common/protocol.js").Entrant} row */
  const placed = (row) => (row.games > 0 ? row : { ...row, rank: 0 });
  const ranking = { rows: rows.map(placed), you: you && placed(you) };
  return el(
    "section",
    { id: "standings", class: "card stack" },
    el("p", { class: "muted" }, facts.join(" · ")),
    frozen && el("p", {}, el("b", {}, t("The standings are frozen.", "Le classement est figé."))),
    tournament.state === "open"
      ? el("p", {}, WELCOME)
      : rows.length > 0 && rankingTable(ranking, columns, figures),
    tournament.private && el("p", { class: "muted" },
      t("Each student sees only their own results.", "Chaque élève ne voit que ses résultats.")),
    tournament.class_only && tournament.state === "ended" && state.student &&
      el("p", {}, el("a", { href: "#marks" }, t("See your marks", "Voir vos notes"))),
  );
}
