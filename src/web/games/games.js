/** How a page finds a game's family. */

import * as registry from "./registry.js";

/** @typedef {import("./family.js").Family<any, any, any>} Family */

/** @type {Record<string, Family>} */
export const families = registry;

/** @param {string} id A rule set's. */
export function familyOf(id) {
  const family = Object.values(families).find((each) => each.rulesName(id));
  if (!family) {
    throw new Error(`no family has the rules ${id}`);
  }
  return family;
}

/** @param {string} id */
export function rulesName(id) {
  return Object.values(families).map((each) => each.rulesName(id)).find(Boolean) ?? id;
}

/**
 * A sentence of the server's, with the page's names for what a terminal's user would type.
 * @param {string} id A rule set's.
 * @param {string} text
 */
export function inPlainWords(id, text) {
  return familyOf(id).reword?.(text) ?? text;
}
