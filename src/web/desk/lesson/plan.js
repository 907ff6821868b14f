/** The form that makes a lesson, homework or a make-up. The server previews it at each change, and
 * says how many games a mark needs and what to beware of. */

import { el, fill } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { boardOptions, sizeMenus } from "../../games/sizes.js";
import { allGroups } from "../classes/roll.js";
import { ask, field, forDesk, form, go, heading, href } from "../shell.js";
import { askToShare } from "./orders.js";
import { audienceOf, dueInput, gamesOf, titleOf, typedDate } from "./wording.js";

/** @typedef {import("./protocol.js").Preview} Preview */
/** @typedef {import("./protocol.js").Summary} Summary */
/** @typedef {import("../../common/dom.js").Child} Child */
/** @typedef {import("../../games/sizes.js").Option} Option */
/** @typedef {Record<string, string | null>} Options */

const USUAL_MINUTES = 30;
const PREVIEW = { preview: "yes", merge: "yes" };

/**
 * @param {HTMLSelectElement} control
 * @param {Option[]} options
 * @param {string | null} [chosen] By default, the first.
 */
export function offer(control, options, chosen) {
  fill(control, options.map(([value, text]) =>
    el("option", { value, selected: value === chosen }, text)));
  return control;
}

/** @type {(id: string, options: Option[], chosen?: string | null) => HTMLSelectElement} */
export const menu = (id, options, chosen) => offer(el("select", { id }), options, chosen);

/** @type {(id: string, value: number) => HTMLInputElement} */
export const counter = (id, value) =>
  el("input", { id, type: "number", min: 1, required: true, value });

/** @type {(...fields: (Child | Child[])[]) => HTMLElement} */
export const line = (...fields) => el("div", { class: "fields" }, ...fields);

/** @param {number | string} value */
function minutesInput(value) {
  return el("input", { id: "minutes", inputmode: "decimal", autocomplete: "off", value });
}

/**
 * @param {string | null} name A class's.
 * @returns {Promise<Option[]>}
 */
async function groupsOf(name) {
  /** @type {{group: string}[]} */
  const students = name ? (await ask("class", "show", name)).students : [];
  return allGroups(students).map((one) => [one, one]);
}

/** @param {Preview} preview */
function trustAdvice({ games, marked, games_to_trust: needed, most_telling: best }) {
  const aim = t(
    "to put two close students in the right order 95% of the time",
    "pour bien départager deux élèves proches dans 95\u00a0% des cas",
  );
  if (!marked) {
    return "";
  }
  if (needed > 0 && games >= needed) {
    return t(`These are enough games ${aim}.`, `Ces parties suffisent ${aim}.`);
  }
  const remedy = needed > 0 ? t(`${needed} games`, `${needed} parties`) : best && gamesOf(best);
  return remedy ? t(`It takes ${remedy} ${aim}.`, `Il faut ${remedy} ${aim}.`) : "";
}

/**
 * Shows the form, and keeps the server's view of it up to date.
 * @param {HTMLElement} root
 * @param {{title: string, back: string, fields: Child[], words: () => [...string[], Options],
 *   adapt?: (changed: EventTarget | null) => unknown, advice?: (preview: Preview) => string}} plan
 *   `words` follow `tournament create`. `adapt` sets the fields that depend on the changed one.
 */
export async function showForm(root, { title, back, fields, words, adapt, advice }) {
  const notes = el("div", { id: "advice", class: "stack", role: "status" });
  let reviews = Promise.resolve();

  /** @param {EventTarget | null} changed */
  async function review(changed) {
    try {
      await adapt?.(changed);
      /** @type {Preview} */
      const preview = await ask("tournament", "create", ...words(), PREVIEW);
      patch(notes, [
        ...preview.warnings.map((warning) => el("p", { class: "notice" }, forDesk(warning))),
        el("p", { class: "muted" }, advice?.(preview)),
      ]);
    } catch (error) {
      fill(notes); /* Creating it will give the reason. */
      if (error instanceof Error) {
        throw error;
      }
    }
  }

  async function create() {
    await reviews;
    const made = await askToShare("tournament", "create", ...words());
    if (made) {
      go("lesson", made.id);
    }
  }

  // The buttons come before the notes, which would move them from under a click.
  const element = form({ id: "plan", class: "card stack" }, create, fields,
    el("div", { class: "row" },
      el("button", { id: "create", class: "primary" }, t("Create", "Créer")),
      el("a", { class: "button", href: back }, t("Cancel", "Annuler"))),
    notes);
  element.onchange = ({ target }) => (reviews = reviews.then(() => review(target)));
  await review(null);
  fill(root, heading(title), element);
}

