/** What the screens are made of: headings, links, fields, and actions that show their refusal. */

import { title } from "../common/controls.js";
import { byId, el, fill } from "../common/dom.js";
import { lang, t } from "../common/lang.js";
import { forDesk } from "./advice.js";

/** @typedef {import("../common/dom.js").Child} Child */

const NEWS_MS = 5000;
const PATIENCE_MS = 700;
let newsTimer = 0;

/**
 * The address of a screen: `href("class", name)`.
 * @param {...string} parts
 */
export function href(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** @param {...string} parts */
export function go(...parts) {
  location.hash = href(...parts);
}

/** Draws the current screen again. */
export function refresh() {
  dispatchEvent(new Event("refresh"));
}

/**
 * A screen's title, with its actions on the right.
 * @param {string} text
 * @param {...(Child | Child[])} actions
 */
export function heading(text, ...actions) {
  return el("div", { class: "heading" }, title(text), el("div", { class: "row" }, ...actions));
}

/**
 * @param {string} text
 * @param {...(Child | Child[])} children
 */
export function card(text, ...children) {
  return el("section", { class: "card stack" }, el("h2", {}, text), ...children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  return el("label", { class: "field" }, el("span", {}, label), control,
    help && el("small", { class: "muted" }, help));
}

/** A place for `attempt` to show a refusal in. It takes no room while it is empty. */
export function problemBox() {
  return el("p", { class: "problem", role: "alert" });
}

/**
 * Says that work is under way, once it has lasted long enough to be noticed. Nothing moves for it.
 * @param {() => unknown} work
 */
export async function patiently(work) {
  const sign = el("p", { class: "waiting", role: "status" }, t("One moment…", "Un instant…"));
  const timer = setTimeout(() => document.body.append(sign), PATIENCE_MS);
  try {
    await work();
  } finally {
    clearTimeout(timer);
    sign.remove();
  }
}

/**
 * Runs an action and shows its refusal in `box`, touching nothing else: what was typed stays. A
 * second attempt on the same box is ignored while the first is under way.
 * @param {HTMLElement} box
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it went through.
 */
export async function attempt(box, action) {
  if (box.dataset.busy) {
    return false;
  }
  box.dataset.busy = "yes";
  fill(box);
  try {
    await patiently(action);
    return true;
  } catch (error) {
    fill(box, forDesk(/** @type {Error} */ (error).message));
    box.scrollIntoView({ block: "nearest" });
    if (error instanceof Error) {
      reportError(error);
    }
    return false;
  } finally {
    delete box.dataset.busy;
  }
}

/**
 * A form that shows the refusal of its action under its fields.
 * @param {import("../common/controls.js").Attributes} attributes
 * @param {() => unknown} action
 * @param {...(Child | Child[])} children
 */
export function form(attributes, action, ...children) {
  const box = problemBox();
  const element = el("form", { class: "stack", ...attributes }, ...children, box);
  element.onsubmit = (event) => {
    event.preventDefault();
    attempt(box, action);
  };
  return element;
}

/**
 * Says for a few seconds that something was done.
 * @param {string} text
 */
export function notify(text) {
  fill(byId("news"), text);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => fill(byId("news")), NEWS_MS);
}

/** @param {number} seconds Since 1970. */
export function dateOf(seconds) {
  return new Date(seconds * 1000).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
}
