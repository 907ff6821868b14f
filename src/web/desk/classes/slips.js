/** Slips that wait to be printed. The server gives a code once, so the tab keeps them, over a
 * reload too, until the teacher puts them away. */

import { button } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { count, t } from "../../common/lang.js";
import { attempt, confirm, post, problemBox, refresh, save } from "../shell.js";

/**
 * @typedef {object} Batch
 * @property {string} class
 * @property {string} [student] The player's name, if it is one student's.
 * @property {number} size
 * @property {{slips?: string, name?: string, students?: {name: string, code?: string}[]}} reply The
 *   one that has the codes.
 * @property {boolean} [taken] Whether it was printed or saved.
 */

/** @type {Batch[]} */
let batches = JSON.parse(sessionStorage.getItem("desk-slips") ?? "[]");

/**
 * Leaves out the printable pages, which are large and can be made again.
 * @param {object} value
 */
function serialized(value) {
  return JSON.stringify(value, (key, inner) => (key === "slips" ? undefined : inner));
}

/** @param {Batch[]} kept */
function store(kept) {
  batches = kept;
  sessionStorage.removeItem("desk-slips");
  try {
    sessionStorage.setItem("desk-slips", serialized(kept));
  } catch {
    // Too many for the browser's storage: they last as long as the page, which asks before it goes.
  }
}

/**
 * A new batch takes the place of those that were printed or saved.
 * @param {Batch} batch
 */
export function keepSlips(batch) {
  store([batch, ...batches.filter(({ taken }) => !taken)]);
}

/** @param {string} name A player whose slip is now wrong, and leaves any batch that it is in. */
export function dropSlipOf(name) {
  for (const batch of batches) {
    const { students = [] } = batch.reply;
    if (students.some((row) => row.name === name && row.code)) {
      const others = students.filter((row) => row.name !== name);
      batch.reply = { ...batch.reply, slips: undefined, students: others };
      batch.size--;
    }
  }
  dropSlips((batch) => batch.size === 0 || batch.student === name);
}

/**
 * @param {string} old A player's name.
 * @param {string} name
 */
export function renameSlip(old, name) {
  for (const batch of batches) {
    const { reply } = batch;
    /** @type {{name?: string}[]} */
    const rows = reply.students ?? [reply];
    for (const row of rows.filter((each) => each.name === old)) {
      row.name = name;
      reply.slips = undefined;
    }
    batch.student = batch.student === old ? name : batch.student;
  }
  store(batches);
}

/** @param {(batch: Batch) => boolean} isVoid Whether its codes no longer work. */
export function dropSlips(isVoid) {
  store(batches.filter((batch) => !isVoid(batch)));
}

/** @param {Batch} batch */
function render({ reply }) {
  return post("slips", {}, serialized(reply));
}

/** @param {Batch} batch */
async function print(batch) {
  const tab = open((await render(batch)).slips_url);
  if (!tab) {
    throw {
      message: t("The browser blocked the new tab. Allow it, or save the slips.",
        "Le navigateur a bloqué le nouvel onglet. Autorisez-le, ou enregistrez les fiches."),
    };
  }
  tab.addEventListener("load", () => tab.print());
}

/** @param {Batch} batch */
async function saveFile(batch) {
  const page = batch.reply.slips ?? (await render(batch)).slips;
  save(`${t("slips", "fiches")}-${batch.student ?? batch.class}.html`,
    new Blob([page], { type: "text/html" }));
}

/** @param {Batch} batch */
async function putAway(batch) {
  const agreed = await confirm(t("Put these slips away?", "Ranger ces fiches ?"),
    t("Their codes keep working, but can never be shown again. Check that you have them on paper.",
      "Leurs codes restent valables, mais ne seront plus jamais affichés. Vérifiez vos tirages."),
    t("Put away", "Ranger"));
  if (agreed) {
    store(batches.filter((other) => other !== batch));
    refresh();
  }
}

/** @param {Batch} batch */
function batchView(batch) {
  const problem = problemBox();
  const take = (/** @type {typeof print} */ way) => () => attempt(problem, async () => {
    await way(batch);
    batch.taken = true;
    store(batches);
  });
  const owner = batch.student ?? batch.class;
  const size = count(batch.size, "slip", "fiche");
  return el("section", { class: "card slips heading" },
    el("div", {},
      el("h2", {}, t(`${size} to print`, `${size} à imprimer`), ` · ${owner}`),
      el("p", { class: "muted" }, t("Codes are given only once. Print before you close this tab.",
        "Les codes ne sont donnés qu’une fois. Imprimez avant de fermer cet onglet."))),
    el("div", { class: "row" },
      button({ class: "primary print" }, take(print), t("Print", "Imprimer")),
      button({ class: "save" }, take(saveFile), t("Save", "Enregistrer")),
      button({ class: "away" }, () => putAway(batch), t("Put away…", "Ranger…"))),
    problem);
}

/** @param {(batch: Batch) => boolean} [belongs] */
export function waitingSlips(belongs = () => true) {
  return batches.filter(belongs).map(batchView);
}

addEventListener("beforeunload", (event) => {
  if (batches.some(({ taken }) => !taken)) {
    event.preventDefault();
  }
});