/**
 * The class and the group.
 * @param {Summary | undefined} last The latest lesson, whose class is the likeliest.
 */
export async function audiencePart(last) {
  /** @type {{name: string}[]} */
  const classes = (await ask("class", "list")).rows;
  /** @type {Option[]} */
  const names = classes.map(({ name }) => [name, name]);
  const klass = menu("class", [...names, ["", t("Anyone", "Tout le monde")]], last?.class);
  const group = menu("group", []);
  return {
    fields: [field(t("Class", "Classe"), klass), field(t("Group", "Groupe"), group)],
    options: () => ({ class: klass.value || null, group: group.value || null }),
    /** @param {EventTarget | null} changed */
    async adapt(changed) {
      if (!changed || changed === klass) {
        offer(group, [["", t("All", "Tous")], ...(await groupsOf(klass.value))]);
        group.disabled = group.length === 1;
      }
    },
  };
}

/**
 * The game, how many, and the ranking: the last two follow the game until the teacher sets them.
 * @param {Summary | undefined} last
 */
async function gamePart(last) {
  /** @type {import("../../common/protocol.js").Rules} */
  const { rows, custom } = await ask("rules");
  /** @type {(id: string) => Promise<Preview>} */
  const preview = (id) => ask("tournament", "create", id, { preview: "yes" });
  let chosen = last?.rules ?? (await preview(rows[0].id)).most_telling?.rules ?? rows[0].id;
  const rules = menu("rules", []);
  const sizes = el("div", { class: "fields" });
  const games = counter("games", 1);
  const rank = menu("rank", [["skill", t("Skill", "Talent")], ["score", "Score"]]);
  const touched = new Set();

  function drawSizes() {
    const menus = sizeMenus(chosen, custom);
    const focused = sizes.querySelector(":focus")?.id ?? "";
    fill(sizes, menus.map(({ id, label, options }) => field(label, menu(id, options, chosen))));
    sizes.hidden = menus.length === 0;
    document.getElementById(focused)?.focus();
  }

  games.oninput = rank.oninput = ({ target }) => touched.add(target);
  return {
    fields: [field(t("Game", "Jeu"), rules), field(t("Games each", "Parties par élève"), games)],
    sizes,
    rank: field(t("Standings by", "Classement au"), rank),
    rules: () => chosen,
    options: () => ({ games: games.value, rank: rank.value }),
    /** @param {EventTarget | null} changed */
    async adapt(changed) {
      if (changed instanceof HTMLSelectElement && (changed === rules || sizes.contains(changed))) {
        chosen = changed.value;
      } else if (changed) {
        return;
      }
      offer(rules, boardOptions(rows, chosen), chosen);
      drawSizes();
      const usual = await preview(chosen);
      if (!touched.has(games)) {
        games.value = String(usual.games_to_trust || usual.games);
      }
      if (!touched.has(rank)) {
        rank.value = usual.marked ? "skill" : "score";
      }
    },
  };
}

/**
 * What few lessons change.
 * @param {boolean} homework
 */
