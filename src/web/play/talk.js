/** What other players say: chat, invitations, and muting either. */

import { t } from "../common/lang.js";
import { savedMutes } from "./memory.js";
import { ask, quoted, request } from "./request.js";
import { refreshTable } from "./seat.js";
import { notify, state, update } from "./state.js";

export const CHAT_LENGTH = 200;

const LINES_KEPT = 50;
const INVITATIONS_KEPT = 2;
const INVITATION_MS = 120000;

let lastLine = 0;

/** @returns {string[]} */
export function mutedNames() {
  const saved = savedMutes.read();
  return saved && saved.by === state.player?.name ? saved.names : [];
}

function isChatInSight() {
  const box = document.getElementById("lines")?.getBoundingClientRect();
  return box !== undefined && box.top >= 0 && box.bottom <= innerHeight;
}

/** @param {{name: string, text: string, lobby?: boolean}} line */
export function hearChat({ name, text, lobby }) {
  const before = lobby ? state.lobbyChat : state.chat;
  const chat = [...before, { id: ++lastLine, name, text }].slice(-LINES_KEPT);
  const news = t(`${name}: “${text}”`, `${name} : « ${text} »`);
  update(lobby ? { lobbyChat: chat } : { chat, news });
  /* Until the end, the status bar shows it. */
  if (!lobby && state.table?.state === "ended" && name !== state.player?.name && !isChatInSight()) {
    notify(news, "progress");
  }
}

/** @param {import("../common/table.js").Invitation} invitation */
export function dropInvitation(invitation) {
  update({ invitations: state.invitations.filter((each) => each !== invitation) });
}

/** @param {import("../common/table.js").Invitation} invitation The latest, as `decline` takes that. */
export async function decline(invitation) {
  dropInvitation(invitation);
  await ask("decline");
}

/** @param {import("../common/table.js").Invitation} invitation */
export function hearInvitation(invitation) {
  const others = state.invitations.filter(({ name }) => name !== invitation.name);
  update({ invitations: [...others, invitation].slice(-INVITATIONS_KEPT) });
  setTimeout(() => dropInvitation(invitation), INVITATION_MS);
}

/**
 * @param {string} text
 * @param {string} field
 */
export async function say(text, field) {
  update({ problems: {} });
  /* What is meant for a table that the server has dropped must not go to the lobby. */
  if (state.table?.state === "ended") {
    await refreshTable();
  }
  if (state.table?.gone) {
    return false;
  }
  return (await request("ok", `chat ${text.replace(/\s+/g, " ").trim()}`, field)) !== null;
}

/**
 * @param {string} name
 * @param {string} field
 */
export async function invite(name, field) {
  update({ problems: {} });
  if (await request("ok", `invite ${quoted(name)}`, field)) {
    notify(t(`You have invited ${name}.`, `Vous avez invité ${name}.`), "progress");
  }
}

/**
 * @param {string} name
 * @param {boolean} muted
 */
export async function setMuted(name, muted) {
  const by = state.player?.name;
  if (await request("ok", `${muted ? "mute" : "unmute"} ${quoted(name)}`)) {
    const others = mutedNames().filter((each) => each !== name);
    savedMutes.write({ by, names: muted ? [...others, name] : others });
    update({
      chat: state.chat.filter((line) => line.name !== name),
      lobbyChat: state.lobbyChat.filter((line) => line.name !== name),
      invitations: state.invitations.filter((each) => each.name !== name),
      news: "",
    });
  }
}

/** A new session, or a restarted server, may not know whom the player has muted. */
export async function restoreMutes() {
  for (const name of mutedNames()) {
    await ask(`mute ${quoted(name)}`);
  }
}
