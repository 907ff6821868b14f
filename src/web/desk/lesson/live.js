/** A lesson or homework, live: its clock, the teacher's orders and the roll call. */

import { button, once } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { count, number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { ask, attempt, heading, href, poll, problemBox, refresh } from "../shell.js";
import { newClock } from "./clock.js";
import { cupMatches } from "./cup.js";
import {
  admitSomeone, downloadMarks, downloadTitle, end, erase, giveTime, manage, rename, speak,
} from "./orders.js";
import { callRoll, matching, rollTable, tally } from "./roll.js";
import { audienceOf, gamesOf, kindOf, stateBadge, titleOf } from "./wording.js";

/** @typedef {import("./protocol.js").Lesson} Lesson */
/** @typedef {(action: () => unknown) => unknown} Run Shows its refusal, or the lesson after it. */

/** Rows drawn at first. Those who need the teacher come first, and the search finds the others. */
const ROWS = 100;

/** @type {(...nodes: (Node | false | null | "")[]) => Node[]} */
const some = (...nodes) => nodes.flatMap((node) => node || []);

/**
 * The orders of the hour. A button keeps its id when it turns into its opposite, and so the focus.
 * @param {Lesson} lesson
 * @param {Run} run
 */
function mainOrders(lesson, run) {
  const { id, state, due, frozen } = lesson;
  /** @type {(name: string, text: string, action: () => unknown, style?: string) => Node} */
  const key = (name, text, action, style = "on-felt") =>
    button({ id: name, class: style }, once(() => run(action)), text);
  const order = (/** @type {string} */ verb) => () => ask("tournament", verb, id);
  const reveal = frozen
    && key("freeze", t("Reveal standings", "Dévoiler le classement"), order("reveal"));
  if (state === "ended") {
    const debrief = { id: "debrief", class: "button gold", href: href("lesson", id, "debrief") };
    return some(!lesson.pairing && el("a", debrief, t("Debrief", "Bilan")), reveal);
  }
  const [verb, text] = {
    open: ["start", t("Start", "Commencer")],
    running: ["pause", "Pause"],
    paused: ["resume", t("Resume", "Reprendre")],
  }[state];
  const time = due ? t("Move the date", "Changer la date") : t("More time", "Prolonger");
  return some(
    key("go", text, order(verb), state === "running" ? "on-felt" : "gold"),
    (due !== null || lesson.seconds_left !== null) && key("time", time, () => giveTime(lesson)),
    key("speak", t("Speak", "Parler"), speak),
    !lesson.pairing &&
      (reveal || key("freeze", t("Freeze standings", "Figer le classement"), order("freeze"))),
    key("end", t("End", "Terminer"), () => end(lesson)),
  );
}

/**
 * @param {Lesson} lesson
 * @param {Run} run
 */
function otherOrders(lesson, run) {
  const { id, state, locked } = lesson;
  const lock = once(() => run(() => ask("tournament", locked ? "unlock" : "lock", id)));
  const lockText = locked
    ? t("Unlock", "Rouvrir les inscriptions")
    : t("Lock", "Clore les inscriptions");
  return some(
    state !== "ended" && button({ id: "admit" }, () => admitSomeone(lesson),
      t("Admit", "Admettre")),
    state !== "ended" && button({ id: "lock" }, lock, lockText),
    state !== "open" && button({ id: "marks" }, () => downloadMarks(lesson),
      downloadTitle(lesson)),
    state !== "open" && !lesson.pairing && el("a",
      { id: "makeup", class: "button", href: href("lesson", id, "makeup") },
      t("Make-up", "Rattrapage")),
    button({ id: "rename" }, () => rename(lesson), t("Rename", "Renommer")),
    button({ id: "delete", class: "danger" }, () => run(() => erase(lesson)),
      t("Delete", "Supprimer")),
  );
}

/** @param {Lesson} lesson */
function facts(lesson) {
  const parts = [
    `${kindOf(lesson)} ${lesson.id}`,
    audienceOf(lesson),
    gamesOf(lesson),
    lesson.attempts > 1 && count(lesson.attempts, "attempt", "essai"),
    lesson.entrants === "bots" && t("for programs", "pour programmes"),
  ];
  const flags = [
    lesson.locked && t("Closed to newcomers", "Inscriptions closes"),
    lesson.frozen && t("Standings frozen", "Classement figé"),
  ];
  return some(
    stateBadge(lesson),
    ...flags.map((flag) => flag && el("span", { class: "badge" }, flag)),
    el("span", { class: "muted" }, parts.filter(Boolean).join(" · ")),
    lesson.overtime && el("span", { class: "badge personal" }, t("Extra time", "Temps majoré")),
  );
}

/** @param {Lesson} lesson */
function nobodyYet({ id, state, web, host, port }) {
  const way = web ?? `nc ${host} ${port}`;
  return state === "ended"
    ? t("Nobody took part.", "Personne n’a participé.")
    : t(`Nobody has joined yet. Students go to ${way} and join ${id}.`,
      `Personne pour l’instant. Les élèves vont sur ${way} et rejoignent ${id}.`);
}

/** The roll call's card, with its search. */
function newRoll() {
  const label = t("Find a student", "Chercher un élève");
  const search = el("input",
    { id: "find", type: "search", placeholder: label, "aria-label": label });
  const [counts, body] = [el("div", { id: "tally", class: "row" }), el("div", { class: "stack" })];
  let most = ROWS;

  /** @param {Lesson} lesson */
  function draw(lesson) {
    const all = callRoll(lesson);
    const calls = matching(all, search.value);
    const rest = number(calls.length - most);
    const none = all.length > 0
      ? t("No such student.", "Aucun élève de ce nom.")
      : nobodyYet(lesson);
    const showMore = () => {
      most += ROWS;
      draw(lesson);
    };
    const focused = body.querySelector(":focus");
    // To be seen playing on would tell the room who has extra time.
    body.classList.toggle("personal", lesson.overtime);
    patch(counts, tally(all));
    patch(body, some(
      calls.length > 0
        ? rollTable(lesson, calls.slice(0, most), (row) => manage(lesson, row))
        : el("p", { class: "empty" }, none),
      calls.length > most && button({ id: "more" }, showMore,
        t(`Show more (${rest} left)`, `Afficher la suite (encore ${rest})`)),
    ));
    if (focused instanceof HTMLElement) {
      focused.focus({ preventScroll: true }); /* A row that changes places loses it. */
    }
    search.oninput = () => draw(lesson);
  }

  const head = el("div", { class: "heading" },
    el("h2", {}, t("Roll call", "Appel")), counts, search);
  return { element: el("section", { class: "card stack" }, head, body), draw };
}

/** @param {Lesson} lesson */
function projectorLink({ id, web }) {
  const attributes = { id: "projector", class: "button", target: "_blank", rel: "noreferrer" };
  return web
    ? el("a", { ...attributes, href: `${web}t/${id}` },
      t("Projector’s page ↗", "Page à projeter ↗"))
    : el("span", { class: "muted" }, t(
      "No projector’s page: the server’s web port is off.",
      "Pas de page à projeter : le port web du serveur est fermé.",
    ));
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 * @param {AbortSignal} signal
 */
export async function showLive(root, { id }, signal) {
  const [clock, roll, problem] = [newClock(signal), newRoll(), problemBox()];
  const [about, main, other] = ["facts", "orders", "other-orders"].map((name) =>
    el("div", { id: name, class: "row" }));
  const matches = el("div", { id: "matches" });
  let [asked, shown] = [0, 0];

  /** @type {Run} */
  const run = async (action) => (await attempt(problem, action)) && load().catch(() => {});

  /** @param {Lesson} lesson */
  function draw(lesson) {
    if (!root.hasChildNodes()) {
      fill(root,
        el("div", { class: "stack" }, heading(titleOf(lesson), projectorLink(lesson)), about),
        el("section", { id: "console", class: "felt" }, clock.element, main),
        other, problem, lesson.pairing && matches, roll.element);
    }
    clock.set(lesson);
    patch(about, facts(lesson));
    patch(main, mainOrders(lesson, run));
    patch(other, otherOrders(lesson, run));
    patch(matches, some(cupMatches(lesson, matches)));
    roll.draw(lesson);
  }

  async function load() {
    const turn = ++asked;
    const lesson = await ask("tournament", "show", id).catch((error) => {
      if (error.code === "not_found" && shown > 0 && !signal.aborted) {
        refresh();
      }
      throw error;
    });
    if (turn > shown) {
      shown = turn;
      draw(lesson);
    }
  }

  await poll(signal, 1, load);
}
