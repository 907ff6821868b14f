/** A rule set's rules, in the server's words. */

import { showDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { mark } from "../common/pieces.js";
import { request } from "./request.js";
import { boxName, rulesName } from "../common/wording.js";

/** @type {Record<string, string>} */
const GROUPS = { upper: t("Ones to sixes", "As à six"), bonus: t("Bonus", "Prime") };

/** @param {import("../common/protocol.js").Term} term */
function definition({ term, needs, pays }) {
  const isMark = term === "exact" || term === "misplaced";
  return [
    el("dt", {}, isMark ? mark(term) : (GROUPS[term] ?? boxName(term))),
    el("dd", {}, needs, pays && el("b", {}, pays)),
  ];
}

/** @param {string} id */
export async function showRules(id) {
  const reply = await request("rules", `rules ${id}`);
  if (reply?.paragraphs && reply.terms) {
    const [opening, ...rest] = reply.paragraphs.map((text) => el("p", {}, text));
    const terms = el("dl", { class: "terms" }, reply.terms.flatMap(definition));
    await showDialog(rulesName(reply.rows[0].id), [opening, terms, ...rest], t("Close", "Fermer"));
  }
}
