/** The game page: picks the view that the address names, and keeps it drawn and up to date. */

import { button, title } from "../common/controls.js";
import { el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { followHome } from "./club.js";
import { cupBeside, currentTournament, isAwaited, isHeld, refreshTournament } from "./entry.js";
import { drawFrame, measureNotices } from "./frame.js";
import { acceptsCode, recallPlayer, showNewCode } from "./identity.js";
import { refreshOffers } from "./offers.js";
import { attend, followOtherTabs, logOut, offerCode, whenReady } from "./presence.js";
import { shownTable } from "./seat.js";
import { onChange, state, update } from "./state.js";
import { accountView } from "./views/account.js";
import { asideBanner, gameKey, gameView, ignoreBounce } from "./views/game.js";
import { homeworkBanner, loadResults, resultsView } from "./views/homework.js";
import { followInvitation, invitationView } from "./views/invitation.js";
import { lobbyView, openHome } from "./views/lobby.js";
import { loadMarks, marksView } from "./views/marks.js";
import { loadProfile, profileView } from "./views/profile.js";
import { loadReview, reviewView } from "./views/review.js";
import { boardsView, historyView, loadBoard, loadHistory, openBoards } from "./views/scores.js";
import { tableBanner, tableKey, tableView } from "./views/table.js";
import * as tables from "./views/tables.js";
import { lessonOffers, tournamentBanner, tournamentView } from "./views/tournament.js";

/**
 * @typedef {object} View
 * @property {() => HTMLElement} draw
 * @property {() => unknown} [open] Asks the server for what it shows.
 * @property {() => unknown} [refresh] Asks again, every few seconds.
 */

const TICK_MS = 1000;
const REFRESH_MS = 2000;
const OFFERS_MS = 5000;
const DESERTED_MS = 15 * 60 * 1000;

let touchedAt = Date.now();

function playView() {
  const table = shownTable();
  if (table) {
    return tableView(table);
  }
  return state.game ? gameView(state.game) : lobbyView();
}

function watchView() {
  const table = shownTable();
  return table && !state.problems.watch ? tableView(table) : tables.unwatchedView();
}

/** @type {View} */
const PLAY = { draw: playView, refresh: followHome };

/** @type {Map<string, View>} */
const VIEWS = new Map([
  ["play", PLAY],
  ["home", { draw: lobbyView, open: openHome, refresh: followHome }],
  ["profile", { draw: profileView, open: loadProfile }],
  ["boards", { draw: boardsView, open: openBoards, refresh: loadBoard }],
  ["history", { draw: historyView, open: loadHistory }],
  ["marks", { draw: marksView, open: loadMarks, refresh: loadMarks }],
  ["review", { draw: reviewView, open: loadReview }],
  ["tournament", { draw: tournamentView, open: refreshTournament, refresh: refreshTournament }],
  ["homework", { draw: resultsView, open: loadResults, refresh: loadResults }],
  ["join", { draw: invitationView, open: followInvitation }],
  ["tables", { draw: tables.tablesView, open: tables.loadTables, refresh: tables.loadTables }],
  ["sit", { draw: tables.wishView, open: tables.grantWish }],
  ["watch", { draw: watchView, open: tables.followTable }],
  ["account", { draw: accountView }],
]);

function currentView() {
  return VIEWS.get(state.view) ?? PLAY;
}

function openView() {
  return currentView().open?.();
}

function partedView() {
  const name = state.player?.name;
  const back = name
    ? t(`Play here as ${name}`, `Jouer ici en tant que ${name}`)
    : t("Play here", "Jouer ici");
  return el(
    "div",
    { id: "parted", class: "card stack narrow" },
    title(t("Disconnected", "Connexion fermée")),
    el("p", { role: "alert" }, state.reason),
    button({ id: "return", class: "primary" }, () => attend(true), back),
    name && button({ id: "logout" }, logOut, t("Log out", "Se déconnecter")),
  );
}

/** What goes above the view. A start is shown whatever the player is looking at. */
function banners() {
  if (state.view === "play" || state.view === "home") {
    const own = shownTable() ? [] : [homeworkBanner(), asideBanner()];

    return [...lessonOffers(), tournamentBanner(), ...own];
  }
  const due = state.view === "watch" ? isAwaited() || cupBeside() : isAwaited();
  return [due && state.view !== "tournament" ? tournamentBanner() : tableBanner()];
}

function draw() {
  if (state.link === "parted") {
    drawFrame([partedView()]);
  } else if (state.link === "starting" || state.ruleSets.length === 0) {
    drawFrame([el("div", { id: "starting" }, title(t("Connecting…", "Connexion…")))]);
  } else {
    drawFrame([...banners(), currentView().draw()]);
  }
  followHome();
}

/** @param {string} address */
function fragmentOf(address) {
  return new URLSearchParams(new URL(address).hash.slice(1));
}

/** Reads the fragment. A code leaves it at once, so that the next user does not come upon it. */
async function readAddress() {
  const fragment = fragmentOf(location.href);
  const code = fragment.get("login");
  if (code !== null) {
    fragment.delete("login");
    /* A redirection is left off the list of visited pages, and `replaceState` is not one. */
    location.replace(`#${String(fragment) || "play"}`);
  }
  const [view, subject] = [...fragment].find(([key]) => VIEWS.has(key)) ?? ["play", ""];
  update({ view, subject, problems: {} });
  if (code && (await acceptsCode(code))) {
    await offerCode(code);
  }
}

/** @param {HashChangeEvent} event */
async function followAddress({ oldURL }) {
  if (fragmentOf(oldURL).has("login")) {
    return; /* The change is `readAddress`'s own. */
  }
  await readAddress();
  if (state.link === "up") {
    await openView();
  }
}

async function keepFresh() {
  if (state.link === "up" && !document.hidden) {
    await currentView().refresh?.();
    await (cupBeside() && state.view !== "tournament" && refreshTournament());
  }
  setTimeout(keepFresh, REFRESH_MS);
}

/** A lesson may be created while its student practises. A deserted game is left to fall idle. */
async function watchForLessons() {
  const deserted = state.game !== null && Date.now() - touchedAt > DESERTED_MS;
  const free = !state.moving && !isHeld() && !deserted;
  if (state.link === "up" && state.view === "play" && !document.hidden && free) {
    await refreshOffers();
  }
  setTimeout(watchForLessons, OFFERS_MS);
}

/** @param {KeyboardEvent} event */
function useKey(event) {
  const taken = event.ctrlKey || event.metaKey || event.altKey;
  if (taken || !document.querySelector(".game") || document.querySelector("dialog, input:focus")) {
    return;
  }
  /* By its place as well, since an AZERTY keyboard has its digits under Shift. */
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
  if (shownTable() ? tableKey(key) : gameKey(key)) {
    event.preventDefault();
  }
}

async function start() {
  recallPlayer();
  measureNotices();
  onChange(draw);
  whenReady(openView);
  addEventListener("storage", followOtherTabs);
  addEventListener("keydown", ignoreBounce);
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", useKey);
  ["click", "keydown"].forEach((type) => addEventListener(type, () => (touchedAt = Date.now())));
  setInterval(followOtherTabs, TICK_MS);
  setInterval(() => (currentTournament() || state.table?.state === "running") && update(), TICK_MS);
  keepFresh();
  watchForLessons();
  await readAddress();
  attend();
  await showNewCode();
}

start();
