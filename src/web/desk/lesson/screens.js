/** The desk's screens for lessons and homework. */

import { t } from "../../common/lang.js";
import { showCupPlan } from "./cup.js";
import { showDebrief } from "./debrief.js";
import { showGames } from "./games.js";
import { showList } from "./list.js";
import { showLive } from "./live.js";
import { showMakeup, showPlan } from "./plan.js";

const tab = "lessons";

/** @type {import("../shell.js").Screen[]} */
export const screens = [
  { route: "lessons", title: () => t("Lessons", "Séances"), show: showList },
  { route: "lessons/new/cup", title: () => t("New cup", "Nouvelle coupe"), show: showCupPlan },
  { route: "lessons/new/:kind", title: () => t("New lesson", "Nouvelle séance"), show: showPlan },
  { route: "lesson/:id", tab, title: () => t("Roll call", "Appel"), show: showLive },
  { route: "lesson/:id/makeup", tab, title: () => t("Make-up", "Rattrapage"), show: showMakeup },
  { route: "lesson/:id/debrief", tab, title: () => t("Debrief", "Bilan"), show: showDebrief },
  { route: "lesson/:id/games/:name", tab, title: () => t("Games", "Parties"), show: showGames },
];
