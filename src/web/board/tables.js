/** The tables to watch, live. The list is hidden while there is none. */

import { el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { watch } from "../common/live.js";
import { patch } from "../common/patch.js";
import { occupancy, seatName, STYLES } from "../common/table.js";
import { rulesName } from "../games/games.js";

/** @param {import("../common/table.js").Row} row */
function rowView(row) {
  const { id, rules, style } = row;
  const names = row.names.map(seatName);
  const players = names.flatMap((name, i) => [i > 0 && ", ", el("bdi", {}, name)]);
  const facts = [rulesName(rules), STYLES[style], occupancy(row)].join(" · ");
  return el(
    "li",
    { id: `table-${id}` },
    el("a", { href: `./#watch=${id}` }, players),
    el("span", { class: "muted" }, facts),
  );
}

/** @param {HTMLElement} section */
export function listTables(section) {
  watch("api/tables", (/** @type {import("../common/table.js").Tables} */ { rows = [] }) => {
    section.hidden = rows.length === 0;
    const heading = el("h2", {}, t("Tables to watch", "Tables à regarder"));
    patch(section, [heading, el("ul", {}, rows.map(rowView))]);
  });
}
