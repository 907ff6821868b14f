/** Keeps the player seated: after any break it logs in again, asks where things stand, and goes
 * back to listening for events. It never sends a move again. */

import { refreshTournament } from "./entry.js";
import { logIn, logInAgain } from "./identity.js";
import { lang } from "./lang.js";
import * as link from "./link.js";
import { refreshGame } from "./moves.js";
import { request } from "./request.js";
import { notify, state, update } from "./state.js";
import { plainMessage } from "./wording.js";

/** Coming back from these unasked would take the seat from another device, or defy the admin. */
const FAREWELLS = ["replaced", "kicked", "idle"];

/** A link's code, to try before the one that this browser keeps. */
let offered = "";

/** @param {import("./protocol.js").News} news */
async function hear(news) {
  if (FAREWELLS.includes(news.event)) {
    link.close();
    update({ link: "parted", reason: plainMessage(news) });
  } else if (news.event === "notice") {
    notify(news.message);
  } else if (news.event === "tournament") {
    await refreshTournament();
    if (state.game?.status === "playing") {
      await refreshGame();
    }
    notify(plainMessage(news), "progress");
  }
}

/** Returns when the link fails. */
async function listen() {
  for (let events = await link.poll(); events; events = await link.poll()) {
    for (const news of events) {
      await hear(news);
    }
  }
}

/** @returns {Promise<boolean>} Whether a session is open and answers. */
async function reach() {
  const reason = await link.open(lang);
  const rules = reason === null ? await request("rules", "rules") : null;
  update(rules ? { ruleSets: rules.rows, customSizes: rules.custom } : { reason: reason ?? "" });
  return rules !== null;
}

/** @returns {Promise<boolean>} Whether the session is that of the right player, or guest. */
async function sit() {
  const code = offered;
  const switched = code !== "" && (await logIn(code));
  if (link.isOpen() && offered === code) {
    offered = "";
  }
  if (switched) {
    return true;
  }
  if (!(await logInAgain())) {
    return false;
  }
  await refreshTournament();
  await refreshGame();
  return true;
}

/**
 * Logs in with a link's code, now or as soon as the server can be reached.
 * @param {string} code
 */
export async function offerCode(code) {
  if (state.link === "up") {
    await logIn(code);
  } else {
    offered = code;
  }
}

/**
 * Runs until the server sends the player away.
 * @param {() => unknown} onReady Called each time that the state is up to date again.
 */
export async function attend(onReady) {
  update({ link: "starting", reason: "" });
  for (;;) {
    if ((await reach()) && (await sit())) {
      update({ link: "up", reason: "" });
      onReady();
      await listen();
    }
    if (state.link === "parted") {
      return;
    }
    update({ link: "down" });
    await link.pause();
  }
}
