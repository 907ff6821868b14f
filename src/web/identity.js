/** Who is playing: taking a name, logging in and out, and the code that this browser keeps. */

import { confirmed, showDialog } from "./dialog.js";
import { el } from "./dom.js";
import { refreshTournament } from "./entry.js";
import { t } from "./lang.js";
import { savedPlayer } from "./memory.js";
import { refreshGame } from "./moves.js";
import { ask, quoted, request } from "./request.js";
import { notify, state, update } from "./state.js";
import { plainMessage } from "./wording.js";

/** What belongs to one player, and must not be shown to the next. */
const BELONGINGS = { game: null, tournament: null, history: null, review: null, problems: {} };

/** @param {import("./state.js").Identity | null} player */
function become(player) {
  savedPlayer.write(player);
  update({ player });
}

/**
 * @param {string} one
 * @param {string} other
 */
function sameCode(one, other) {
  const [a, b] = [one, other].map((code) => code.toLowerCase().replace(/[\s-]/g, ""));
  return a === b;
}

/** Shows a new code, again after each reload until the player has closed it. */
export async function showNewCode() {
  const { player } = state;
  if (!player?.unread) {
    return;
  }
  const advice = t(
    "It brings you back to your name and your games, on another device or in a terminal. " +
      "It will not be shown again: write it down, and keep it to yourself.",
    "Il vous permet de retrouver votre pseudo et vos parties, sur un autre appareil ou dans un " +
      "terminal. Il ne sera plus affiché : notez-le, et gardez-le pour vous.",
  );
  await showDialog(
    t(`${player.name}, this is your code`, `${player.name}, voici votre code`),
    [el("code", { id: "new-code", translate: "no" }, player.code), el("p", {}, advice)],
    t("I have written it down", "Je l’ai noté"),
  );
  if (state.player?.code === player.code) {
    become({ name: player.name, code: player.code });
  }
}

/**
 * @param {string} name
 * @param {string} field
 * @returns {Promise<boolean>} Whether the guest is now a player.
 */
export async function takeName(name, field) {
  const reply = await request("player", `name ${quoted(name)}`, field);
  if (reply?.code) {
    become({ name: reply.name, code: reply.code, unread: true });
    await showNewCode();
  }
  return reply !== null;
}

/**
 * @param {string} code
 * @param {string} [field]
 * @returns {Promise<boolean>} Whether the code was right.
 */
export async function logIn(code, field) {
  const reply = await request("player", `login ${quoted(code)}`, field);
  if (reply) {
    Object.assign(state, BELONGINGS);
    become({ name: reply.name, code });
    await refreshTournament();
    await refreshGame();
  }
  return reply !== null;
}

/**
 * Takes the known player's seat again, as a new session must.
 * @returns {Promise<boolean>} False if it is worth trying again later.
 */
export async function logInAgain() {
  const { player } = state;
  if (!player) {
    /* The session may date from before another tab logged out. */
    return (await ask("logout")) !== null;
  }
  const reply = await ask(`login ${quoted(player.code)}`);
  if (reply?.type === "player") {
    update({ player: { ...player, name: reply.name } });
    return true;
  }
  if (reply?.type !== "error" || !["bad_code", "banned"].includes(reply.code)) {
    return false;
  }
  const outdated = t(
    `The code of ${player.name} no longer works. The admin can issue a new one.`,
    `Le code de ${player.name} n’est plus valable. L’administrateur peut en délivrer un autre.`,
  );
  Object.assign(state, BELONGINGS);
  become(null);
  notify(reply.code === "bad_code" ? outdated : plainMessage(reply));
  return true;
}

export async function logOut() {
  const question = t("Log out?", "Se déconnecter ?");
  const consequence = t(
    "This browser will forget your code. You will need it to come back.",
    "Ce navigateur oubliera votre code. Il vous le faudra pour revenir.",
  );
  const verb = t("Log out", "Se déconnecter");
  if ((await confirmed(question, consequence, verb)) && (await request("ok", "logout"))) {
    Object.assign(state, BELONGINGS);
    become(null);
  }
}

/**
 * Whether to log in with a link's code. Anyone can send a link, so it replaces nobody unasked.
 * @param {string} code
 */
export async function acceptsCode(code) {
  const { player } = state;
  if (!player || sameCode(player.code, code)) {
    return !player;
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
