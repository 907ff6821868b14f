/** Draws the page around a view: the menu, the state of the link and the notices. It also sees to
 * it that the focus always has a place. */

import { button } from "../common/controls.js";
import { byId, el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { patch } from "../common/patch.js";
import { currentTournament, isAwaited } from "./entry.js";
import { homeworkOf } from "./offers.js";
import { dismiss, state } from "./state.js";
import { invitationNotice } from "./views/chat.js";
import { isCalled } from "./views/table.js";

const MENU = {
  play: t("Play", "Jouer"),
  boards: t("Boards", "Classements"),
  history: t("History", "Historique"),
  tournament: t("Tournament", "Tournoi"),
  marks: t("Marks", "Notes"),
};

/** @type {Element | null} */
let followed = null;
let followedFor = "";

/**
 * @param {string} view
 * @param {string} text
 */
function menuLink(view, text) {
  const current = view === state.view ? "page" : null;
  return el("a", { id: `to-${view}`, href: `#${view}`, "aria-current": current }, text);
}

/** @param {import("./state.js").Notice} notice */
function noticeView({ id, text, kind }) {
  return el(
    "div",
    { id: `notice-${id}`, class: `notice ${kind}` },
    el("p", {}, text),
    button({ class: "bare", "aria-label": t("Close", "Fermer") }, () => dismiss(id), "×"),
  );
}

/** Stays at the top of the screen during a tournament, whose games go to that name's row. */
function playingAs() {
  const host = homeworkOf(state.game?.tournament) ?? currentTournament();
  if (!state.player || !host) {
    return [];
  }
  const lead = host.state === "paused"
    ? el("b", { id: "paused" }, t("Paused · ", "En pause · "))
    : t("Playing as ", "Joueur : ");
  return [
    el("p", {}, lead, el("b", {}, el("bdi", {}, state.player.name))),
    el("a", { id: "not-me", href: "#account" }, t("Not you?", "Pas vous ?")),
  ];
}

function outageView() {
  const text = t("No connection. Trying again…", "Connexion perdue. Nouvel essai en cours…");
  return el("p", { id: "outage", class: "notice" }, state.reason || text);
}

function sendingView() {
  const text = t("Sending your move…", "Envoi de votre coup…");
  return el("p", { id: "sending", class: "notice" }, text);
}

/**
 * Gives the focus a new place if its element is gone, and keeps in sight what the view follows,
 * each time that its `data-follow` changes.
 * @param {Element | null} focused The element that had it before the drawing.
 */
function settle(focused) {
  const main = byId("view");
  if (focused && focused !== document.activeElement) {
    const heir = main.querySelector("[data-focus]") ?? main.querySelector("h1");
    /** @type {HTMLElement | null} */ (focused.isConnected ? focused : heir)?.focus({
      preventScroll: true,
    });
  }
  const follow = main.querySelector("[data-follow]");
  const reason = follow?.getAttribute("data-follow") ?? "";
  if (follow !== followed || reason !== followedFor) {
    [followed, followedFor] = [follow, reason];
    if (document.activeElement?.id !== "say") {
      follow?.scrollIntoView({ block: "nearest" });
    }
  }
}

/** What a tab in the background should say first. */
function summons() {
  if (state.link !== "parted" && isAwaited()) {
    return t("● It has started", "● C’est parti");
  }
  if (state.link !== "parted" && isCalled()) {
    return t("● Your turn", "● À vous");
  }
  return state.invitations.length > 0 && "● Invitation";
}

/** Lets the style sheets keep controls clear of the notices. */
export function measureNotices() {
  const notices = byId("notices");
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--notices-height", `${notices.offsetHeight}px`),
  ).observe(notices);
}

/** @param {(HTMLElement | null)[]} parts The view, last. */
export function drawFrame(parts) {
  const focused = document.activeElement;
  const main = byId("view");
  const before = main.lastElementChild;
  patch(byId("playing-as"), playingAs());
  patch(byId("menu"), Object.entries(MENU).flatMap(([view, text]) =>
    (view !== "marks" || state.student ? menuLink(view, text) : [])));
  patch(byId("account"), [menuLink("account", state.player?.name ?? t("Sign in", "S’identifier"))]);
  patch(byId("notices"), [
    ...(state.link === "down" ? [outageView()] : []),
    ...(state.moving && state.link === "up" ? [sendingView()] : []),
    ...state.notices.map(noticeView),
    ...state.invitations.map(invitationNotice),
  ]);
  patch(main, parts.flatMap((part) => part ?? []));
  if (main.lastElementChild !== before) {
    scrollTo(0, 0);
  }
  const heading = main.querySelector("h1")?.textContent;
  document.title = [summons(), heading, "Cornet"].filter(Boolean).join(" · ");
  settle(focused);
}