function rarePart(homework) {
  const deals = menu("deals", [
    ["own", t("Each their own", "Chacun les siens")],
    ["same", t("The same for all", "Les mêmes pour tous")],
  ]);
  const entrants = menu("entrants", [
    ["people", t("Students", "Les élèves")],
    ["bots", t("Their programs", "Leurs programmes")],
  ]);
  const coach = menu("coach", [["off", t("Closed", "Fermé")], ["on", t("Open", "Ouvert")]]);
  const controls = [deals, entrants, coach];
  return {
    fields: [
      !homework && field(t("Deals", "Tirages"), deals),
      field(t("Who plays", "Qui joue"), entrants),
      field("Coach", coach),
    ],
    options: () => Object.fromEntries(controls.map(({ id, value }) => [id, value])),
  };
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function showPlan(root, { kind }) {
  const homework = kind === "homework";
  const [last] = (await ask("tournament", "list")).rows;
  const [audience, game] = await Promise.all([audiencePart(last), gamePart(last)]);
  const rare = rarePart(homework);
  const title = el("input", { id: "lesson-title", autocomplete: "off" });
  const attempts = counter("attempts", 1);
  const time = homework ? dueInput() : minutesInput(USUAL_MINUTES);
  const timeLabel = homework
    ? t("Due", "À rendre le")
    : t("Minutes (empty: no limit)", "Minutes (vide : sans limite)");
  const titleHelp = t(
    "It heads the gradebook’s column. Each group’s lesson may have the same title.",
    "Il nomme la colonne du carnet de notes. La séance de chaque groupe peut avoir le même titre.",
  );
  await showForm(root, {
    title: homework ? t("New homework", "Nouveau devoir") : t("New lesson", "Nouvelle séance"),
    back: href("lessons"),
    fields: [
      field(t("Title", "Titre"), title, titleHelp),
      line(audience.fields),
      line(game.fields, field(t("Attempts", "Essais"), attempts), field(timeLabel, time)),
      game.sizes,
      el("details", {},
        el("summary", {}, t("More settings", "Autres réglages")), line(game.rank, rare.fields)),
    ],
    words: () => [game.rules(), {
      title: title.value.trim() || null,
      [time.id]: (homework ? typedDate(time) : time.value.trim()) || null,
      attempts: attempts.value,
      ...audience.options(),
      ...game.options(),
      ...rare.options(),
    }],
    adapt: (changed) => Promise.all([audience.adapt(changed), game.adapt(changed)]),
    advice: trustAdvice,
  });
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function showMakeup(root, { id }) {
  /** @type {Summary} */
  const model = await ask("tournament", "show", id);
  const groups = await groupsOf(model.class);
  if (model.group && !groups.some(([one]) => one === model.group)) {
    groups.push([model.group, model.group]);
  }
  const group = menu("group", [["all", t("All", "Tous")], ...groups], model.group);
  const place = menu("place", [
    ["class", t("In class", "En classe")],
    ["home", t("At home", "À la maison")],
  ], model.due ? "home" : "class");
  const [minutes, due] = [minutesInput(model.due ? USUAL_MINUTES : ""), dueInput()];
  const minutesField = field("Minutes", minutes);
  const dueField = field(t("Due", "À rendre le"), due);
  minutes.required = Boolean(model.due);
  minutes.placeholder = model.due ? "" : t("as the first time", "comme la première fois");
  await showForm(root, {
    title: t("Make-up: ", "Rattrapage : ") + titleOf(model),
    back: href("lesson", id),
    fields: [
      el("p", {}, `${audienceOf(model)} · ${gamesOf(model)}. `, t(
        "The deals are fresh, and the marks go in the same column.",
        "Les tirages sont nouveaux, et les notes vont dans la même colonne.",
      )),
      line(groups.length > 0 && field(t("Group", "Groupe"), group),
        field(t("Where", "Où"), place), minutesField, dueField),
    ],
    words: () => [{
      makeup: id,
      group: model.class && group.value,
      ...(place.value === "home"
        ? { due: typedDate(due), deals: "own" }
        : { minutes: minutes.value.trim() || null }),
    }],
    adapt() {
      minutesField.hidden = minutes.disabled = place.value === "home";
      dueField.hidden = due.disabled = place.value !== "home";
    },
  });
}
