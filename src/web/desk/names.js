/** The switch that hides real names, ids and emails, for when the desk is projected. The style
 * sheet does the hiding, so that it is at once and no screen is drawn again. */

import { el } from "../common/dom.js";

export function namesHidden() {
  return localStorage.getItem("desk-names") === "hidden";
}

/** @param {boolean} hidden */
export function hideNames(hidden) {
  localStorage.setItem("desk-names", hidden ? "hidden" : "shown");
  document.body.classList.toggle("discreet", hidden);
}

/**
 * What the switch hides, and what then stands in its place.
 * @param {import("../common/dom.js").Child} content
 * @param {string} [instead]
 */
export function personal(content, instead = "•••") {
  return el("span", {}, el("bdi", { class: "personal" }, content),
    el("bdi", { class: "stand-in" }, instead));
}

/**
 * A student's real name, or the player's name while real names are hidden.
 * @param {{real_name?: string | null, name: string}} row
 */
export function realName({ real_name: real, name }) {
  return real ? personal(real, name) : el("bdi", {}, name);
}

/**
 * Both names, for a question that must leave no doubt; the player's alone while names are hidden.
 * @param {{real_name?: string | null, name: string}} row
 */
export function fullName({ real_name: real, name }) {
  return real && !namesHidden() ? `${real} (${name})` : name;
}
