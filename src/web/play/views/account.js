/** Taking a name, logging in, and logging out. */

import { button, title, wordForm } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { logIn, offerToKeepCode, takeName } from "../identity.js";
import { logOut } from "../presence.js";
import { go, state, update } from "../state.js";

const NAME_FORM = {
  id: "name",
  heading: t("New here?", "Première visite ?"),
  help: t(
    "A name keeps your games and puts you on the boards. Everyone will see it. " +
      "You choose no password: you will be given a code.",
    "Avec un pseudo, vos parties sont gardées et vous entrez au classement. " +
      "Tout le monde le verra. " +
      "Pas de mot de passe à choisir : vous recevrez un code.",
  ),
  label: t("Name", "Pseudo"),
  verb: t("Take it", "Valider"),
};

const CODE_FORM = {
  id: "code",
  heading: t("Have a code?", "Vous avez un code ?"),
  help: t(
    "Enter the code that came with your name, or the one on your slip. " +
      "A game started as a guest does not come along.",
    "Saisissez le code reçu avec votre pseudo, ou celui de votre fiche. " +
      "Une partie commencée en invité ne vous suit pas.",
  ),
  label: "Code",
  verb: t("Log in", "Se connecter"),
};

const SLIP_FORM = {
  ...CODE_FORM,
  heading: t("Your slip", "Votre fiche"),
  help: t(
    "Enter the code on the slip that your teacher gave you. If you have none, ask for it.",
    "Saisissez le code de la fiche remise par votre enseignant. " +
      "Si vous n’en avez pas, demandez-la-lui.",
  ),
};

const LOST = t(
  "A browser may forget you after a week away, but your name and your games are kept. " +
    "Look for the code among its saved passwords. " +
    "If it is lost, your teacher or the server’s admin can issue a new one.",
  "Un navigateur peut vous oublier après une semaine d’absence, mais votre pseudo et vos parties " +
    "sont gardés. Cherchez le code parmi ses mots de passe enregistrés. " +
    "S’il est perdu, votre enseignant ou l’administrateur du serveur peut en délivrer un autre.",
);

/** A password manager fills only a field that hides what is typed. */
let codeShown = false;

function codeSwitch() {
  const flip = () => {
    codeShown = !codeShown;
    update();
  };
  const attributes = { id: "show-code", class: "quiet", "aria-pressed": codeShown };
  return button(attributes, flip, t("Show the code", "Afficher le code"));
}

/**
 * @param {typeof CODE_FORM} texts
 * @param {() => unknown} next
 */
function codeForm(texts, next) {
  const send = async (/** @type {string} */ code) => {
    if (await logIn(code, { field: texts.id })) {
      codeShown = false;
      offerToKeepCode();
      next();
    }
  };
  const lost = el("p", { id: "lost", class: "muted" }, LOST);
  return wordForm(texts, state.problems, send, {
    field: { type: codeShown ? "text" : "password", autocomplete: "current-password" },
    below: [el("div", { class: "row" }, codeSwitch()), lost],
  });
}

/** For the home page, where one whom the browser has forgotten is a guest like any other. */
export function wayBack() {
  const way = t("Log in with your code", "Connectez-vous avec votre code");
  return !state.player && el(
    "p",
    { class: "muted" },
    t("Played here before? ", "Vous avez déjà joué ici ? "),
    el("a", { id: "way-back", href: "#account" }, way),
  );
}

/** @param {() => unknown} next */
export function slipForm(next) {
  return codeForm(SLIP_FORM, next);
}

/**
 * The two ways for a guest to become a player.
 * @param {() => unknown} next
 */
export function identityForms(next) {
  return el(
    "div",
    { class: "pair" },
    wordForm(NAME_FORM, state.problems, async (name) =>
      (await takeName(name, NAME_FORM.id)) && next()),
    codeForm(CODE_FORM, next),
  );
}

export function accountView() {
  if (!state.player) {
    return el(
      "div",
      { id: "guest", class: "stack" },
      title(t("You are playing as a guest", "Vous jouez en invité")),
      identityForms(() => go("play")),
    );
  }
  const explanation = t(
    "This browser keeps your code, and your game waits for you if you leave. " +
      "On a shared computer, log out before you go.",
    "Ce navigateur garde votre code, et votre partie vous attend si vous partez. " +
      "Sur un ordinateur partagé, pensez à vous déconnecter.",
  );
  return el(
    "div",
    { id: "player", class: "stack narrow" },
    title(state.player.name),
    el(
      "section",
      { class: "card stack" },
      el("p", {}, explanation),
      el(
        "div",
        { class: "row" },
        button({ id: "to-profile" }, () => go("profile"), t("My profile", "Mon profil")),
        button({ id: "logout" }, logOut, t("Log out", "Se déconnecter")),
      ),
    ),
  );
}
