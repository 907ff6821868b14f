/** The choice of a rule set for a board, where any size that a family allows has one. */

import { upTo } from "../common/digits.js";
import { families, rulesName } from "./games.js";

/** @typedef {[value: string, text: string]} Option */

/**
 * The ranked rule sets, then one entry for each family's own sizes. `chosen` is always among them.
 * @param {import("../common/protocol.js").RuleSet[]} ruleSets
 * @param {string} chosen
 * @returns {Option[]}
 */
export function boardOptions(ruleSets, chosen) {
  const ranked = ruleSets.filter((rules) => rules.ranked);
  const options = new Map(ranked.map(({ id }) => [id, rulesName(id)]));
  for (const { custom } of Object.values(families)) {
    if (custom) {
      const usual = custom.rules(custom.sizes.map((size) => String(size.usual)));
      options.set(custom.values(chosen) ? chosen : usual, custom.name);
    }
  }
  return [...options.set(chosen, options.get(chosen) ?? rulesName(chosen))];
}

/**
 * A menu for each size of a custom rule set, and none for another. An option's value is the rule
 * set that choosing it gives.
 * @param {string} chosen
 * @param {import("../common/protocol.js").Ranges | undefined} ranges
 * @returns {{id: string, label: string, options: Option[]}[]}
 */
export function sizeMenus(chosen, ranges) {
  return Object.values(families).flatMap(({ custom }) => {
    const values = custom?.values(chosen);
    if (!custom || !values || !ranges) {
      return [];
    }
    return custom.sizes.map(({ id, label }, place) => {
      const allowed = upTo(ranges[id].max).slice(ranges[id].min - 1).map(String);
      /** @type {(size: string) => Option} */
      const option = (size) => [custom.rules(values.map((n, i) => (i === place ? size : n))), size];
      return { id, label, options: allowed.map(option) };
    });
  });
}
