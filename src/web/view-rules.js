/** A rule set's rules, in the server's words. They come laid out for a terminal, and are set
 * again here so that they fit a phone. */

import { showDialog } from "./dialog.js";
import { el } from "./dom.js";
import { t } from "./lang.js";
import { mark } from "./pieces.js";
import { request } from "./request.js";
import { boxName, rulesName } from "./wording.js";

/** The column at which an indented line's explanation starts, after its term. */
const EXPLANATION_AT = { mastermind: 5, yams: 17 };

/** @type {Record<string, "exact" | "misplaced" | undefined>} */
const MARKS = { "#": "exact", O: "misplaced" };

/**
 * @param {string} line
 * @param {number} column
 */
function definition(line, column) {
  const term = line.slice(0, column).trim();
  const kind = MARKS[term];
  const [needs, pays] = line.slice(column).trim().split(/ {2,}/);
  return [
    el("dt", {}, kind ? mark(kind) : boxName(term)),
    el("dd", {}, needs, pays && el("b", {}, pays)),
  ];
}

/**
 * @param {string} text
 * @param {number} column
 */
function typeset(text, column) {
  /* The first paragraph is a title, and the last says what to type. */
  const body = text.trim().split("\n\n").slice(1, -1).join("\n");
  const blocks = `${body}\n`.match(/(?: .*\n)+|(?:\S.*\n)+/g) ?? [];
  return blocks.map((block) => {
    const lines = block.trimEnd().split("\n");
    return block.startsWith(" ")
      ? el("dl", { class: "terms" }, lines.flatMap((line) => definition(line, column)))
      : el("p", {}, lines.join(" "));
  });
}

/** @param {string} id */
export async function showRules(id) {
  const reply = await request("rules", `rules ${id}`);
  const rules = reply?.rows[0];
  if (reply && rules) {
    const body = typeset(reply.text, EXPLANATION_AT[rules.family]);
    await showDialog(rulesName(rules.id), body, t("Close", "Fermer"));
  }
}
