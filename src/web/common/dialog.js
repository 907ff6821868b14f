/** Questions and messages that wait for an answer. The browser keeps the focus inside them, and
 * gives it back afterwards. */

import { button } from "./controls.js";
import { el } from "./dom.js";
import { t } from "./lang.js";

/**
 * @param {string} heading
 * @param {import("./dom.js").Child[]} body
 * @param {string} yes
 * @param {string} [no]
 * @returns {Promise<boolean | null>} Whether `yes` was chosen; null if it was withdrawn.
 */
export function showDialog(heading, body, yes, no) {
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "card", "aria-labelledby": "dialog-title", "aria-describedby": "dialog-body" },
    el("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, heading),
    el("div", { id: "dialog-body", class: "stack" }, body),
    el(
      "div",
      { class: "row end" },
      no && button({ id: "no" }, () => dialog.close(), no),
      button({ id: "yes", class: "primary" }, () => dialog.close("yes"), yes),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "withdrawn" ? null : dialog.returnValue === "yes");
    });
  });
}

/** Closes what was meant for a player who is no longer there. */
export function withdrawDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close("withdrawn"));
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 */
export async function confirmed(question, consequence, verb) {
  const body = [el("p", {}, consequence)];
  return (await showDialog(question, body, verb, t("Cancel", "Annuler"))) === true;
}
