/** A rule set's rules, in the server's words. */

import { showDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { families, rulesName } from "../../games/games.js";
import { request } from "../request.js";

/** @param {string} id */
export async function showRules(id) {
  const reply = await request("rules", `rules ${id}`);
  if (reply?.paragraphs && reply.terms) {
    const [opening, ...rest] = reply.paragraphs.map((text) => el("p", {}, text));
    const [rules] = reply.rows;
    const { termView } = families[rules.family];
    const definitions = reply.terms.flatMap(({ term, needs, pays }) => [
      el("dt", {}, termView(term)),
      el("dd", {}, needs, pays && el("b", {}, pays)),
    ]);
    const terms = el("dl", { class: "terms" }, definitions);
    await showDialog(rulesName(rules.id), [opening, terms, ...rest], t("Close", "Fermer"));
  }
}
