/** Asks the server for something, and tells the player if it refuses or is slow to answer. */

import { plainMessage } from "../common/wording.js";
import * as link from "./link.js";
import { savedPlayer } from "./memory.js";
import { notify, state, update } from "./state.js";

/** @typedef {import("../common/protocol.js").Reply} Reply */

/** Whether another tab has changed who is playing. This one may have slept through the news. */
export function isOutdated() {
  return savedPlayer.read()?.code !== state.player?.code;
}

/**
 * @param {string} line
 * @param {string} [key] In place of the player's; empty for none.
 * @returns {Promise<Reply | null>} Null if the session ended: the line may or may not have run.
 */
export async function ask(line, key = state.player?.key) {
  if (isOutdated()) {
    return null;
  }
  let delayed = false;
  const reply = await link.ask(line, key, () => {
    if (state.link === "up") {
      delayed = true;
      update({ link: "down" });
    }
  });
  if (reply && delayed && state.link === "down") {
    update({ link: "up" });
  }
  return reply;
}

/**
 * @template {Reply["type"]} Type
 * @param {Type} type The reply that is hoped for.
 * @param {string} line
 * @param {string} [field] The field under which to show a refusal, rather than in a notice.
 * @returns {Promise<Extract<Reply, {type: Type}> | null>}
 */
export async function request(type, line, field) {
  return expect(type, await ask(line), field);
}

/**
 * The second half of `request`.
 * @template {Reply["type"]} Type
 * @param {Type} type
 * @param {Reply | null} reply
 * @param {string} [field]
 * @returns {Extract<Reply, {type: Type}> | null}
 */
export function expect(type, reply, field) {
  if (reply?.type === "error" && field) {
    update({ problems: { [field]: plainMessage(reply) } });
  } else if (reply?.type === "error") {
    notify(plainMessage(reply), "refusal");
  }
  return reply?.type === type ? /** @type {any} */ (reply) : null;
}

/**
 * Whatever was typed, as one word of a command line.
 * @param {string} text
 */
export function quoted(text) {
  const oneLine = text.replace(/\s+/g, " ").trim().slice(0, 100);
  return `"${oneLine.replace(/["\\]/g, "\\$&")}"`;
}
