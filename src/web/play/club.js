/** The lobby and the day's games, which the home page follows while it is on screen. */

import { t } from "../common/lang.js";
import { rulesName } from "../games/games.js";
import { ask, isOutdated } from "./request.js";
import { speak, state, update } from "./state.js";

/** Events bring the lobby's news, except to one who has left a game unfinished. */
const LOBBY_MS = 10000;
const DAILY_MS = 60000;

const asked = { by: "", lobby: 0, daily: 0 };

/** @param {Omit<import("../common/protocol.js").Lobby, "type">} lobby */
export function hearLobby(lobby) {
  update({ lobby });
  if (lobby.opened && document.getElementById("lobby")) {
    const [[name], game] = [lobby.opened.names, rulesName(lobby.opened.rules)];
    speak(t(`${name} opens a table: ${game}.`, `${name} ouvre une table : ${game}.`));
  } else if (lobby.cup && document.getElementById("lobby")) {
    speak(t("A cup is open: ", "Une coupe est ouverte : ") + rulesName(lobby.cup.rules));
  }
}

export async function loadDaily() {
  const reply = await ask("daily");
  if (reply?.type === "daily") {
    update({ daily: reply });
  }
}

async function enterLobby() {
  const reply = await ask("lobby");
  if (reply) {
    update({ lobby: reply.type === "lobby" ? reply : null });
  }
}

/** Asks as the home page appears, and now and then while it stays. `lobby` gives up a table that
 * one watches, so it is never sent from another view. */
export function followHome() {
  const home = state.link === "up" && !state.table && document.getElementById("lobby");
  const by = home && !isOutdated() ? [state.player?.code, state.tournament?.state].join() : "";
  const [fresh, now] = [by !== asked.by, Date.now()];
  asked.by = by;
  if (by && (fresh || now - asked.lobby > LOBBY_MS)) {
    asked.lobby = now;
    enterLobby();
  }
  if (by && (fresh || now - asked.daily > DAILY_MS)) {
    asked.daily = now;
    loadDaily();
  }
}
