/** Carries lines to the server and events back, within one session. A line that got no answer is
 * sent again under the same number, which the server will not run twice. A line never crosses
 * into another session, where its number would mean nothing. */

import { lang } from "../common/lang.js";
import { blockedSentence } from "../common/wording.js";
import { savedSession } from "./memory.js";

/**
 * @typedef {object} Session
 * @property {string} token `NEW` until its first line is answered.
 * @property {number} sequence
 * @property {string} [heard] How many events it has brought. The server keeps the others.
 * @property {AbortController} end
 * @property {Promise<unknown>} [queue] Its last line.
 * @property {boolean} [abandoned] Nothing that still comes from it may be heard.
 */

/** @typedef {{lines: string[], table: string}} Forecast */

const NEW = "new";
const RETRY_MS = 1000;
const GLANCE_MS = { visible: 2000, hidden: 10000 };
const REPLY_PATIENCE_MS = 15000;
const POLL_PATIENCE_MS = 30000;
const OK = 200;
const BLOCKED = 403;
const CONFLICT = 409;
const GONE = 410;
const CONFLICTS_MAX = 10;

/** @type {Session | null} */
let session = null;

/** Why the server last refused a session, if it said. */
let refusal = "";

/** @type {Forecast | null} */
let forecast = null;

/** @type {Map<string, any>} The replies to a forecast by line, and its table by address. */
const foreseen = new Map();

/** A browser lends a site six connections for all its tabs. So only the tab that was used last, and
 * a player's, keep one for a long poll: the others glance now and then. */
const tabs = new BroadcastChannel(`cornet:${location.pathname}`);
let usedAt = 0;
let usedLast = false;

/** Ends the wait that is under way, as `usedLast` has changed. */
let interrupt = () => {};

/** @param {number} [milliseconds] */
export function pause(milliseconds = RETRY_MS) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The session is stored only while the page is away, as it is during a reload. Otherwise a
 * duplicated tab would inherit it, and the two would number their lines alike. */
function park() {
  const { token = NEW, sequence, heard } = session ?? {};
  savedSession.write(token === NEW ? null : { token, sequence, heard });
}

function unpark() {
  const parked = savedSession.read();
  savedSession.write(null);
  if (parked) {
    /* A poll may have ended since this very page parked it. */
    const ahead = session?.token === parked.token && Number(session?.heard) > (parked.heard ?? 0);
    const kept = ahead && { heard: session?.heard };
    session = Object.assign(session ?? { end: new AbortController() }, parked, kept);
  }
}

/**
 * @param {string} route
 * @param {Record<string, string>} headers
 * @param {{body?: string, patience?: number, signal?: AbortSignal}} request
 * @returns {Promise<{status: number, data: any, heard?: string}>} Status 0 if no answer came in time.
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
    const heard = response.headers.get("X-Cornet-Heard") ?? undefined;
    return { status: response.status, data: isJson ? await response.json() : null, heard };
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
  foreseen.clear();
}

/** @param {Session} own */
function nextHeaders(own) {
  return { "X-Cornet-Session": own.token, "X-Cornet-Sequence": String(++own.sequence) };
}

/** @param {Session} own */
function quit(own) {
  if (own.token !== NEW) {
    post("line", nextHeaders(own), { body: "quit" });
  }
}

/** Ends the session and frees its account, without waiting for what is under way. */
export function abandon() {
  if (session) {
    session.abandoned = true;
    quit(session);
    close();
  }
}

/**
 * Makes a session, unless there is one. The next line opens it, and takes along what will be asked
 * for straight after, so that a slow link is crossed once.
 * @param {Forecast} next Lines that change nothing, and the id of a table, which may be empty.
 */
export function open(next) {
  session ??= { token: NEW, sequence: 0, end: new AbortController() };
  [forecast, refusal] = [next, ""];
}

/** @returns {string} */
export function reasonForRefusal() {
  return refusal;
}

/**
 * What `api/tables/ID` would give, if it has just come.
 * @param {string} id
 * @returns {import("../common/table.js").Table | null | undefined}
 */
export function foreseenTable(id) {
  return foreseen.get(`api/tables/${id}`);
}

