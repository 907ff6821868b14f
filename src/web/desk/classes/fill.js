/** The teacher's own file, given back with the marks in it. */

import { el, fill } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { attempt, card, download, field, notify, post, problemBox } from "../shell.js";
import { dropZone, ENCODINGS, MATCHES, menu } from "./files.js";
import { warnings } from "./roll.js";

/** @typedef {{expected: boolean, columns: {heading: string, title: string}[]}} Targets */

/**
 * Apogée and Moodle read only their own columns, so one of those must be chosen.
 * @param {Targets} targets
 */
function targetOptions({ expected, columns }) {
  const first = expected
    ? t("Choose a column", "Choisissez une colonne")
    : t("New columns, at the end", "De nouvelles colonnes, à la fin");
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
  const match = menu("match", MATCHES);
  const problem = problemBox();
  const notes = el("div", { id: "fill-notes" });
  const form = el("form", { class: "stack", hidden: true },
    el("div", { class: "fields options" },
      field(t("Marks", "Notes"), title), field(t("Into", "Dans"), column),
      field(t("The file’s encoding", "Encodage du fichier"), encoding),
      field(t("Recognise students by", "Reconnaître les élèves par"), match)),
    el("button", { id: "fill", class: "primary" },
      t("Download it filled", "Télécharger le fichier rempli")));

  async function inspect() {
    form.hidden = false;
    column.required = false;
    fill(notes);
    fill(column);
    /** @type {Targets} */
    const targets = await post("columns", { file: file.name, encoding: encoding.value },
      file.bytes);
    fill(column, targetOptions(targets));
    column.required = targets.expected;
  }

  async function send() {
    if (column.value && !title.value) {
      title.focus();
      throw { message: t("A column takes one mark: choose which.",
        "Une colonne reçoit une seule note : choisissez laquelle.") };
    }
    const copy = file.name.replace(/(\.\w+)?$/, `-${t("filled", "rempli")}$1`);
    const params = {
      class: name,
      file: file.name,
      title: title.value,
      column: column.value,
      encoding: encoding.value,
      match: match.value,
    };
    fill(notes);
    fill(notes, warnings(await download("fill", params, copy, file.bytes)));
    notify(t(`${copy} is downloaded.`, `${copy} est téléchargé.`));
  }

  const drop = dropZone(t("Drop your file here", "Déposez votre fichier ici"), (upload) => {
    file = upload;
    encoding.value = "";
    attempt(problem, inspect);
  });
  encoding.onchange = () => attempt(problem, inspect);
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(problem, send);
  };
  return card(t("Fill your own file", "Remplir votre fichier"),
    el("p", { class: "muted" },
      t("Your list, an Apogée file or a Moodle worksheet. You get a copy with the marks in it.",
        "Votre liste, un fichier Apogée ou une fiche Moodle. Vous en recevez une copie remplie.")),
    drop.element, form, el("div", { class: "personal" }, problem),
    el("p", { class: "problem stand-in after-problem" },
      t("The file was refused: show real names to read why.",
        "Le fichier est refusé : affichez les noms pour savoir pourquoi.")),
    notes);
}
