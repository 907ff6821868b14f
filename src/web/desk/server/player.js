/** One player, and what the admin may do about them. */

import { button } from "../../common/controls.js";
import { showDialog } from "../../common/dialog.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { dropSlipOf, renameSlip } from "../classes/slips.js";
import {
  ask, attempt, card, confirm, field, form, fullName, go, heading, href, notify, personal,
  problemBox, refresh,
} from "../shell.js";
import { badge } from "./players.js";

/** @typedef {{name: string, real_name?: string}} Player */

/**
 * @typedef {object} Measure
 * @property {string} command
 * @property {string} verb
 * @property {string} consequence
 * @property {(name: string) => string} [question] If it is asked about first.
 * @property {(reply: any) => unknown} [after]
 */

/** @type {Measure} */
const KICK = {
  command: "kick",
  verb: t("Disconnect", "Déconnecter"),
  question: (name) => t(`Disconnect ${name}?`, `Déconnecter ${name} ?`),
  consequence: t("Their games are kept, and they can come back.",
    "Ses parties sont conservées, et son retour reste possible."),
};

/** @type {Measure} */
const REISSUE = {
  command: "reissue",
  verb: t("New code", "Nouveau code"),
  question: (name) => t(`Replace the code of ${name}?`, `Remplacer le code de ${name} ?`),
  consequence: t("The old code stops working, and whoever is using it is disconnected.",
    "L’ancien code cesse de fonctionner, et qui s’en sert est déconnecté."),
  after: ({ code }) => showDialog(t("The new code", "Le nouveau code"), [
    el("code", { id: "new-code" }, personal(code)),
    el("p", {}, t("Write it down: it is shown only once.",
      "Notez-le : il ne s’affiche qu’une fois.")),
  ], t("Done", "C’est noté")).then(refresh),
};

/** @type {Measure} */
const MUTE = {
  command: "mute",
  verb: t("Mute", "Retirer la parole"),
  consequence: t("The player can still play, but can neither chat nor invite.",
    "Le joueur peut encore jouer, mais ni discuter ni inviter."),
};

/** @type {Measure} */
const UNMUTE = {
  command: "unmute",
  verb: t("Unmute", "Rendre la parole"),
  consequence: t("The player is muted. This lets them chat and invite again.",
    "Le joueur n’a plus la parole. Il pourra de nouveau discuter et inviter."),
};

/** @type {Measure} */
const BAN = {
  command: "ban",
  verb: t("Ban", "Exclure"),
  question: (name) => t(`Ban ${name}?`, `Exclure ${name} ?`),
  consequence: t(
    "The player and their bot are kept out, and off the boards, until you lift the ban.",
    "Le joueur et son robot sont écartés, classements compris, tant que l’exclusion dure."),
};

/** @type {Measure} */
const UNBAN = {
  command: "unban",
  verb: t("Lift the ban", "Lever l’exclusion"),
  consequence: t("The player may play again, and is back on the boards.",
    "Le joueur peut rejouer, et retrouve sa place aux classements."),
};

/** @type {Measure} */
const FORGET = {
  command: "forget",
  verb: t("Erase", "Effacer"),
  question: (name) => t(`Erase ${name} for good?`, `Effacer ${name} définitivement ?`),
  consequence: t(
    "The player, their bot, and all their games and marks are erased. This cannot be undone.",
    "Le joueur, son robot, toutes leurs parties et leurs notes sont effacés pour de bon."),
  after: ({ message }) => {
    notify(message);
    go("server");
  },
};

/** @param {{message: string}} reply */
function report({ message }) {
  notify(message);
  refresh();
}

/**
 * @param {Player} player
 * @param {Measure} measure
 * @param {HTMLElement} problem
 */
function measureRow(player, { command, verb, consequence, question, after = report }, problem) {
  async function take() {
    if (!question || await confirm(question(fullName(player)), consequence, verb)) {
      const reply = await ask(command, player.name);
      if (command === "reissue" || command === "forget") {
        dropSlipOf(player.name);
      }
      after(reply);
    }
  }
  return el("div", { class: "measure" },
    button({ id: command, class: command === "forget" ? "danger" : null },
      () => attempt(problem, take), verb),
    el("p", { class: "muted" }, consequence));
}

/** @param {Player} player */
function renameForm(player) {
  const input = el("input",
    { id: "new-name", required: true, autocomplete: "off", spellcheck: "false" });
  async function rename() {
    const [who, name] = [fullName(player), input.value.trim()];
    input.blur(); /* A dialog would give it back its focus, but not its caret. */
    const agreed = await confirm(t(`Rename ${who} to ${name}?`, `Renommer ${who} en ${name} ?`),
      t("The code, the games and the marks stay.", "Le code, les parties et les notes demeurent."),
      t("Rename", "Renommer"));
    input.focus();
    if (agreed) {
      notify((await ask("rename", player.name, name)).message);
      renameSlip(player.name, name);
      location.replace(href("server", name));
    }
  }
  return form({}, rename, el("div", { class: "fields" },
    field(t("New name", "Nouveau pseudo"), input),
      el("button", { id: "rename" }, t("Rename", "Renommer"))));
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params
 */
export async function showPlayer(root, params) {
  const player = await ask("player", params.name);
  const { name, banned } = player;
  const here = "number" in player || "number" in player.bot;
  const problem = problemBox();
  const muted = (await ask("mute")).rows.some((/** @type {any} */ row) => row.name === name);
  const measures = [
    muted ? UNMUTE : MUTE, ...(here ? [KICK] : []), REISSUE, banned ? UNBAN : BAN, FORGET];
  root.append(
    heading(name, badge({ here, banned }),
      player.class && el("a", { href: href("student", name) },
        personal(player.real_name, name), ` (${player.class})`),
      el("a", { class: "button", href: href("server") }, t("All players", "Tous les joueurs"))),
    card(t("Moderation", "Modération"), renameForm(player),
      measures.map((measure) => measureRow(player, measure, problem)), problem));
}
