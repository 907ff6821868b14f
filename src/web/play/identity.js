/** Who is playing: taking a name, logging in and out, and the code that this browser keeps. */

import { confirmed, showDialog, withdrawDialogs } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { t } from "../common/lang.js";
import { plainMessage } from "../common/wording.js";
import { refreshTournament } from "./entry.js";
import {
  savedChoice, savedClaim, savedFarewell, savedMutes, savedPlayer, savedTab,
} from "./memory.js";
import { refreshGame, refreshRank } from "./moves.js";
import { ask, expect, quoted } from "./request.js";
import { refreshTable } from "./seat.js";
import { notify, speak, state, update } from "./state.js";

/** What belongs to one player, and must not be shown to the next. */
const BELONGINGS = {
  game: null,
  hint: null,
  offers: [],
  removals: [],
  student: false,
  marks: null,
  results: null,
  tournament: null,
  stoppedIn: "",
  top: null,
  history: null,
  review: null,
  problems: {},
  table: null,
  latest: null,
  hand: null,
  replay: [],
  news: "",
  chat: [],
  invitations: [],
  lobbyChat: [],
  daily: null,
  profile: null,
};

const KEY_BYTES = 32;

const TAB = Math.random();

let naming = false;

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {import("./state.js").Identity | null} player */
function become(player) {
  savedPlayer.write(player);
  savedClaim.write(null);
  savedTab.write(player && TAB);
  update({ player });
}

/** Whether another tab of this browser has logged in since this one did. */
export function isInOtherTab() {
  return (savedTab.read() ?? TAB) !== TAB;
}

/** Takes away all that was shown, asked or said to the player who was here. */
function clearScreen() {
  withdrawDialogs();
  speak("");
  Object.assign(state, BELONGINGS, { notices: [] });
}

function clearTraces() {
  savedFarewell.write(null);
  savedMutes.write(null);
  savedChoice.write(null);
}

/** Makes this tab's player the browser's, whoever that now is. */
export function recallPlayer() {
  const saved = savedPlayer.read();
  if (saved && !saved.key) {
    savedPlayer.write({ ...saved, key: newKey() });
  }
  clearScreen();
  state.player = savedPlayer.read();
}

/**
 * @param {string} one
 * @param {string} other
 */
function sameCode(one, other) {
  const [a, b] = [one, other].map((code) => code.toLowerCase().replace(/[\s-]/g, ""));
  return a === b;
}

/** Asks the browser to keep the player's code. Only some can be asked, and only over HTTPS: the
 * others make the offer when they see a form with a password go. */
export function offerToKeepCode() {
  const { PasswordCredential } = /** @type {any} */ (window);
  if (PasswordCredential && state.player) {
    const { name: id, code: password } = state.player;
    navigator.credentials.store(new PasswordCredential({ id, password })).catch(() => {});
  }
}

/**
 * What a password manager takes for a sign-up, to be sent by the button of its dialog.
 * @param {import("./state.js").Identity} player
 */
function signUpForm({ name, code }) {
  const fields = [
    el("input", { name: "username", autocomplete: "username", tabindex: -1 }),
    el("input", { name: "password", type: "password", autocomplete: "new-password", tabindex: -1 }),
  ];
  [fields[0].value, fields[1].value] = [name, code];
  const form = el("form", { id: "sign-up", class: "unseen", "aria-hidden": true }, fields);
  form.onsubmit = (event) => {
    event.preventDefault();
    offerToKeepCode();
    form.closest("dialog")?.close("yes");
  };
  return form;
}

/** Shows a new code, again after each reload until the player has closed it. */
export async function showNewCode() {
  const { player } = state;
  if (!player?.unread || document.getElementById("new-code")) {
    return;
  }
  const advice = t(
    "It brings you back to your name and your games, on another device or in a terminal. " +
      "It will not be shown again: write it down, and keep it to yourself. " +
      "If this device is your own, let the browser save it as a password too.",
    "Il vous permet de retrouver votre pseudo et vos parties, sur un autre appareil ou dans un " +
      "terminal. Il ne sera plus affiché : notez-le, et gardez-le pour vous. " +
      "Si cet appareil est à vous, laissez aussi le navigateur l’enregistrer comme mot de passe.",
  );
  const form = signUpForm(player);
  const answer = showDialog(
    t(`${player.name}, this is your code`, `${player.name}, voici votre code`),
    [el("code", { id: "new-code", translate: "no" }, player.code), el("p", {}, advice), form],
    t("I have written it down", "Je l’ai noté"),
  );
  const yes = form.closest("dialog")?.querySelector("button");
  Object.assign(yes ?? {}, { type: "submit", onclick: null });
  yes?.setAttribute("form", form.id);
  if ((await answer) !== null && savedPlayer.read()?.code === player.code) {
    become({ ...player, unread: false });
  }
}

