/** How a page finds a game's family. */

import { el } from "../common/dom.js";
import * as registry from "./registry.js";

/** @typedef {import("./family.js").Family<any, any, any>} Family */

const FOLDER = new URL(".", import.meta.url);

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

/** For a page that draws pieces. It settles once each style sheet has come, or failed to. */
export function loadStyles() {
  const load = (/** @type {string} */ name) =>
    new Promise((resolve) => {
      const link = el("link", { rel: "stylesheet", href: `${FOLDER}${name}/style.css` });
      link.onload = link.onerror = resolve;
      document.head.append(link);
    });
  return Promise.all(Object.keys(families).map(load));
}
