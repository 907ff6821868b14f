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
 * @returns {Promise<boolean>} Whether `yes` was chosen.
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
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 */
export function confirmed(question, consequence, verb) {
  return showDialog(question, [el("p", {}, consequence)], verb, t("Cancel", "Annuler"));
}
