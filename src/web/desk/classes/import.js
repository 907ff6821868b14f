/** Importing a class list: a file or pasted cells, then a preview, then the teacher's yes. */

import { button } from "../../common/controls.js";
import { el, fill } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import {
  attempt, card, field, FIELDS, forDesk, go, heading, notify, post, problemBox,
} from "../shell.js";
import { dropZone, ENCODINGS, MATCHES, menu } from "./files.js";
import { caution, changes, outcome, question } from "./preview.js";
import { keepSlips } from "./slips.js";

/** @typedef {import("./protocol.js").Class} Class */

const QUESTIONS_AT_ONCE = 50;

/** @type {Map<string, Importer>} Unfinished imports, by class, which outlast a visit elsewhere. */
const drafts = new Map();

class Importer {
  /** @type {import("./files.js").Upload | null} */
  file = null;
  /** @type {Map<number, string | null>} Who each doubtful line is: "" is new, null unanswered. */
  answers = new Map();
  /** Counts edits and previews, so that a late reply is dropped. */
  version = 0;

  name = el("input", { id: "class-name", required: true, autocomplete: "off" });
  pasted = el("textarea", { id: "pasted", rows: 5, spellcheck: "false", wrap: "off" });
  encoding = menu("encoding", ENCODINGS);
  match = menu("match", MATCHES);
  group = el("input", { id: "group", autocomplete: "off" });
  groupColumn = el("input", { id: "group-column", autocomplete: "off" });
  sheet = el("input", { id: "sheet", autocomplete: "off" });
  drop = dropZone(t("Drop a workbook or a CSV file here", "Déposez un classeur ou un CSV ici"),
    (upload) => this.take(upload));
  options = this.optionsView();
  problem = problemBox();
  questions = el("div", { class: "stack" });
  result = el("div", { id: "preview" });

  /** @param {string} known The class to update, or "". */
  constructor(known) {
    this.known = this.name.value = known;
    this.name.readOnly = known !== "";
    this.form = this.formView();
    this.element = el("div", { class: "screen personal" }, this.form, this.result);
    this.name.oninput = this.group.oninput = this.groupColumn.oninput = () => this.reset();
    this.sheet.oninput = () => this.reset();
    this.pasted.oninput = () => {
      this.file = null;
      this.encoding.value = this.sheet.value = "";
      this.drop.clear();
      this.reset();
    };
    this.encoding.onchange = this.match.onchange = () => {
      this.reset();
      this.form.requestSubmit();
    };
  }

  optionsView() {
    return el("details", { id: "options" },
      el("summary", {}, t("Sheet, accents, groups, matching", "Feuille, accents, groupes, élèves")),
      el("div", { class: "fields options" },
        field(FIELDS.encoding, this.encoding), field(FIELDS.sheet, this.sheet),
        field(FIELDS.match, this.match), field(FIELDS.group, this.group),
        field(FIELDS["group-column"], this.groupColumn)));
  }

