/** The way into a tournament or a table from a `#join=ID` link. */

import { title } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { plainMessage } from "../../common/wording.js";
import { isHeld, join } from "../entry.js";
import { foreseenTable } from "../link.js";
import { state, update } from "../state.js";
import { identityForms, slipForm } from "./account.js";
import { offerView, takeSeat } from "./tables.js";

const NOT_FOUND = 404;

const NAME_NEEDED = t(
  "To join, you need a name. If you were given a slip, you have one: log in with its code.",
  "Pour participer, il vous faut un pseudo. Si vous avez reçu une fiche, vous en avez déjà un : " +
    "connectez-vous avec son code.",
);

const SLIP_NEEDED = t(
  "This tournament is for one class, whose students already have their names.",
  "Ce tournoi est réservé à une classe, dont les élèves ont déjà leur pseudo.",
);

const DEAD_ENDS = {
  unknown: t(
    "Its table has closed, or the link was not copied whole. Ask for a new one.",
    "Sa table a fermé, ou le lien a été mal copié. Demandez-en un autre.",
  ),
  over: t("This tournament is over.", "Ce tournoi est terminé."),
};

/**
 * @param {string} id
 * @returns {Promise<{slip: boolean, dead?: "unknown" | "over"}>} Neither if the server does not say.
 */
async function findTournament(id) {
  try {
    const response = await fetch(`api/tournaments/${encodeURIComponent(id)}`);
    if (response.status === NOT_FOUND) {
      return { slip: false, dead: "unknown" };
    }
    const { class_only: slip, state: stage } = await response.json();
    return { slip: slip === true, dead: stage === "ended" ? "over" : undefined };
  } catch {
    return { slip: false };
  }
}

/**
 * @param {string} id
 * @returns {Promise<import("../../common/table.js").Table | null>}
 */
async function findTable(id) {
  const known = foreseenTable(id);
  if (known !== undefined) {
    return known;
  }
  try {
    const reply = await (await fetch(`api/tables/${encodeURIComponent(id)}`)).json();
    return reply.type === "table" ? reply : null;
  } catch {
    return null;
  }
}

/** Joins if the player can. Otherwise the view asks who is there, and this is called again. */
export async function followInvitation() {
  const id = state.subject;
  update({ offer: null });
  update({ offer: await findTable(id) });
  if (state.offer) {
    await takeSeat();
    return;
  }
  const found = await findTournament(id);
  if (found.dead === "unknown" || (found.dead && !state.player)) {
    update({ invitation: { id, ...found } });
    return;
  }
  const refusal = state.player && (await join(id));
  const stranger = !state.player || (refusal?.code === "not_allowed" && !isHeld());
  const slip = stranger && found.slip;
  if (slip || !state.player) {
    update({ invitation: { id, slip }, problems: refusal ? { code: plainMessage(refusal) } : {} });
  } else if (state.view === "join") {
    location.replace("#tournament");
  }
}

/** For a guest who has no tournament in mind. */
export function nameNeededView() {
  return el(
    "div",
    { id: "invitation", class: "stack" },
    title(t("Tournament", "Tournoi")),
    el("p", {}, NAME_NEEDED),
    identityForms(() => {}),
  );
}

/** @param {keyof typeof DEAD_ENDS} reason */
function deadEndView(reason) {
  return el(
    "div",
    { id: "dead-link", class: "stack narrow" },
    title(t("This link leads nowhere", "Ce lien ne mène nulle part")),
    el("p", { role: "alert" }, DEAD_ENDS[reason]),
    el("p", {}, el("a", { href: "#play" }, t("Go to the games", "Aller aux jeux"))),
  );
}

export function invitationView() {
  if (state.offer) {
    return offerView(state.offer);
  }
  const { subject: id, invitation, player } = state;
  const known = invitation?.id === id;
  if (known && invitation.dead) {
    return deadEndView(invitation.dead);
  }
  const slip = known && invitation.slip;
  return el(
    "div",
    { id: "invitation", class: slip ? "stack narrow" : "stack" },
    title(known ? t(`Tournament ${id}`, `Tournoi ${id}`) : "Invitation"),
    slip && [el("p", {}, SLIP_NEEDED), slipForm(followInvitation)],
    known && !slip && !player && [el("p", {}, NAME_NEEDED), identityForms(followInvitation)],
  );
}
