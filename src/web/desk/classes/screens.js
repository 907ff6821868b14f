/** The screens about classes. */

import { t } from "../../common/lang.js";
import { showClass } from "./class.js";
import { showGradebook } from "./gradebook.js";
import { showImport } from "./import.js";
import { showOverview } from "./overview.js";
import { showStudent } from "./student.js";

/** @type {import("../shell.js").Screen[]} */
export const screens = [
  { route: "classes", title: () => t("Classes", "Classes"), show: showOverview },
  { route: "import", title: () => t("Add a class", "Ajouter une classe"), show: showImport },
  { route: "import/:name", title: () => t("Update a class", "Mise à jour"), show: showImport },
  { route: "class/:name", title: () => t("Class", "Classe"), show: showClass },
  { route: "student/:name", title: () => t("Student", "Élève"), show: showStudent },
  { route: "gradebook/:name", title: () => t("Gradebook", "Carnet de notes"), show: showGradebook },
].map((screen) => ({ ...screen, tab: "classes" }));
