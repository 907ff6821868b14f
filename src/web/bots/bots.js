/** The download page's live part: the runner's command for each tournament that bots can enter. */

import { byId, el, fill } from "../common/dom.js";
import { lang, t } from "../common/lang.js";
import { watch } from "../common/live.js";
import { familyOf, rulesName } from "../games/games.js";

/** @typedef {{id: string, title: string, rules: string, class_only: boolean}} Listed */

/** The ids on show. Drawing them again at each tick of a clock would undo a selection. */
let shown = "";
let stopAsking = () => {};

/**
 * @param {Listed} tournament
 * @param {number} port
 */
function invitation({ id, title, rules, class_only: classOnly }, port) {
  const who = classOnly
    ? t("--code YOUR-CODE", "--code VOTRE-CODE")
    : t("--name YOUR-NAME", "--name VOTRE-PSEUDO");
  const { starter = t("YOUR-BOT", "VOTRE-ROBOT") } = familyOf(rules);
  const parts = ["python3 cornet_bot.py", `--server ${location.hostname}:${port}`, who,
    `--join ${id}`, `-- ${starter}`];
  return el("section", { lang },
    el("h3", {}, [id, rulesName(rules), title].filter(Boolean).join(" · ")),
    el("pre", {}, el("code", {}, parts.flatMap((part) => [el("span", {}, part), " "]))),
    classOnly && el("p", {}, t("Your code is on your slip.", "Votre code est sur votre fiche.")));
}

/** @param {{rows: Listed[]}} reply */
function show({ rows }) {
  const ids = rows.map(({ id }) => id).join();
  if (ids === shown) {
    return;
  }
  shown = ids;
  stopAsking();
  fill(byId("tournaments"));
  byId("no-tournament").hidden = rows.length > 0;
  if (rows.length > 0) {
    // Only a tournament's own reply tells the game port.
    stopAsking = watch(`api/tournaments/${rows[0].id}`, ({ port }) => {
      stopAsking();
      fill(byId("tournaments"), rows.map((row) => invitation(row, port)));
    });
  }
}

watch("api/bots", show);
