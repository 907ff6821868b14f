/** The teacher's orders that need a question first. Each question is a dialog, which no redraw of
 * the screen touches. */

import { button } from "../../common/controls.js";
import { showDialog } from "../../common/dialog.js";
import { el, fill } from "../../common/dom.js";
import { count, lang, number, t } from "../../common/lang.js";
import {
  ask, awaitGrades, confirm, download, field, forDesk, form, fullName, go, namesHidden, notify,
  personal, post, progressBox, realName, refresh,
} from "../shell.js";
import { dueInput, fieldDate, titleOf, typedDate } from "./wording.js";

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

/**
 * An order that gives a title, and asks first if some students have a mark under it already.
 * @param {Parameters<typeof ask>} words
 * @returns {Promise<Lesson | null>} Null if the teacher says no.
 */
export function askToShare(...words) {
  return ask(...words).catch(async (error) => {
    if (error.code !== "title_in_use") {
      throw error;
    }
    const question = t("Share the column?", "Partager la colonne ?");
    const agreed = await confirm(question, error.message, t("Share it", "La partager"));
    return agreed ? ask(...words, { merge: "yes" }) : null;
  });
}

/** @param {Lesson} lesson */
export function rename({ id, title }) {
  const input = answerInput({ value: title });
  inquire(t("Change the title", "Changer le titre"), {
    id: "retitle",
    verb: t("Rename", "Renommer"),
    control: field(t("Title", "Titre"), input),
    note: el("p", { class: "muted" }, t(
      "Its marks move to the column of that title, and its make-ups follow.",
      "Ses notes passent dans la colonne de ce titre, et ses rattrapages suivent.")),
    action: async () =>
      (await askToShare("tournament", "rename", id, input.value.trim())) !== null && refresh(),
  });
}

/**
 * @param {Lesson} lesson One that has ended.
 * @param {{name: string, real_name: string, set?: unknown}} row
 */
export function giveLateTry({ id }, row) {
  const input = dueInput();
  inquire(t("A late try for ", "Essai tardif pour ") + fullName(row), {
    id: "allow",
    verb: t("Allow it", "L’accorder"),
    control: field(t("Due", "À rendre le"), input),
    note: el("p", { class: "muted" },
      t("It is homework with fresh deals, in the same column. ",
        "C’est un devoir aux tirages nouveaux, dans la même colonne. "),
      row.set
        ? t("What you set stays until you go back to the computed mark.",
          "Ce que vous avez fixé demeure tant que vous ne revenez pas à la note calculée.")
        : t("The better mark counts.", "La meilleure note compte.")),
    async action() {
      await ask("tournament", "due", id, typedDate(input), row.name);
      notify(t("It is on the student’s page.", "L’essai figure sur la page de l’élève."));
      refresh();
    },
  });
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
 * @param {{name: string, real_name: string}} row
 */
export async function remove({ id }, row) {
  const consequence = t(
    " loses their place in the standings and their mark, and any game under way is stopped. ",
    " perd sa place au classement et sa note, et sa partie en cours est arrêtée. ",
  ) + t("You keep their games, and can undo this.", "Vous gardez ses parties, et pourrez annuler.");
  const sure = await showDialog(t("Remove this player?", "Retirer ce joueur ?"),
    [el("p", {}, el("b", {}, fullName(row)), consequence)],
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
  const removed = row.status === "removed";
  const timed = lesson.due ? !removed : joined && lesson.seconds_left !== null;
  inquire(realName(row),
    open && timed && timeForm(lesson, row),
    removed && {
      id: "restore",
      verb: t("Undo the removal", "Annuler le retrait"),
      action: () => ask("tournament", "admit", lesson.id, row.name),
    },
    !open && !removed && {
      id: "late",
      verb: t("Give a late try…", "Accorder un essai tardif…"),
      action: () => giveLateTry(lesson, row),
    },
    open && !joined && !removed && {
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
  const missing = number(lesson.absent.filter(({ status }) => status !== "removed").length);
  const consequence = cup ?? [
    missing !== "0" && t(`Students who have not started, and will be absent: ${missing}.`,
      `Élèves qui n’ont pas commencé, et seront absents : ${missing}.`),
    unfinished !== "0" && t(
      `Players who have not finished: ${unfinished}. Games under way count as they stand, ` +
        "and unplayed ones as 0.",
      `Joueurs qui n’ont pas fini : ${unfinished}. Les parties en cours comptent en l’état, ` +
        "et celles qui restent valent 0."),
    t("It cannot be started again.", "On ne pourra pas reprendre."),
  ].filter(Boolean).join(" ");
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
          [el("p", { class: "notice" }, personal(forDesk(warnings), hidden))], "OK");
      }
    },
  });
}
