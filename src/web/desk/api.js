/** Requests to `cornetctl desk`, and the banner that shows while nobody answers them. */

import { byId, el, fill } from "../common/dom.js";
import { lang, t } from "../common/lang.js";

/** @typedef {Record<string, string | number | null | undefined>} Params */
/** @typedef {{type: "error", code: string, message: string} & Record<string, any>} Refusal */

const RETRY_MS = 2000;

/** @type {Record<string, string>} */
const OUTAGES = {
  server_gone: t(
    "The server is not answering. The desk will carry on when it is back.",
    "Le serveur ne répond pas. Le bureau reprendra dès son retour.",
  ),
  desk_gone: t(
    "The desk is not answering. Start “cornetctl desk” again, and open the address that it prints.",
    "Le bureau ne répond pas. Relancez « cornetctl desk » et ouvrez l’adresse qu’il affiche.",
  ),
  bad_key: t(
    "This page lacks the desk’s key. Open the whole address that “cornetctl desk” printed.",
    "Il manque la clé du bureau. Ouvrez l’adresse entière affichée par « cornetctl desk ».",
  ),
};

let outage = "";
let retry = 0;

/** Moves a key out of the address, where a projector would show it. */
export function takeKey() {
  if (/^#[^/]/.test(location.hash)) {
    sessionStorage.setItem("desk-key", location.hash.slice(1));
    history.replaceState(null, "", "#/");
  }
}

/**
 * Shows or lifts the banner. The window gets the event `back` when an outage ends.
 * @param {string} code Empty while all is well.
 */
function setOutage(code) {
  const before = outage;
  outage = code;
  clearTimeout(retry);
  if (code && code !== "bad_key") {
    retry = setTimeout(() => ask("class", "list").catch(() => {}), RETRY_MS);
  }
  if (code !== before) {
    fill(byId("link"), OUTAGES[code]);
  }
  if (before && !code) {
    dispatchEvent(new Event("back"));
  }
}

/** @param {any} error */
export function isOutage(error) {
  return Object.hasOwn(OUTAGES, error?.code);
}

/**
 * @param {string} route
 * @param {Params} params What is empty is left out.
 * @param {BodyInit} [body]
 */
async function send(route, params, body) {
  const query = new URLSearchParams({ lang });
  for (const [name, value] of Object.entries(params)) {
    if ((value ?? "") !== "") {
      query.set(name, String(value));
    }
  }
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("desk-key")}` };
  const response = await fetch(`/api/${route}?${query}`, { method: "POST", headers, body })
    .catch(() => null);
  const code = response ? { 401: "bad_key", 503: "server_gone" }[response.status] : "desk_gone";
  setOutage(code ?? "");
  if (code || !response) {
    throw { type: "error", code, message: OUTAGES[outage] };
  }
  return response;
}

/**
 * @param {Response} response
 * @returns {Promise<any>}
 */
async function replyOf(response) {
  const message = t("The desk refused: ", "Le bureau a refusé : ") + response.statusText;
  const reply = await response.json().catch(() => ({ type: "error", code: "refused", message }));
  if (reply.type === "error") {
    throw reply;
  }
  return reply;
}

/**
 * The reply of `/api/ROUTE`. Throws a Refusal.
 * @param {string} route
 * @param {Params} [params]
 * @param {BodyInit} [body]
 */
export async function post(route, params = {}, body = undefined) {
  return replyOf(await send(route, params, body));
}

/** @param {string | number} word */
function quote(word) {
  const text = String(word).replace(/[\r\n]+/g, " ");
  return /^[\w.:+-]+$/.test(text) ? text : `"${text.replace(/["\\]/g, "\\$&")}"`;
}

/**
 * The reply to an admin's command. Throws a Refusal.
 * @param {...(string | number | Record<string, string | number | null | undefined>)} words An
 *   object holds options, of which the null ones are left out.
 */
export function ask(...words) {
  const line = words.flatMap((word) =>
    typeof word === "object"
      ? Object.entries(word).flatMap(([key, value]) =>
        (value === null || value === undefined ? [] : `${key}=${quote(value)}`))
      : quote(word));
  return post("line", {}, line.join(" "));
}

/**
 * Hands the teacher a file.
 * @param {string} name
 * @param {Blob} blob
 */
export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Saves what `/api/ROUTE` answers as the file `name`. Throws a Refusal.
 * @param {string} route
 * @param {Params} params
 * @param {string} name
 * @param {BodyInit} [body]
 * @returns {Promise<string>} The warnings.
 */
export async function download(route, params, name, body) {
  const response = await send(route, params, body);
  if (!response.ok) {
    await replyOf(response);
  }
  save(name, await response.blob());
  return decodeURIComponent(response.headers.get("X-Cornet-Warnings") ?? "");
}

/**
 * Runs `step` now, and again `seconds` after each run until the screen is left. Only the first
 * run's failure is thrown.
 * @param {AbortSignal} signal
 * @param {number} seconds
 * @param {() => unknown} step
 */
export async function poll(signal, seconds, step) {
  async function again() {
    try {
      await (signal.aborted || step());
    } catch (error) {
      if (error instanceof Error) {
        reportError(error);
      }
    }
    if (!signal.aborted) {
      setTimeout(again, seconds * 1000);
    }
  }
  await step();
  setTimeout(again, seconds * 1000);
}
