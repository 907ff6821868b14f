/** The screens about classes. */

import { t } from "../../common/lang.js";
import { ask, heading } from "../shell.js";

/** @type {import("../shell.js").Screen[]} */
export const screens = [{
  route: "classes",
  title: () => t("Classes", "Classes"),
  show: async (root) => root.append(heading(`${(await ask("classes")).rows.length} classes`)),
}];