/**
 * Keeps a forecast's replies until the next line is sent, or the page next waits for anything.
 * @param {Forecast} asked
 * @param {{replies: any[], table: unknown}} answer
 * @returns {any} The reply to the line that took it along.
 */
function unpack({ lines, table }, answer) {
  const [first = null, ...rest] = answer.replies;
  rest.forEach((reply, index) => foreseen.set(lines[index], reply));
  foreseen.set(`api/tables/${table}`, answer.table);
  setTimeout(() => foreseen.clear());
  return first;
}

/**
 * @param {Session} own
 * @param {string} line
 * @param {string | undefined} key
 * @param {() => void} onDelay
 */
async function deliver(own, line, key, onDelay) {
  if (own === session && foreseen.has(line)) {
    return foreseen.get(line);
  }
  const along = own === session ? forecast : null;
  forecast = along ? null : forecast;
  foreseen.clear();
  const route = along ? `lines?${new URLSearchParams({ lang, table: along.table })}` : "line";
  const body = [line, ...(along?.lines ?? [])].join("\n");
  const headers = { ...nextHeaders(own), ...(key && { "X-Cornet-Key": key }) };
  let conflicts = 0;
  while (own === session) {
    const { status, data } = await post(route, headers, { body });
    const opening = own.token === NEW;
    own.token = opening && status === OK ? data.token : own.token;
    if (own.abandoned) {
      opening && quit(own);
      break;
    }
    if (status === OK) {
      return along ? unpack(along, data) : data;
    }
    /* A conflict passes once the line that was under way before a reload is done. */
    const stuck = status === CONFLICT && ++conflicts > CONFLICTS_MAX;
    if (own === session && ([GONE, BLOCKED].includes(status) || stuck || opening)) {
      refusal = status === BLOCKED ? blockedSentence() : (opening && data?.message) || "";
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

/** Waits for the next glance, at a time of its own so that the tabs do not glance together. */
function rest() {
  return new Promise((resolve) => {
    interrupt = () => resolve(null);
    setTimeout(resolve, GLANCE_MS[document.hidden ? "hidden" : "visible"] * (0.5 + Math.random()));
  });
}

/**
 * Waits for events.
 * @param {boolean} eager Even in a tab that was not used last.
 * @returns {Promise<import("../common/protocol.js").News[] | null>} Null after a failure. The next poll
 * of the session brings what this one missed.
 */
export async function poll(eager) {
  const own = session;
  await (own && !eager && !usedLast && rest());
  if (!own || own !== session) {
    return null;
  }
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const waits = eager || usedLast;
  interrupt = waits && !eager ? abort : () => {};
  own.end.signal.addEventListener("abort", abort);
  const { status, data, heard } = await post(
    waits ? "events" : "events?wait=no",
    { "X-Cornet-Session": own.token, "X-Cornet-Heard": own.heard ?? "0" },
    { patience: POLL_PATIENCE_MS, signal: attempt.signal },
  );
  own.end.signal.removeEventListener("abort", abort);
  if ([GONE, BLOCKED].includes(status) && own === session) {
    close();
  }
  if (status !== OK || own.abandoned) {
    return attempt.signal.aborted && own === session ? [] : null;
  }
  own.heard = heard;
  return data;
}

/** @param {boolean} last */
function setUsedLast(last) {
  if (last !== usedLast) {
    usedLast = last;
    interrupt();
  }
}

function noteUse() {
  if (!document.hidden) {
    usedAt = Date.now();
    tabs.postMessage(usedAt);
    setUsedLast(true);
  }
}

export function isOpen() {
  return session !== null;
}

unpark();
noteUse();
tabs.onmessage = (/** @type {MessageEvent} */ { data }) => data >= usedAt && setUsedLast(false);
["focus", "pointerdown", "keydown", "visibilitychange"].forEach((type) =>
  addEventListener(type, noteUse));
addEventListener("pagehide", park);
addEventListener("pageshow", unpark);
/* A phone freezes a page before it discards it. */
document.addEventListener("freeze", park);
document.addEventListener("resume", unpark);
