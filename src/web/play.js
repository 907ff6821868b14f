/** The game page: picks the view that the address names, and keeps it drawn and up to date. */

import { button, title } from "./controls.js";
import { el } from "./dom.js";
import { currentTournament, refreshTournament } from "./entry.js";
import { drawFrame } from "./frame.js";
import { acceptsCode, showNewCode } from "./identity.js";
import { t } from "./lang.js";
import { savedPlayer } from "./memory.js";
import { attend, offerCode } from "./seat.js";
import { onChange, state, update } from "./state.js";
import { accountView } from "./view-account.js";
import { gameKey, gameView } from "./view-game.js";
import { lobbyView } from "./view-lobby.js";
import { loadReview, reviewView } from "./view-review.js";
import { boardsView, historyView, loadBoard, loadHistory, openBoards } from "./view-scores.js";
import { followInvitation, tournamentBanner, tournamentView } from "./view-tournament.js";

/**
 * @typedef {object} View
 * @property {() => HTMLElement} draw
 * @property {() => unknown} [open] Asks the server for what it shows.
 * @property {() => unknown} [refresh] Asks again, every few seconds.
 */

const TICK_MS = 1000;
const REFRESH_MS = 2000;

/** @type {View} */
const PLAY = { draw: () => (state.game ? gameView(state.game) : lobbyView()) };

/** @type {Map<string, View>} */
const VIEWS = new Map([
  ["play", PLAY],
  ["boards", { draw: boardsView, open: openBoards, refresh: loadBoard }],
  ["history", { draw: historyView, open: loadHistory }],
  ["review", { draw: reviewView, open: loadReview }],
  ["tournament", { draw: tournamentView, open: refreshTournament, refresh: refreshTournament }],
  ["join", { draw: tournamentView, open: followInvitation }],
  ["account", { draw: accountView }],
]);

function currentView() {
  return VIEWS.get(state.view) ?? PLAY;
}

function openView() {
  return currentView().open?.();
}

function partedView() {
  const back = () => attend(openView);
  return el(
    "div",
    { id: "parted", class: "card stack narrow" },
    title(t("Disconnected", "Connexion fermée")),
    el("p", { role: "alert" }, state.reason),
    button({ id: "return", class: "primary" }, back, t("Play here again", "Reprendre ici")),
  );
}

function draw() {
  if (state.link === "parted") {
    drawFrame([partedView()]);
  } else if (state.link === "starting" || state.ruleSets.length === 0) {
    drawFrame([el("div", { id: "starting" }, title(t("Connecting…", "Connexion…")))]);
  } else {
    drawFrame([state.view === "play" ? tournamentBanner() : null, currentView().draw()]);
  }
}

/** Reads the fragment. A code leaves it at once, so that it stays in no bookmark or shared link. */
async function readAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const code = fragment.get("login");
  if (code !== null) {
    fragment.delete("login");
    history.replaceState(null, "", location.pathname + (String(fragment) && `#${fragment}`));
  }
  const [view, subject] = [...fragment].find(([key]) => VIEWS.has(key)) ?? ["play", ""];
  update({ view, subject, problems: {} });
  if (code && (await acceptsCode(code))) {
    await offerCode(code);
  }
}

async function followAddress() {
  await readAddress();
  if (state.link === "up") {
    await openView();
  }
}

async function keepFresh() {
  if (state.link === "up" && !document.hidden) {
    await currentView().refresh?.();
  }
  setTimeout(keepFresh, REFRESH_MS);
}

async function start() {
  state.player = savedPlayer.read();
  onChange(draw);
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", (event) => {
    if (document.querySelector(".game") && !document.querySelector("dialog")) {
      gameKey(event);
    }
  });
  setInterval(() => currentTournament() && update(), TICK_MS);
  keepFresh();
  await readAddress();
  attend(openView);
  await showNewCode();
}

start();
