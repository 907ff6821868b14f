/** The blocked addresses, and blocking one more. */

import { button, table } from "../../common/controls.js";
import { el } from "../../common/dom.js";
import { number, t } from "../../common/lang.js";
import { patch } from "../../common/patch.js";
import { ask, attempt, card, confirm, dateOf, field, form, notify, problemBox } from "../shell.js";

/** @typedef {{address: string, until_at: number}} Block */

const DURATIONS = {
  "1h": t("An hour", "Une heure"),
  "1d": t("A day", "Un jour"),
  "7d": t("A week", "Une semaine"),
  "31d": t("A month", "Un mois"),
};

const COLUMNS = [
  { text: t("Address", "Adresse") },
  { text: t("Until", "Jusqu’au") },
  { text: "", numeric: true },
];

/**
 * Says who else is there, and asks. It blocks the address that it showed, even if the player has
 * gone meanwhile.
 * @param {string} target A name, a #NUMBER or an address.
 * @returns {Promise<boolean>} Whether it was blocked.
 */
export async function block(target, duration = "1d") {
  const { address, others, until_at: until } =
    await ask("block", target, { for: duration, preview: "yes" });
  const consequence = t(
    `Others connected from there: ${number(others)}. A school may share one address. `
      + `All are sent out, and it is refused on every port until ${dateOf(until)}.`,
    `Autres connexions depuis cette adresse : ${number(others)}. `
      + "Tout un établissement peut la partager. "
      + `Ses connexions seront fermées, et elle sera refusée jusqu’au ${dateOf(until)}.`);
  const agreed = await confirm(t(`Block ${address}?`, `Bloquer ${address} ?`), consequence,
    t("Block", "Bloquer"));
  if (agreed) {
    await ask("block", address, { for: duration });
    notify(t(`${address} is blocked.`, `L’adresse ${address} est bloquée.`));
  }
  return agreed;
}

/** @param {() => unknown} changed Called after each action. */
export function blocksCard(changed) {
  const [list, problem] = [el("div", { id: "blocks", class: "scroll room-list" }), problemBox()];
  const target = el("input",
    { id: "block-target", required: true, autocomplete: "off", spellcheck: "false" });
  const duration = el("select", { id: "block-for" }, Object.entries(DURATIONS).map(
    ([value, text]) => el("option", { value, selected: value === "1d" }, text)));

  async function submit() {
    if (await block(target.value.trim(), duration.value)) {
      target.value = "";
      await changed();
    }
  }

  /** @param {Block} row */
  function line({ address, until_at: until }) {
    const lift = () => ask("unblock", address).then(({ message }) => notify(message)).then(changed);
    return {
      cells: [address, dateOf(until), button({ id: `unblock-${address}` },
        () => attempt(problem, lift), t("Unblock", "Débloquer"))],
    };
  }

  async function update() {
    const { rows } = await ask("blocks");
    patch(list, [rows.length > 0
      ? table(COLUMNS, rows.map(line))
      : el("p", { class: "empty" }, t("No address is blocked.", "Aucune adresse n’est bloquée."))]);
  }

  const element = card(t("Blocked addresses", "Adresses bloquées"), list, problem,
    form({}, submit, el("div", { class: "fields" },
      field(t("Address, or name of a connected player", "Adresse, ou pseudo d’un joueur en ligne"),
        target),
      field(t("For", "Durée"), duration),
      el("button", { id: "block" }, t("Block", "Bloquer")))));
  return { element, update };
}