/**
 * Asks for a name. With the same key it can be asked for again, and gives the same code.
 * @param {{name: string, key: string}} claim
 * @param {string} [field]
 * @returns {Promise<boolean>} Whether the server answered.
 */
async function claimName({ name, key }, field) {
  const reply = await ask(`name ${quoted(name)}`, key);
  const named = expect("player", reply, field);
  if (named?.code) {
    become({ name: named.name, code: named.code, key, unread: true });
  } else if (reply) {
    savedClaim.write(null);
  }
  return reply !== null;
}

/**
 * @param {string} name
 * @param {string} field
 * @returns {Promise<boolean>} Whether the guest is now a player.
 */
export async function takeName(name, field) {
  /* One that awaits its answer may be taken already, and its key is the only way to its code. */
  if (naming || (savedClaim.read() && state.link !== "up")) {
    return false;
  }
  const claim = savedClaim.read() ?? { name, key: newKey() };
  savedClaim.write(claim);
  naming = true;
  await claimName(claim, field);
  naming = false;
  await showNewCode();
  await refreshRank();
  return state.player !== null;
}

/**
 * Logs in because someone asked to, and so takes the account from any other device.
 * @param {string} code
 * @param {{field?: string, linked?: boolean}} source
 * @returns {Promise<boolean>} Whether the code was right.
 */
export async function logIn(code, { field, linked }) {
  savedTab.write(state.player && sameCode(state.player.code, code) ? TAB : savedTab.read());
  const reply = expect("player", await ask(`login ${quoted(code)}`, ""), field);
  if (reply) {
    const known = state.player && sameCode(state.player.code, code) ? state.player : null;
    if (known) {
      Object.assign(state, BELONGINGS);
    } else {
      clearScreen();
      clearTraces();
    }
    become({ code, key: newKey(), ...known, name: reply.name, linked: linked || known?.linked });
    await refreshTournament();
    await refreshGame();
    await refreshTable();
  }
  return reply !== null;
}

/** @returns {Promise<boolean>} Whether the server answered. */
async function returnAsGuest() {
  /* The session may be a player's: from before another tab logged out, or by a lost reply. */
  if (!(await ask("logout"))) {
    return false;
  }
  const claim = savedClaim.read();
  const answered = !claim || (await claimName(claim));
  showNewCode();
  return answered;
}

/**
 * Takes the known player's account again, as a new session must.
 * @param {boolean} insist Even from another device.
 * @returns {Promise<"here" | "elsewhere" | "later">}
 */
export async function logInAgain(insist) {
  const { player } = state;
  if (!player) {
    return (await returnAsGuest()) ? "here" : "later";
  }
  savedTab.write(TAB);
  const reply = await ask(`login ${quoted(player.code)}`, insist ? "" : player.key);
  if (reply?.type === "player") {
    update({ player: state.player && { ...state.player, name: reply.name } });
    return reply.elsewhere ? "elsewhere" : "here";
  }
  if (reply?.type !== "error" || !["bad_code", "banned"].includes(reply.code)) {
    return "later";
  }
  const outdated = t(
    `The code of ${player.name} no longer works. The admin can issue a new one.`,
    `Le code de ${player.name} n’est plus valable. L’administrateur peut en délivrer un autre.`,
  );
  forgetPlayer();
  notify(reply.code === "bad_code" ? outdated : plainMessage(reply));
  return "here";
}

export function forgetPlayer() {
  clearScreen();
  clearTraces();
  become(null);
}

export function confirmLogout() {
  const consequence = t(
    "This browser will forget your code. You will need it to come back.",
    "Ce navigateur oubliera votre code. Il vous le faudra pour revenir.",
  );
  const trace = t(
    " You came by a link that holds it: on a shared device, clear the browser’s history too.",
    " Le lien que vous avez suivi le contient : sur un appareil partagé, " +
      "effacez aussi l’historique du navigateur.",
  );
  return confirmed(
    t("Log out?", "Se déconnecter ?"),
    consequence + (state.player?.linked ? trace : ""),
    t("Log out", "Se déconnecter"),
  );
}

/**
 * Whether to log in with a link's code. Anyone can send a link, so it replaces nobody unasked.
 * @param {string} code
 */
export async function acceptsCode(code) {
  const { player } = state;
  if (!player || sameCode(player.code, code)) {
    return true;
  }
  return confirmed(
    t("Change player?", "Changer de joueur ?"),
    t(
      "This link holds another code. If you use it, " +
        `this browser will forget the code of ${player.name}.`,
      "Ce lien contient un autre code. Si vous l’utilisez, " +
        `ce navigateur oubliera le code de ${player.name}.`,
    ),
    t("Use the link’s code", "Utiliser le code du lien"),
  );
}
