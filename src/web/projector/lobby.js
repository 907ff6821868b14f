/** The projector before the start: how to join, and who has. */

import { LOOPBACK, sharedHome } from "../common/address.js";
import { byId, el, fill } from "../common/dom.js";
import { count, t } from "../common/lang.js";

/** @typedef {import("./projector.js").Tournament} Tournament */

const local = LOOPBACK.test(location.hostname);

/** @type {Map<string, HTMLElement>} */
let badges = new Map();

/**
 * The games' page, with its final slash.
 * @param {Tournament} tournament
 */
function home({ web }) {
  return sharedHome("..", web);
}

/**
 * The same, as short as it can be typed.
 * @param {Tournament} tournament
 */
export function webAddress(tournament) {
  return home(tournament).replace(/^http:\/\/|\/$/g, "");
}

/** @param {Tournament} tournament */
export function headcount({ players, entrants }) {
  return entrants === "bots" ? count(players, "bot", "robot") : count(players, "player", "joueur");
}

/**
 * Tells the style sheet how long a text is, so that it can be as large as will fit.
 * @param {HTMLElement} element
 */
function fitted(element) {
  element.style.setProperty("--length", String(element.textContent?.length));
  return element;
}

/** @param {Tournament} tournament */
function terminal(tournament) {
  const { id, port, entrants, class_only: classOnly } = tournament;
  // Behind a proxy, a server that listens on loopback alone has no game port to offer the room.
  if (/^(127\.|::1$)/.test(tournament.host) && !LOOPBACK.test(new URL(home(tournament)).hostname)) {
    return [];
  }
  const host = local ? tournament.host : location.hostname.replace(/^\[|\]$/g, "");
  if (entrants === "bots") {
    return [
      el("dt", {}, t("With your program", "Avec votre programme")),
      fitted(el("dd", { id: "nc" }, `--server ${host}:${port} --join ${id}`)),
    ];
  }
  const login = classOnly ? t("login CODE", "connexion CODE") : t("name YOU", "nom PSEUDO");
  return [
    el("dt", {}, t("In a terminal", "Dans un terminal")),
    fitted(el("dd", { id: "nc" }, `nc ${host} ${port}`)),
    ...(tournament.ssh_port
      ? [fitted(el("dd", { id: "ssh" }, `ssh -p ${tournament.ssh_port} ${host}`))] : []),
    el("dd", { class: "muted" },
      el("code", {}, login), t(", then ", ", puis "),
      el("code", {}, `${t("join", "rejoindre")} ${id}`)),
  ];
}

/** @param {Tournament} tournament */
function directions(tournament) {
  const forBots = tournament.entrants === "bots" ? "/bots" : "";
  return el("dl", {},
    el("dt", {}, t("In a browser", "Dans un navigateur")),
    fitted(el("dd", { id: "web" }, webAddress(tournament) + forBots)),
    terminal(tournament),
    el("dt", {}, t("Tournament", "Tournoi")),
    el("dd", { id: "id" }, tournament.id));
}

/** @param {Tournament} tournament */
function showInvitation(tournament) {
  const invitation = byId("invitation");
  const link = home(tournament)
    + (tournament.entrants === "bots" ? "bots" : `#join=${tournament.id}`);
  // The picture is kept, so that it does not blink under a camera at each arrival.
  const kept = invitation.querySelector("a");
  const code = kept?.getAttribute("href") === link ? kept : el("a", { href: link }, el("img", {
    id: "qr",
    src: `../qr.svg?text=${encodeURIComponent(link)}`,
    alt: t("Join the tournament", "Rejoindre le tournoi"),
  }));
  fill(invitation, code, directions(tournament));
}

/**
 * The newest come first, where they will look for their name, and only they are animated.
 * @param {string[]} names
 */
function showArrivals(names) {
  const list = byId("arrived");
  const before = badges;
  badges = new Map(names.map((name) => [name, before.get(name) ?? el("li", {}, name)]));
  before.forEach((badge, name) => badges.has(name) || badge.remove());
  badges.forEach((badge, name) => before.has(name) || list.prepend(badge));
}

/** @param {Tournament} tournament */
export function showLobby(tournament) {
  showInvitation(tournament);
  fill(byId("headcount"), tournament.players > 0
    ? headcount(tournament)
    : t("Waiting for the first player…", "En attente du premier joueur…"));
  showArrivals(tournament.arrived ?? []);
}
