/** The teacher's orders that need a question first. Each question is a dialog, which no redraw of
 * the screen touches. */

import { button } from "../../common/controls.js";
import { showDialog } from "../../common/dialog.js";
import { el, fill } from "../../common/dom.js";
import { count, lang, number, t } from "../../common/lang.js";
import {
  ask, awaitGrades, confirm, download, field, form, go, namesHidden, notify, personal, post,
  progressBox, realName,
} from "../shell.js";
import { fieldDate, titleOf, typedDate } from "./wording.js";

/** @typedef {import("./protocol.js").Entrant} Entrant */
/** @typedef {import("./protocol.js").Lesson} Lesson */
/** @typedef {import("../../common/dom.js").Child} Child */

/**
 * A dialog of forms. It closes when one goes through, and stays with what was typed otherwise.
 * @param {Child} title
 * @param {...({verb: string, id: string, control?: HTMLElement, danger?: boolean,
 *   note?: HTMLElement, action: () => unknown} | false)} forms An action that gives false leaves it open.
 */
function inquire(title, ...forms) {
  const dialog = el("dialog", { class: "card order", "aria-labelledby": "order-title" });
  fill(dialog,
    el("h2", { id: "order-title" }, title),
    forms.map((each) => each && form({},
      async () => (await each.action()) !== false && dialog.close(),
      el("div", { class: "fields" }, each.control,
        el("button", { id: each.id, class: each.danger ? "danger" : "primary" }, each.verb)),
      each.note)),
    el("div", { class: "row end" },
      button({ id: "close" }, () => dialog.close(), t("Close", "Fermer"))));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {import("../../common/controls.js").Attributes} [attributes] */
function answerInput(attributes) {
  return el("input", { id: "answer", required: true, autocomplete: "off", ...attributes });
}

/**
 * More minutes for a lesson, or another date for homework.
 * @param {Lesson} lesson
 * @param {Entrant} [row] For that student alone.
 */
function timeForm({ id, due_at: due }, row) {
  const input = answerInput(due
    ? { type: "datetime-local", value: fieldDate(new Date((row?.due_at ?? due) * 1000)) }
    : { inputmode: "decimal", value: 5 });
  const label = due ? t("New date", "Nouvelle date") : t("More minutes", "Minutes en plus");
  const whom = row ? [row.name] : [];
  return {
    id: "give",
    verb: due ? t("Move the date", "Changer la date") : t("Add", "Ajouter"),
    control: field(label, input),
    async action() {
      const time = due ? typedDate(input) : input.value.trim();
      await ask("tournament", due ? "due" : "extend", id, time, ...whom);
      notify(due ? t("Date moved.", "Date changée.") : t("Time added.", "Temps ajouté."));
    },
  };
}

/** @param {Lesson} lesson */
export function giveTime(lesson) {
  inquire(t("For everyone", "Pour tout le monde"), timeForm(lesson));
}

export function speak() {
  const input = answerInput();
  inquire(t("Speak to everyone on the server", "Parler à tous, sur tout le serveur"), {
    id: "send",
    verb: t("Send", "Envoyer"),
    control: field("Message", input),
    // `say` takes the rest of its line as it is, quotes included.
    action: async () => notify((await post("line", {}, `say ${input.value}`)).message),
  });
}

/**
 * @param {Lesson} lesson
 * @param {string} name
 */
async function admit({ id }, name) {
  try {
    await ask("tournament", "admit", id, name);
  } catch (/** @type {any} */ error) {
    const message = t(
      "Several students have that name. Type a number or a player’s name.",
      "Plusieurs élèves portent ce nom. Tapez un numéro ou un pseudo.",
    );
    throw error.code === "ambiguous" && namesHidden() ? { ...error, message } : error;
  }
  notify(t(`Admitted: they can now join ${id}.`, `C’est fait : l’élève peut rejoindre ${id}.`));
}

/** @param {Lesson} lesson */
export function admitSomeone(lesson) {
  const input = answerInput();
  const label = t(
    "Full name, number, email or player’s name",
    "Nom complet, numéro, e-mail ou pseudo",
  );
  inquire(t("Admit someone from any class or group", "Admettre quelqu’un, de toute classe"), {
    id: "let-in",
    verb: t("Admit", "Admettre"),
    control: field(label, input),
    action: () => admit(lesson, input.value.trim()),
  });
}

/**
 * @param {Lesson} lesson
 * @param {Entrant} row
 */
async function remove({ id, state }, row) {
  const consequence = t(
    " loses their place in the standings and their mark, and any game under way is stopped. ",
    " perd sa place au classement et sa note, et sa partie en cours est arrêtée. ",
  ) + (state === "ended"
    ? t("This cannot be undone.", "C’est définitif.")
    : t("You can admit them again until the end.", "Vous pourrez l’admettre avant la fin."));
  const sure = await showDialog(t("Remove this player?", "Retirer ce joueur ?"),
    [el("p", {}, el("b", {}, realName(row)), consequence)],
    t("Remove", "Retirer"), t("Cancel", "Annuler"));
  return sure === true && ask("tournament", "remove", id, row.name);
}

/**
 * What can be done for one student.
 * @param {Lesson} lesson
 * @param {Entrant} row
 */
export function manage(lesson, row) {
  const [open, joined] = [lesson.state !== "ended", row.rank !== undefined];
  const timed = lesson.due ? row.status !== "removed" : joined && lesson.seconds_left !== null;
  inquire(realName(row),
    open && timed && timeForm(lesson, row),
    open && !joined && {
      id: "let-in",
      verb: t("Admit, even past a lock", "Admettre, même après la clôture"),
      action: () => admit(lesson, row.name),
    },
    joined && {
      id: "remove",
      verb: t("Remove…", "Retirer…"),
      danger: true,
      action: () => remove(lesson, row),
    });
}

/** @param {Lesson} lesson */
export async function end(lesson) {
  const unfinished = number(lesson.players - lesson.done);
  const cup = lesson.pairing && t(
    "Tables under way are closed without a result. It cannot be started again.",
    "Les tables en cours sont fermées, sans résultat. On ne pourra pas reprendre.",
  );
  const consequence = cup ?? t(
    `Players who have not finished: ${unfinished}. Games under way count as they stand, ` +
      "and unplayed ones as 0. It cannot be started again.",
    `Joueurs qui n’ont pas fini : ${unfinished}. Les parties en cours comptent en l’état, ` +
      "et celles qui restent valent 0. On ne pourra pas reprendre.",
  );
  const title = titleOf(lesson);
  const question = t(`End “${title}”?`, `Terminer « ${title} » ?`);
  if (await confirm(question, consequence, t("End", "Terminer"))) {
    await ask("tournament", "end", lesson.id);
  }
}

/** @param {Lesson} lesson */
export async function erase(lesson) {
  const [title, players] = [titleOf(lesson), count(lesson.players, "player", "joueur")];
  const consequence = t(
    `This erases ${lesson.id}, with the games and the marks of ${players}. It cannot be undone.`,
    `Cela efface ${lesson.id}, avec les parties et les notes de ${players}. C’est définitif.`,
  );
  const question = t(`Delete “${title}”?`, `Supprimer « ${title} » ?`);
  if (await confirm(question, consequence, t("Delete", "Supprimer"))) {
    notify((await ask("tournament", "delete", lesson.id)).message);
    go("lessons");
  }
}

/** @param {Lesson} lesson */
export function downloadTitle({ pairing }) {
  return pairing
    ? t("Download the results", "Télécharger les résultats")
    : t("Download the marks", "Télécharger les notes");
}

/** @param {Lesson} lesson */
export function downloadMarks(lesson) {
  const { id } = lesson;
  const formats = {
    csv: t("CSV, for an English spreadsheet", "CSV, pour un tableur anglais"),
    excel: t("CSV, for a French spreadsheet", "CSV, pour un tableur français"),
    moodle: "Moodle",
    json: t("JSON, with every game as proof", "JSON, avec toutes les parties pour preuve"),
  };
  const usual = lang === "fr" ? "excel" : "csv";
  const format = el("select", { id: "format" }, Object.entries(formats).map(([value, text]) =>
    el("option", { value, selected: value === usual }, text)));
  const progress = progressBox();
  inquire(downloadTitle(lesson), {
    id: "save",
    verb: t("Download", "Télécharger"),
    control: field("Format", format),
    note: progress,
    async action() {
      await awaitGrades(progress, "tournament", id);
      const name = `${t("marks", "notes")}-${id}.${format.value === "json" ? "json" : "csv"}`;
      const warnings = await download("export", { tournament: id, format: format.value }, name);
      if (warnings) {
        const hidden = t("It may hold real names, which are hidden.", "Les noms sont masqués.");
        await showDialog(t("Downloaded, with a warning", "Téléchargé, avec un avertissement"),
          [el("p", { class: "notice" }, personal(warnings, hidden))], "OK");
      }
    },
  });
}
