/** Taking a teacher's file, and the choices about how to read it. */

import { button } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { t } from "../../common/lang.js";

/** @typedef {{name: string, bytes: ArrayBuffer}} Upload */

const MEGABYTES_MAX = 10;

/** @type {[string, string][]} */
export const ENCODINGS = [
  ["", t("Unicode or Western", "Unicode ou occidental")],
  ["UTF-8", "Unicode (UTF-8)"],
  ["windows-1252", t("Western (Windows)", "Occidental (Windows)")],
  ["macintosh", t("Western (Mac)", "Occidental (Mac)")],
  ["ibm850", t("Western (DOS)", "Occidental (DOS)")],
  ["windows-1250", t("Central European (Windows)", "Europe centrale (Windows)")],
  ["ISO-8859-2", t("Central European (ISO)", "Europe centrale (ISO)")],
  ["windows-1257", t("Baltic", "Balte")],
  ["windows-1254", t("Turkish", "Turc")],
  ["windows-1253", t("Greek", "Grec")],
  ["windows-1251", t("Cyrillic", "Cyrillique")],
  ["windows-1256", t("Arabic", "Arabe")],
  ["windows-1255", t("Hebrew", "Hébreu")],
  ["windows-1258", t("Vietnamese", "Vietnamien")],
  ["GB18030", t("Chinese", "Chinois")],
  ["Shift_JIS", t("Japanese", "Japonais")],
  ["windows-949", t("Korean", "Coréen")],
];

/** @type {[string, string][]} */
export const MATCHES = [
  ["", t("Id, email and name", "Numéro, courriel et nom")],
  ["email", t("Email (ids have changed)", "Courriel (numéros changés)")],
  ["name", t("Name alone", "Nom seul")],
];

/**
 * @param {string} id
 * @param {[value: string, text: string][]} options
 */
export function menu(id, options) {
  return el("select", { id }, options.map(([value, text]) => el("option", { value }, text)));
}

/**
 * Reads a file at once, so that what is confirmed is what was previewed.
 * @param {File[]} files
 * @returns {Promise<Upload | string>} The text says why not.
 */
async function read([file, ...others]) {
  const { name } = file;
  if (others.length > 0) {
    return t("Drop one file at a time.", "Déposez un seul fichier à la fois.");
  } else if (file.size > MEGABYTES_MAX * 2 ** 20) {
    return t(`${name} is over ${MEGABYTES_MAX} MB.`, `${name} dépasse ${MEGABYTES_MAX} Mo.`);
  }
  return file.arrayBuffer().then((bytes) => ({ name, bytes }),
    () => t(`${name} cannot be read.`, `Impossible de lire ${name}.`));
}

/**
 * A place to drop or choose a file.
 * @param {string} invitation
 * @param {(upload: Upload) => unknown} take
 * @returns {{element: HTMLElement, clear: () => void}}
 */
export function dropZone(invitation, take) {
  const input = el("input", { id: "file", type: "file", hidden: true });
  const label = el("strong", {}, invitation);
  const problem = el("p", { class: "problem", role: "alert" });
  const element = el("div", { class: "drop" }, label, input,
    button({ id: "choose" }, () => input.click(), t("Choose a file…", "Choisir un fichier…")),
    problem);

  /** @param {FileList | null | undefined} files */
  async function receive(files) {
    const upload = files?.length ? await read([...files]) : "";
    input.value = "";
    fill(problem, typeof upload === "string" && upload);
    if (typeof upload !== "string") {
      fill(label, upload.name);
      take(upload);
    }
  }

  input.onchange = () => receive(input.files);
  element.ondragover = () => element.classList.add("over");
  element.ondragleave = () => element.classList.remove("over");
  element.ondrop = (event) => {
    element.classList.remove("over");
    receive(event.dataTransfer?.files);
  };
  return { element, clear: () => fill(label, invitation) };
}

/**
 * Downloads some marks. If Moodle must have them one column at a time, offers a button for each.
 * @param {HTMLElement} notes Where those buttons go.
 * @param {(title: string) => Promise<unknown>} take
 * @param {string} title
 * @param {(action: () => unknown) => unknown} run Shows the refusal of a button's download.
 */
export async function takeOrSplit(notes, take, title, run) {
  try {
    await take(title);
  } catch (error) {
    const { titles } = /** @type {{titles?: string[]}} */ (error);
    if (!titles) {
      throw error;
    }
    fill(notes, el("div", { id: "split", class: "stack" },
      el("p", { class: "notice" }, t(
        "These columns cover different students, and an empty cell erases a grade in Moodle. " +
          "Import one file for each.",
        "Ces colonnes couvrent des élèves différents, et une cellule vide efface une note dans " +
          "Moodle. Importez un fichier par colonne.")),
      el("div", { class: "row" },
        titles.map((one) => button({}, () => run(() => take(one)), one)))));
  }
}
