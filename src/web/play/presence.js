/** Keeps the player logged in: after any break it logs in again, asks where things stand, and goes
 * back to listening for events. It never sends a move again. */

import { LOOPBACK } from "../common/address.js";
import { t } from "../common/lang.js";
import { plainMessage } from "../common/wording.js";
import { hearLobby } from "./club.js";
import { refreshTournament } from "./entry.js";
import {
  confirmLogout, forgetPlayer, isInOtherTab, logIn, logInAgain, recallPlayer,
} from "./identity.js";
import * as link from "./link.js";
import { refreshGame, refreshReviewable } from "./moves.js";
import { announce } from "./offers.js";
import { isOutdated, request } from "./request.js";
import { hearTable, refreshTable } from "./seat.js";
import { notify, speak, state, update } from "./state.js";
import { hearChat, hearInvitation, restoreMutes } from "./talk.js";

/** Coming back from these unasked would take the account from another device, or defy the admin. */
const FAREWELLS = ["replaced", "kicked", "idle"];

const ID_LENGTH_MAX = 100;

/** @type {Record<string, (news: any) => void>} */
const HEARERS = {
  table: hearTable,
  chat: hearChat,
  invitation: hearInvitation,
  declined: (news) => notify(plainMessage(news), "progress"),
  lobby: hearLobby,
  graded: (grade) => update({ grade }),
};

/** A link's code, to try before the one that this browser keeps. */
let offered = "";

/** The player asked to play here, and has not been let in since. */
let insisting = false;

/** Counts the calls of `attend` and the partings, each of which ends the call before it. */
let stay = 0;

let onReady = () => {};

/** @param {string} reason */
function part(reason) {
  stay++;
  link.abandon();
  update({ link: "parted", reason });
}

function isCupInSight() {
  return ["play", "home", "watch", "tournament"].includes(state.view);
}

/** @param {import("../common/protocol.js").News} news */
async function hear(news) {
  if (news.event === "replaced" && isInOtherTab()) {
    part(t("You are now playing in another tab.", "Vous jouez désormais dans un autre onglet."));
  } else if (FAREWELLS.includes(news.event)) {
    part(plainMessage(news));
  } else if (news.event === "notice") {
    announce(news.message);
  } else if (news.event in HEARERS) {
    HEARERS[news.event](news);
  } else if (news.event === "tournament") {
    const player = state.player?.code;
    /* What was refused, during a pause for one, may no longer be. */
    state.notices = state.notices.filter(({ kind }) => kind !== "refusal");
    await refreshTournament();
    await (state.game?.status === "playing" ? refreshGame() : refreshReviewable());
    /* Over a cup, whose banner says the same, a notice would hide the first move. */
    if (state.tournament?.pairing && state.tournament.id === news.id && isCupInSight()) {
      speak(plainMessage(news));
    } else if (player === state.player?.code) {
      notify(plainMessage(news), "progress");
    }
  }
}

/**
 * Returns when the link fails.
 * @param {number} own The stay.
 */
async function listen(own) {
  while (own === stay) {
    const events = await link.poll(state.player !== null);
    if (!events) {
      return;
    }
    const player = state.player?.code;
    for (const news of events) {
      await (own === stay && player === state.player?.code && hear(news));
    }
  }
}

/** If this fails the link is down, and it is asked again with the next session. */
function learnAddress() {
  if (LOOPBACK.test(location.hostname)) {
    fetch("api/address")
      .then((response) => response.json())
      .then(({ web }) => update({ web }), () => {});
  }
}

/** Readies a session. A line that `sit` or `learnRules` sends costs a round trip unless it is here. */
function reach() {
  const own = state.player || offered ? ["standings", "homework"] : [];
  const table = state.view === "join" ? state.subject.slice(0, ID_LENGTH_MAX) : "";
  link.open({ lines: [...own, "show peek=on", "table", "rules"], table });
}

/** @returns {Promise<boolean>} Whether the session answers. */
async function learnRules() {
  const rules = await request("rules", "rules");
  if (rules) {
    update({ ruleSets: rules.rows, customSizes: rules.custom });
  }
  return rules !== null;
}

/** @returns {Promise<boolean>} Whether the session is that of the right player, or guest. */
async function sit() {
  const code = offered;
  const switched = code !== "" && (await logIn(code, { linked: true }));
  if (link.isOpen() && offered === code) {
    offered = "";
  }
  if (switched) {
    return true;
  }
  const outcome = await logInAgain(insisting);
  if (outcome === "elsewhere") {
    const name = state.player?.name;
    part(t(`${name} is playing on another device.`, `${name} joue sur un autre appareil.`));
  }
  if (outcome !== "here") {
    return false;
  }
  await refreshTournament();
  await refreshGame();
  await refreshTable();
  await restoreMutes();
  return true;
}

/**
 * Logs in with a link's code, now or as soon as the server can be reached.
 * @param {string} code
 */
export async function offerCode(code) {
  if (state.link === "up") {
    await logIn(code, { linked: true });
    return;
  }
  offered = code;
  if (state.link === "parted") {
    attend();
  }
}

/** @param {() => void} action Called each time that the state is up to date again. */
export function whenReady(action) {
  onReady = action;
}

/**
 * Runs until the player is sent away.
 * @param {boolean} [insist] Whether to take the account from another device.
 */
export async function attend(insist = false) {
  const own = ++stay;
  insisting = insist;
  update({ link: "starting", reason: "" });
  while (own === stay) {
    const parked = state.link === "starting" && link.isOpen();
    reach();
    if ((await sit()) && own === stay && (await learnRules()) && own === stay) {
      insisting = false;
      update({ link: "up", reason: "" });
      onReady();
      /* What the view asks for goes first, as it may take the one connection that is open. */
      await link.pause(0);
      learnAddress();
      await listen(own);
    }
    /* The session from before a reload may have run out, which is no outage. */
    if (own === stay && !(parked && state.link === "starting" && !link.isOpen())) {
      update({ link: "down", reason: link.reasonForRefusal() });
      await link.pause();
    }
  }
}

/** Steps aside if another tab has changed who is playing, and leaves the account to that tab. */
export function followOtherTabs() {
  if (!isOutdated()) {
    return;
  }
  const before = state.player?.name;
  recallPlayer();
  const now = state.player?.name;
  part(
    now
      ? t(`${now} is now playing, in another tab.`, `${now} joue désormais, dans un autre onglet.`)
      : t(
          `${before} has logged out, in another tab.`,
          `${before} a fermé sa session, dans un autre onglet.`,
        ),
  );
}

/** Needs no answer from the server, so that it also works on a link that is down. */
export async function logOut() {
  if ((await confirmLogout()) && !isOutdated()) {
    link.abandon();
    forgetPlayer();
    attend();
  }
}
