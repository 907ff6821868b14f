/** The teacher's own file, given back with the marks in it. */

import { el, fill } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import {
  attempt, awaitGrades, card, download, field, FIELDS, notify, post, problemBox, progressBox,
} from "../shell.js";
import { dropZone, ENCODINGS, MATCHES, menu, takeOrSplit } from "./files.js";
import { warnings } from "./roll.js";

/** @typedef {{expected: boolean, columns: {heading: string, title: string}[]}} Targets */

/**
 * Apogée and Moodle read only their own columns, so one of those must be chosen.
 * @param {Targets} targets
 */
function targetOptions({ expected, columns }) {
  const first = expected
    ? t("Choose a column", "Choisissez une colonne")
    : t("The column of each title, or a new one", "La colonne de chaque titre, ou une nouvelle");
  return [el("option", { value: "" }, first), ...columns.map(({ heading, title }) =>
    el("option", { value: heading }, title ? `${title} (${heading})` : heading))];
}

/**
 * @param {string} name The class.
 * @param {[string, string][]} titles
 */
export function fillCard(name, titles) {
  /** @type {import("./files.js").Upload} */
  let file;
  const title = menu("fill-title", titles);
  const column = menu("fill-column", []);
  const encoding = menu("encoding", ENCODINGS);
  const sheet = el("input", { id: "sheet", autocomplete: "off" });
  const split = el("div");
  const match = menu("match", MATCHES);
  const same = el("input", { id: "same", autocomplete: "off", spellcheck: "false" });
  const doubts = el("div", { hidden: true }, field(FIELDS.same, same,
    t("For each doubtful line, LINE:NAME as the student plays, with commas between them.",
      "Pour chaque ligne douteuse, LIGNE:PSEUDO, avec des virgules entre elles.")));
  const [problem, progress] = [problemBox(), progressBox()];
  /** @type {Promise<unknown>} */
  let underWay = Promise.resolve();
  const notes = el("div", { id: "fill-notes" });
  const form = el("form", { class: "stack", hidden: true },
    el("div", { class: "fields options" },
      field(FIELDS.title, title), field(FIELDS.column, column),
      field(FIELDS.encoding, encoding), field(FIELDS.sheet, sheet), field(FIELDS.match, match)),
    doubts,
    el("button", { id: "fill", class: "primary" },
      t("Download it filled", "Télécharger le fichier rempli")),
    progress);

  async function inspect() {
    form.hidden = false;
    column.required = false;
    fill(notes);
    fill(split);
    fill(column);
    /** @type {Targets} */
    const targets = await post("columns",
      { file: file.name, encoding: encoding.value, sheet: sheet.value.trim() }, file.bytes);
    fill(column, targetOptions(targets));
    column.required = targets.expected;
    if (targets.expected && targets.columns.length === 1) {
      column.selectedIndex = 1;
      pickTitle();
    }
  }

  function pickTitle() {
    if (column.value && title.length === 2) {
      title.selectedIndex = 1;
    }
  }

  /** @param {string} chosen */
  async function send(chosen) {
    if (column.value && !chosen) {
      title.focus();
      throw { message: t("A column takes one mark: choose which.",
        "Une colonne reçoit une seule note : choisissez laquelle.") };
    }
    const part = chosen === title.value ? t("filled", "rempli") : chosen;
    const copy = file.name.replace(/\.(xlsx|ods)$/i, ".csv")
      .replace(/(\.\w+)?$/, (extension) => `-${part}${extension}`);
    const params = {
      class: name,
      file: file.name,
      title: chosen,
      sheet: sheet.value.trim(),
      column: column.value,
      encoding: encoding.value,
      match: match.value,
      same: same.value.replace(/same=|\s/g, ""),
    };
    fill(notes);
    await awaitGrades(progress, "class", name);
    const remarks = await download("fill", params, copy, file.bytes).catch((error) => {
      doubts.hidden &&= !String(error.message).includes("same=");
      throw error;
    });
    fill(notes, warnings(remarks));
    doubts.hidden &&= !remarks.includes("same=");
    notify(t(`${copy} is downloaded.`, `${copy} est téléchargé.`));
  }

  /**
   * A file that is dropped during a download waits for it, where `attempt` would ignore it.
   * @param {() => unknown} action
   */
  function inTurn(action) {
    underWay = underWay.then(() => attempt(problem, action));
  }

  const drop = dropZone(t("Drop your file here", "Déposez votre fichier ici"), (upload) => {
    inTurn(() => {
      file = upload;
      encoding.value = sheet.value = same.value = "";
      doubts.hidden = true;
      return inspect();
    });
  });
  encoding.onchange = sheet.onchange = () => inTurn(inspect);
  column.onchange = pickTitle;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!problem.dataset.busy) {
      fill(split);
      inTurn(() => takeOrSplit(split, send, title.value, inTurn));
    }
  };
  return card(t("Fill your own file", "Remplir votre fichier"),
    el("p", { class: "muted" },
      t("Your list, or a file of Apogée, Moodle, Canvas… You get a copy with the marks in it.",
        "Votre liste, ou un fichier d’Apogée, Moodle, Canvas… Vous en recevez une copie remplie.")),
    drop.element, form, el("div", { class: "personal" }, problem),
    el("p", { class: "problem stand-in after-problem" },
      t("The file was refused: show real names to read why.",
        "Le fichier est refusé : affichez les noms pour savoir pourquoi.")),
    split, notes);
}
