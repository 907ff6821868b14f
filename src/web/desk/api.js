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

const BACK = t("The link is back: try again.", "La liaison est rétablie : réessayez.");

/** The desk's tabs lend each other the key, which thus stays out of the browser's lasting storage.
 * An empty message asks for it. */
const tabs = new BroadcastChannel("desk-key");

let outage = "";
let retry = 0;

/** Moves a key out of the address, where a projector would show it. */
export function takeKey() {
  if (/^#[^/]/.test(location.hash)) {
    sessionStorage.setItem("desk-key", location.hash.slice(1));
    tabs.postMessage(location.hash.slice(1));
    history.replaceState(null, "", "#/");
  }
}

tabs.onmessage = async (/** @type {{data: string}} */ { data: key }) => {
  const own = sessionStorage.getItem("desk-key");
  if (!key && own) {
    tabs.postMessage(own);
  } else if (key && key !== own && outage) {
    const response = await call("line", key, "class list");
    if (response && response.status !== 401) {
      sessionStorage.setItem("desk-key", key);
      ask("class", "list").catch(() => {});
    }
  }
};

/**
 * @param {string} path
 * @param {string | null} key
 * @param {BodyInit} [body]
 */
function call(path, key, body) {
  const headers = { Authorization: `Bearer ${key}` };
  return fetch(`/api/${path}`, { method: "POST", headers, body }).catch(() => null);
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
  if (code !== before && code === "bad_key") {
    tabs.postMessage("");
  }
  if (before && !code) {
    [...document.querySelectorAll(".problem")]
      .filter((box) => Object.values(OUTAGES).includes(box.textContent ?? ""))
      .forEach((box) => fill(box, BACK));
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
  const response = await call(`${route}?${query}`, sessionStorage.getItem("desk-key"), body);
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
    throw { ...reply, message: reply.brief ?? reply.message };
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
