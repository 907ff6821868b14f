/** Small things that several views need. */

import { byId, el } from "../../common/dom.js";
import { notify } from "../state.js";

/** @param {string} name A player's. */
export function profileLink(name) {
  const href = `#profile=${encodeURIComponent(name)}`;
  return el("a", { class: "who", href }, el("bdi", {}, name));
}

/** @param {import("../../common/table.js").Seat} seat */
export function seatLink({ name, house }) {
  return house ? el("bdi", {}, name) : profileLink(name);
}

/**
 * Browsers lend their clipboard over HTTPS only, and a class's server seldom has that.
 * @param {string} id The element whose text is copied.
 * @param {string} done
 */
export function copyText(id, done) {
  getSelection()?.selectAllChildren(byId(id));
  if (document.execCommand("copy")) {
    notify(done, "progress");
  }
}
