/** The chat of a table or of the lobby, and the invitations that come to the player. */

import { button, valueOf } from "../../common/controls.js";
import { byId, el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { rulesName } from "../../games/games.js";
import { go, state } from "../state.js";
import { CHAT_LENGTH, decline, dropInvitation, mutedNames, say, setMuted } from "../talk.js";
import { profileLink } from "./parts.js";

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  const [input, text] = [/** @type {HTMLInputElement} */ (byId("say")), valueOf("say")];
  input.value = "";
  if (text.trim() && !(await say(text, "say"))) {
    input.value ||= text;
  }
}

/** @param {string} label */
function chatForm(label) {
  const form = el(
    "form",
    { class: "fields" },
    el(
      "label",
      { class: "field" },
      el("span", { class: "unseen" }, label),
      el("input", {
        id: "say",
        maxlength: CHAT_LENGTH,
        autocomplete: "off",
        enterkeyhint: "send",
        placeholder: t("Say something", "Un petit mot"),
      }),
    ),
    el("button", {}, t("Send", "Envoyer")),
  );
  form.onsubmit = send;
  const problem = { id: "say-problem", class: "problem", role: "alert" };
  return [form, el("p", problem, state.problems.say)];
}

/** @param {string} name */
function muteButton(name) {
  const muted = mutedNames().includes(name);
  const verb = muted ? t("Unmute ", "Écouter ") : t("Mute ", "Ignorer ");
  const attributes = { id: `mute-${name}`, class: "quiet" };
  return button(attributes, () => setMuted(name, !muted), verb, el("bdi", {}, name));
}

/**
 * @param {import("../state.js").Line[]} chat
 * @param {string} label Of the field.
 */
export function chatParts(chat, label) {
  const { player } = state;
  const voices = new Set([...chat.map(({ name }) => name), ...mutedNames()]);
  const others = [...voices].filter((name) => name !== player?.name).sort();
  const lines = chat.map(({ id, name, text }) =>
    el("p", { id: `line-${id}` }, el("b", {}, profileLink(name)), " ", el("bdi", {}, text)),
  );
  const heading = t("Chat", "Discussion");
  const naming = el("a", { href: "#account" }, t("Take a name", "Prenez un pseudo"));
  return [
    el(
      "div",
      { id: "lines", role: "log", "aria-label": heading, tabindex: lines.length > 0 ? 0 : null },
      el("div", {}, lines),
    ),
    ...(player ? chatForm(label) : [el("p", {}, naming, t(" to chat.", " pour discuter."))]),
    player && others.length > 0 && el("div", { class: "row mutes" }, others.map(muteButton)),
  ];
}

export function chatView() {
  return !state.table?.gone && el(
    "section",
    { id: "chat", class: "card stack" },
    el("h2", {}, t("Chat", "Discussion")),
    chatParts(state.chat, t("Message to the table", "Message à la table")),
  );
}

/** @param {import("../../common/table.js").Invitation} invitation */
export function invitationNotice(invitation) {
  const { id, name, rules } = invitation;
  const words = t(" invites you: ", " vous invite : ") + rulesName(rules);
  const accept = () => {
    dropInvitation(invitation);
    go(`join=${id}`);
  };
  return el(
    "div",
    { id: `invited-${id}`, class: "invited card stack" },
    el("p", {}, el("b", {}, el("bdi", {}, name)), words),
    el(
      "div",
      { class: "row spread" },
      button({ class: "primary accept" }, accept, t("Join", "Rejoindre")),
      invitation === state.invitations.at(-1)
        ? button({ class: "decline" }, () => decline(invitation), t("Decline", "Décliner"))
        : button({}, () => dropInvitation(invitation), t("Not now", "Plus tard")),
      button({ class: "quiet" }, () => setMuted(name, true), t("Mute", "Ignorer")),
    ),
  );
}
