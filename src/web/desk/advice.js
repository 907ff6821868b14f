/** Messages are written for the console. This puts the desk's fields and buttons in place of the
 * options and commands that they name. */

import { t } from "../common/lang.js";

/** @type {Record<string, string>} */
export const FIELDS = {
  column: t("Into", "Dans"),
  encoding: t("The file’s encoding", "Encodage du fichier"),
  group: t("One group for all", "Un même groupe pour tous"),
  "group-column": t("Or the groups’ column", "Ou la colonne des groupes"),
  match: t("Recognise students by", "Reconnaître les élèves par"),
  same: t("Who is who", "Qui est qui"),
  sheet: t("The workbook’s sheet", "Feuille du classeur"),
  title: t("Marks", "Notes"),
};

/** @type {Record<string, string>} */
const BUTTONS = {
  "class move": t("Move", "Changer"),
  "class show": t("Students", "Élèves"),
  "tournament admit": t("Admit", "Admettre"),
  "tournament export": t("Download the marks", "Télécharger les notes"),
};

/** Its value is kept, unless it is in capitals and so stands for any. */
const OPTION = new RegExp(
  `\\b(${Object.keys(FIELDS).join("|")})=(?:[A-Z:]+\\b|([a-z][\\w-]*))?`, "g");
const COMMAND = new RegExp(
  `(type |tapez )?["«]\\s?(${Object.keys(BUTTONS).join("|")})[^"»]*["»]`, "g");

/** @param {string} label */
function quoted(label) {
  return t(`“${label}”`, `« ${label} »`);
}

/** @param {string} text */
export function forDesk(text) {
  return text
    .replace(OPTION, (_, key, value) => quoted(FIELDS[key]) + (value ? ` (${value})` : ""))
    .replace(COMMAND, (_, verb, name) =>
      (verb ? t("use ", "utilisez ") : "") + quoted(BUTTONS[name]));
}
