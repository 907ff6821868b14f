/** Carries lines to the server and events back, within one session. A line that got no answer is
 * sent again under the same number, which the server will not run twice. A line never crosses
 * into another session, where its number would mean nothing. */

import { savedSession } from "./memory.js";

/**
 * @typedef {object} Session
 * @property {string} token
 * @property {number} sequence
 * @property {AbortController} end
 * @property {Promise<unknown>} [queue] Its last line.
 * @property {boolean} [abandoned] Nothing that still comes from it may be heard.
 */

const RETRY_MS = 1000;
const REPLY_PATIENCE_MS = 15000;
const POLL_PATIENCE_MS = 30000;
const OK = 200;
const CONFLICT = 409;
const GONE = 410;
const CONFLICTS_MAX = 10;

/** @type {Session | null} */
let session = null;

/** @param {number} [milliseconds] */
export function pause(milliseconds = RETRY_MS) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The session is stored only while the page is away, as it is during a reload. Otherwise a
 * duplicated tab would inherit it, and the two would number their lines alike. */
function park() {
  savedSession.write(session && { token: session.token, sequence: session.sequence });
}

function unpark() {
  const parked = savedSession.read();
  savedSession.write(null);
  if (parked) {
    session = Object.assign(session ?? { end: new AbortController() }, parked);
  }
}

/**
 * @param {string} route
 * @param {Record<string, string>} headers
 * @param {{body?: string, patience?: number, signal?: AbortSignal}} request
 * @returns {Promise<{status: number, data: any}>} Status 0 if no answer came in time.
 */
async function post(route, headers, { body, patience = REPLY_PATIENCE_MS, signal }) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    const request = { method: "POST", headers, body: body ?? "", signal: attempt.signal };
    const response = await fetch(`api/${route}`, request);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, data: isJson ? await response.json() : null };
  } catch {
    return { status: 0, data: null };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** Forgets the session. Its poll gets a moment more, as it may be bringing the reason. */
export function close() {
  const end = session?.end;
  setTimeout(() => end?.abort(), RETRY_MS);
  session = null;
}

/** @param {Session} own */
function nextHeaders(own) {
  return { "X-Cornet-Session": own.token, "X-Cornet-Sequence": String(++own.sequence) };
}

/** Ends the session and frees its account, without waiting for what is under way. */
export function abandon() {
  if (session) {
    session.abandoned = true;
    post("line", nextHeaders(session), { body: "quit" });
    close();
  }
}

/**
 * Makes a session, unless there is one.
 * @param {string} lang
 * @returns {Promise<string | null>} Null, or the server's reason for refusing, which may be empty.
 */
export async function open(lang) {
  if (!session) {
    const { status, data } = await post("session", { "X-Cornet-Session": "new" }, { body: lang });
    if (status !== OK) {
      return data?.message ?? "";
    }
    session ??= { token: data.token, sequence: 0, end: new AbortController() };
  }
  return null;
}

/**
 * @param {Session} own
 * @param {string} line
 * @param {string | undefined} key
 * @param {() => void} onDelay
 */
async function deliver(own, line, key, onDelay) {
  const headers = { ...nextHeaders(own), ...(key && { "X-Cornet-Key": key }) };
  let conflicts = 0;
  while (own === session) {
    const { status, data } = await post("line", headers, { body: line });
    if (own.abandoned) {
      break;
    }
    if (status === OK) {
      return data;
    }
    /* A conflict passes once the line that was under way before a reload is done. */
    const stuck = status === CONFLICT && ++conflicts > CONFLICTS_MAX;
    if (own === session && (status === GONE || stuck)) {
      close();
    } else {
      onDelay();
      await pause();
    }
  }
  return null;
}

/**
 * Sends a line after those before it.
 * @param {string} line
 * @param {string | undefined} key The browser's secret: doc/web.md says what it changes.
 * @param {() => void} onDelay Called when the line must be sent again.
 * @returns {Promise<import("../common/protocol.js").Reply | null>} Null if the session ended first.
 */
export async function ask(line, key, onDelay) {
  const own = session;
  if (!own) {
    return null;
  }
  const reply = Promise.resolve(own.queue).then(() => deliver(own, line, key, onDelay));
  own.queue = reply;
  return reply;
}

/**
 * Waits for events.
 * @returns {Promise<import("../common/protocol.js").News[] | null>} Null after a failure, which may have
 * lost some.
 */
export async function poll() {
  const own = session;
  if (!own) {
    return null;
  }
  const request = { patience: POLL_PATIENCE_MS, signal: own.end.signal };
  const { status, data } = await post("events", { "X-Cornet-Session": own.token }, request);
  if (status === GONE && own === session) {
    close();
  }
  return status === OK && !own.abandoned ? data : null;
}

export function isOpen() {
  return session !== null;
}

unpark();
addEventListener("pagehide", park);
addEventListener("pageshow", unpark);
/* A phone freezes a page before it discards it. */
document.addEventListener("freeze", park);
document.addEventListener("resume", unpark);
