/** What is open to the player: lessons to join, and homework. Homework holds nobody, so the page
 * keeps it apart from the one tournament that the player sits in. */

import { ask } from "./request.js";
import { notify, state, update } from "./state.js";

export async function refreshOffers() {
  const player = state.player?.code;
  const reply = player && (await ask("homework"));
  if (reply && reply.type === "tournaments" && player === state.player?.code) {
    update({ offers: reply.rows, removals: reply.removed, student: reply.student });
    if (reply.said && !state.heard.has(reply.said)) {
      announce(reply.said);
    }
  }
}

/** @param {string} text */
export function announce(text) {
  state.heard.add(text);
  notify(text);
}

/** @param {string | null | undefined} id */
export function homeworkOf(id) {
  return state.offers.find((offer) => offer.id === id && offer.due);
}

export function allHomework() {
  return state.offers.filter((offer) => offer.due);
}

export function lessonsToJoin() {
  return state.offers.filter((offer) => !offer.due && !offer.joined);
}
