/** A table before its start: its link, who is there, and the house for one who waits alone. */

import { sharedHome } from "../../common/address.js";
import { button, once, wordForm } from "../../common/controls.js";
import { upTo } from "../../common/digits.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { LEVELS } from "../../common/table.js";
import { familyOf } from "../../games/games.js";
import { ownSeat } from "../narration.js";
import { callHouse, enter } from "../seat.js";
import { go, state } from "../state.js";
import { invite } from "../talk.js";
import { copyText, seatLink } from "./parts.js";

/** @typedef {import("../../common/table.js").Table} Table */

const INVITE_FORM = {
  id: "guest-name",
  heading: t("Invite by name", "Inviter par son pseudo"),
  help: t(
    "For someone who is connected, in a browser or a terminal.",
    "Pour une personne connectée, dans un navigateur ou un terminal.",
  ),
  label: t("Name", "Pseudo"),
  verb: t("Invite", "Inviter"),
};

/** @param {{id: string}} host A table or a cup. */
export function linkCard({ id }) {
  const link = `${sharedHome(".", state.web)}#join=${id}`;
  const alt = t("QR code of the link", "Code QR du lien");
  const copyLink = () => copyText("table-link", t("The link is copied.", "Le lien est copié."));
  const share = () => navigator.share({ url: link }).catch(() => {});
  return el(
    "section",
    { id: "share", class: "card stack" },
    el("h2", {}, t("Send this link to a friend", "Envoyez ce lien à un ami")),
    el("img", { id: "qr", src: `qr.svg?text=${encodeURIComponent(link)}`, alt }),
    el("code", { id: "table-link", translate: "no" }, link),
    el(
      "div",
      { class: "row spread" },
      button({ id: "copy", class: "primary" }, copyLink, t("Copy the link", "Copier le lien")),
      "share" in navigator && button({}, share, t("Share", "Partager")),
    ),
    el(
      "p",
      { class: "muted" },
      t("In a terminal: ", "Dans un terminal : "),
      el("code", {}, t(`join ${id}`, `rejoindre ${id}`)),
    ),
  );
}

/** @param {Table} table */
function nextStep(table) {
  const { id, host, seats, you, invited } = table;
  if (you === null) {
    const sit = () => go(`join=${id}`);
    const free = !invited && seats.length < table.size;
    return free && button({ id: "sit", class: "primary" }, sit, t("Join", "Rejoindre"));
  }
  const present = seats.filter(({ here }) => here).length;
  if (present < 2) {
    const wait = t(
      "The game starts once another player is connected.",
      "La partie commencera quand un autre joueur sera en ligne.",
    );
    return seats.length > 1 && el("p", {}, wait);
  }
  const start = t(`Start with ${present} players`, `Commencer à ${present}`);
  return ownSeat(table)?.name === host
    ? button({ id: "start", class: "primary" }, once(() => enter("start")), start)
    : el("p", {}, t(`${host} will start the game.`, `${host} lancera la partie.`));
}

/** @param {Table} table */
function seatsCard(table) {
  const { seats, size, rules, style, clock, invited } = table;
  const free = invited ? t(`Kept for ${invited}`, `Pour ${invited}`) : t("Free", "Libre");
  const note = (/** @type {Table["seats"][number]} */ { here, rating }) =>
    el("small", { class: "muted" }, rating, !here && t(" (away)", " (hors ligne)"));
  const chairs = upTo(size).map((n) =>
    seats[n - 1]
      ? el("li", { id: `chair-${n}` }, seatLink(seats[n - 1]), note(seats[n - 1]))
      : el("li", { class: "free" }, free),
  );
  const help = familyOf(rules).table.styles.find(({ id }) => id === style)?.help;
  const pace = t(` Seconds for a turn: ${clock}.`, ` Secondes par tour : ${clock}.`);
  const hidden = t(" Only its link leads to this table.", " Seul son lien mène à cette table.");
  const listed = t(" The lobby sees this table.", " Le salon voit cette table.");
  return el(
    "section",
    { id: "room", class: "card stack" },
    el("ul", { class: "chairs", "aria-label": t("Seats", "Places") }, chairs),
    el("p", { class: "muted" }, help, pace, table.private ? hidden : !invited && listed),
    nextStep(table),
  );
}

/** @param {Table} table */
function houseCard(table) {
  const levels = Object.entries(LEVELS).map(([level, name]) =>
    button({ id: `house-${level}` }, once(() => callHouse(table, level)), name),
  );
  return el(
    "section",
    { id: "house", class: "card stack" },
    el("h2", {}, t("Nobody there? Play the house", "Personne ? Affrontez la maison")),
    el("div", { class: "row spread" }, levels),
  );
}

/**
 * @param {Table} table
 * @returns {{main: import("../../common/dom.js").Child[], side: import("../../common/dom.js").Child[]}}
 */
export function roomParts(table) {
  const seated = table.you !== null;
  const open = seated && !table.invited && table.seats.length < table.size;
  const house = seated && table.seats.length === 1 && houseCard(table);
  return {
    main: [table.alone && house, seatsCard(table), open && linkCard(table)],
    side: [
      !table.alone && house,
      open && wordForm(INVITE_FORM, state.problems, (name) => invite(name, INVITE_FORM.id)),
    ],
  };
}
