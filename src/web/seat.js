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
    notify(plainMessage(news));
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
  update(rules ? { ruleSets: rules.rows } : { reason: reason ?? "" });
  return rules !== null;
}

/**
 * Runs until the server sends the player away.
 * @param {() => unknown} onReady Called each time that the state is up to date again.
 * @param {string} [code] To try before the code that this browser keeps.
 */
export async function attend(onReady, code = "") {
  update({ link: "starting", reason: "" });
  for (let offered = code; ; await link.pause()) {
    if (await reach()) {
      const seated = (offered && (await logIn(offered))) || (await logInAgain());
      offered = "";
      if (seated) {
        await refreshTournament();
        await refreshGame();
        update({ link: "up", reason: "" });
        onReady();
        await listen();
      }
    }
    if (state.link === "parted") {
      return;
    }
    update({ link: "down" });
  }
}
