/** A tournament's page for the projector: its heading and clock, and the view for each phase. */

import { laureates, PAIRINGS, roundName } from "../common/cup.js";
import { byId, el, fill } from "../common/dom.js";
import { count, t } from "../common/lang.js";
import { watch } from "../common/live.js";
import { dueInWords, tournamentName } from "../common/wording.js";
import { rulesName } from "../games/games.js";
import { showCup } from "./cup.js";
import { fitTexts } from "./fit.js";
import { headcount, showLobby, webAddress } from "./lobby.js";
import { showResults } from "./results.js";

/**
 * @typedef {object} Hall The fields of a tournament that only this page reads.
 * @property {"people" | "bots"} entrants
 * @property {boolean} class_only
 * @property {boolean} locked
 * @property {number} done
 * @property {boolean} overtime
 * @property {string | null} said
 * @property {string} host
 * @property {number} port
 * @property {number} [ssh_port]
 * @property {string | null} web
 */

/** @typedef {import("../common/protocol.js").Tournament & Hall} Tournament */

const LAST_MINUTE = 60;

/** When time will be up, on the page's own clock; null while the tournament's stands still. */
let deadline = /** @type {number | null} */ (null);

/**
 * Leaves alone a text that is already there, which a screen reader would say again.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) {
    fill(byId(id), text);
  }
}

/**
 * Zero is never shown: it would tell the room to stop while someone may have extra time.
 * @param {number} seconds
 */
function showTime(seconds) {
  byId("clock").hidden = seconds === 0;
  write("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  byId("clock").classList.toggle("urgent", deadline !== null && seconds <= LAST_MINUTE);
}

function tick() {
  if (deadline !== null) {
    showTime(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
  }
}

/**
 * The page counts the seconds itself, since replies come unevenly, and corrects a drift.
 * @param {Tournament} tournament
 */
function setClock({ state, due, seconds_left: limit, break_left: pause }) {
  const seconds = pause ?? limit;
  const over = state === "ended";
  write("due", due && !over ? dueInWords(due) : "");
  if (due || !seconds || state !== "running") {
    deadline = null;
    showTime(due || over ? 0 : (seconds ?? 0));
    return;
  }
  const announced = performance.now() + seconds * 1000;
  if (deadline === null || Math.abs(announced - deadline) > 1500) {
    deadline = announced;
  }
  tick();
}

/** @param {Tournament} tournament */
function phase(tournament) {
  const { state, frozen, locked, overtime, round, break_left: pause } = tournament;
  if (state === "ended") {
    return t("Final results", "Résultats");
  } else if (state === "paused") {
    return frozen ? t("Paused, frozen", "Pause, classement figé") : t("Paused", "Pause");
  } else if (state === "open") {
    return locked ? t("Entries closed", "Inscriptions closes") : "";
  } else if (tournament.pairing) {
    return pause === null
      ? roundName(tournament)
      : t("Next: ", "À suivre : ") + roundName(tournament, round + 1);
  } else if (overtime) {
    return t("Last games under way", "Dernières parties en cours");
  }
  return frozen ? t("Standings frozen", "Classement figé") : "";
}

/** @param {Tournament} tournament */
function format({ rules, games, rank, pairing }) {
  if (pairing) {
    return `${rulesName(rules)} · ${PAIRINGS[pairing]}`;
  }
  const measure = rank === "skill"
    ? t("ranked by skill", "classement au talent")
    : t("ranked by score", "classement au score");
  return [rulesName(rules), count(games, "game", "partie"), measure].join(" · ");
}

/**
 * Who is in, then the way in for latecomers or, at the end, how to read the results.
 * @param {Tournament} tournament
 */
function footer(tournament) {
  const { state, done, locked, id, rows, pairing } = tournament;
  if (state === "ended") {
    const key = t("Score = skill + luck", "Score = talent + chance");
    return [
      el("p", {}, headcount(tournament)),
      pairing ? laureates(tournament) : rows.some((row) => row.skill !== null) && el("p", {}, key),
    ];
  }
  const finished = t(`${done} finished`, `${done} ${done > 1 ? "ont" : "a"} terminé`);
  return [
    el("p", {}, headcount(tournament), done > 0 && !pairing && ` · ${finished}`),
    !locked && pairing !== "knockout" &&
      el("p", {}, webAddress(tournament), " · ", el("code", {}, id)),
  ];
}

/** @param {string | null} said */
function announce(said) {
  document.body.classList.toggle("announcing", said !== null);
  if (byId("said").textContent !== (said ?? "")) {
    fill(byId("said"), said !== null && el("bdi", {}, said));
  }
}

/**
 * Homework runs from its creation, so it shows the way in until it has a public result.
 * @param {Tournament} tournament
 */
function isGathering({ state, due, rows }) {
  return due ? state === "running" && rows.every((row) => row.games === 0) : state === "open";
}

/** @param {Tournament | {type: "error"}} reply */
function show(reply) {
  if (reply.type === "error") {
    deadline = null;
    showTime(0);
    announce(null);
    ["format", "due", "footer"].forEach((id) => fill(byId(id)));
    ["lobby", "private", "results"].forEach((id) => (byId(id).hidden = true));
    document.title = "Cornet";
    write("title", "Cornet");
    write("phase", t("No such tournament", "Tournoi introuvable"));
    return;
  }
  const open = isGathering(reply);
  const title = tournamentName(reply);
  document.title = `${title} · Cornet`;
  document.body.dataset.state = reply.state;
  document.body.dataset.pairing = reply.pairing ?? "";
  document.body.classList.toggle("frozen", reply.frozen);
  write("title", title);
  write("format", format(reply));
  write("phase", phase(reply));
  setClock(reply);
  announce(reply.said);
  byId("lobby").hidden = !open;
  byId("results").hidden = open || reply.private;
  byId("private").hidden = open || !reply.private;
  write("private", t("Each student finds their own results on their page.",
    "Chaque élève trouve ses résultats sur sa page."));
  (open ? showLobby : showResults)(reply);
  if (reply.pairing && !open) {
    showCup(reply);
  }
  fill(byId("footer"), !open && footer(reply));
  fitTexts();
}

watch(`../api/tournaments/${location.pathname.split("/").pop()}`, show);
setInterval(tick, 100);
addEventListener("resize", fitTexts);
