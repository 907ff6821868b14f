/** Keeps a page in step with a reply of the server, and shows a sign while the link is lost. */

import { byId, fill } from "./dom.js";
import { t } from "./lang.js";
import { blockedSentence } from "./wording.js";

const PERIOD_MS = 1000;
const PATIENCE_MS = 5000;

let blocked = false;

/**
 * The body of a reply, or null if none came. A refusal in JSON is a reply like any other.
 * @param {string} url
 * @returns {Promise<string | null>}
 */
async function download(url) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { cache: "no-store", signal: controller.signal });
    blocked = response.status === 403;
    const json = response.headers.get("Content-Type")?.includes("json");
    return json && response.status < 500 ? await response.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {boolean} lost */
function signal(lost) {
  const sign = byId("link");
  const text = blocked
    ? blockedSentence()
    : t("Link lost. Trying again…", "Connexion perdue. Nouvel essai…");
  if (sign.textContent !== (lost ? text : "")) {
    fill(sign, lost && text);
  }
}

/**
 * Asks every second, and shows each reply that differs from the one before.
 * @param {string} url
 * @param {(reply: any) => void} show
 * @returns {() => void} Stops it: nothing is shown afterwards, not even a reply on its way.
 */
export function watch(url, show) {
  let stopped = false;
  let shown = "";

  async function poll() {
    const body = await download(url);
    if (stopped) {
      return;
    }
    setTimeout(poll, PERIOD_MS);
    signal(body === null);
    if (body !== null && body !== shown) {
      shown = body;
      show(JSON.parse(body));
    }
  }

  poll();
  return () => {
    stopped = true;
  };
}