  formView() {
    const form = el("form", { class: "card stack" },
      el("div", { class: "fields filters" },
        field(t("The class’s name, such as L1-A", "Nom de la classe, par exemple L1-A"),
          this.name)),
      el("div", { class: "columns sources" }, this.drop.element,
        field(t("Or paste cells from a spreadsheet", "Ou collez les cellules d’un tableur"),
          this.pasted, t("With their headings, or just one name a line.",
            "Avec leurs en-têtes, ou simplement un nom par ligne."))),
      this.options, this.problem, this.questions,
      el("div", { class: "row" },
        el("button", { id: "check", class: "primary" }, t("Preview", "Voir l’aperçu")),
        el("span", { class: "muted" },
          t("Nothing changes until you confirm.", "Rien ne change avant votre confirmation."))));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.preview();
    };
    return form;
  }

  /** @param {import("./files.js").Upload} upload */
  take(upload) {
    this.file = upload;
    this.encoding.value = this.sheet.value = "";
    this.name.value ||= upload.name.replace(/\.\w+$/, "");
    this.reset();
    this.form.requestSubmit();
  }

  withdraw() {
    this.version++;
    fill(this.result);
    fill(this.problem);
  }

  /** Answers go by line, so they hold for one list only. */
  reset() {
    this.withdraw();
    this.answers.clear();
    fill(this.questions);
  }

  /** @param {"yes" | "no"} preview */
  send(preview) {
    const answers = [...this.answers];
    return post("import", {
      class: this.name.value.trim(),
      preview,
      file: this.file?.name ?? t("Pasted cells", "Cellules collées"),
      encoding: this.file && this.encoding.value,
      sheet: this.sheet.value.trim(),
      match: this.match.value,
      group: this.group.value.trim(),
      "group-column": this.groupColumn.value.trim(),
      same: answers.filter(([, name]) => name).map((pair) => pair.join(":")).join(","),
      new: answers.filter(([, name]) => name === "").map(([line]) => line).join(","),
    }, this.file?.bytes ?? this.pasted.value);
  }

  async preview() {
    this.withdraw();
    if (!this.file && !this.pasted.value.trim()) {
      fill(this.problem, t("First choose a file, or paste some cells.",
        "Choisissez d’abord un fichier, ou collez des cellules."));
      return;
    }
    const { version } = this;
    const reply = await this.send("yes").catch((error) => error);
    if (version !== this.version) {
      return;
    } else if (reply.type === "class") {
      this.showPreview(reply);
    } else if (reply.conflicts) {
      this.showConflicts(reply.conflicts);
    } else {
      fill(this.problem, forDesk(reply.message));
      this.options.open = true;
    }
  }

  /** @param {import("./protocol.js").Conflict[]} conflicts */
  showConflicts(conflicts) {
    const unasked = conflicts.filter(({ line }) => !this.answers.has(line));
    const later = unasked.splice(QUESTIONS_AT_ONCE).length;
    fill(this.problem, t(
      "Some lines could be more than one person. Say who each one is, then preview again.",
      "Des lignes sont ambiguës. Dites qui est qui, puis demandez de nouveau l’aperçu."),
    later > 0 && t(
      ` Others to come: ${number(later)}. Recognising students another way may settle them all.`,
      ` Autres lignes à venir : ${number(later)}. Reconnaître les élèves autrement peut suffire.`));
    this.options.open = true;
    for (const conflict of unasked) {
      this.answers.set(conflict.line, null);
      this.questions.append(question(conflict, (name) => {
        this.answers.set(conflict.line, name);
        this.withdraw();
      }));
    }
    this.problem.scrollIntoView({ block: "nearest" });
  }

  /** @param {Class} reply */
  showPreview(reply) {
    const problem = problemBox();
    const view = card(t("What would change", "Ce qui changerait"),
      el("p", { id: "summary", class: "understood" }, forDesk(reply.summary ?? "").trim()),
      caution(reply, this.known),
      el("div", { class: "heading" }, el("strong", { id: "outcome" }, outcome(reply)),
        button({ id: "import", class: "primary" }, () => attempt(problem, () => this.commit()),
          t("Confirm the import", "Confirmer l’import"))),
      problem, changes(reply));
    fill(this.result, view);
    view.tabIndex = -1;
    view.focus();
  }

  async commit() {
    /** @type {Class} */
    const reply = await this.send("no");
    if (reply.slips) {
      keepSlips({ class: reply.name, size: reply.added, reply });
    }
    drafts.delete(this.known);
    notify(t("The list is imported.", "La liste est importée."));
    go("class", reply.name);
  }
}

/** @param {string} [known] The class to update. */
export function importForm(known = "") {
  const importer = drafts.get(known) ?? new Importer(known);
  drafts.set(known, importer);
  return [importer.element, el("p", { class: "notice stand-in" },
    t("A class list shows real names. Show them again to import one.",
      "Une liste de classe montre les noms. Affichez-les de nouveau pour en importer une."))];
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export function showImport(root, { name }) {
  const title = name
    ? t(`Update ${name}`, `Mettre à jour ${name}`)
    : t("Add a class", "Ajouter une classe");
  fill(root, heading(title), importForm(name));
}
