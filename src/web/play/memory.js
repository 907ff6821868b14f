/** What outlives a reload. A browser may refuse all storage: the game then goes on without it. */

/** Two servers may share a site under different path prefixes. */
const PREFIX = `cornet:${location.pathname}:`;

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 */
function slot(area, key) {
  /** What the browser would not store, which then lasts as long as the page. */
  let refused = /** @type {{value: unknown} | null} */ (null);
  return {
    /** @returns {any} What was written, or null. */
    read() {
      try {
        return refused ? refused.value : JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },

    /** @param {unknown} value Null erases. */
    write(value) {
      try {
        if (value === null) {
          window[area].removeItem(PREFIX + key);
        } else {
          window[area].setItem(PREFIX + key, JSON.stringify(value));
        }
        refused = null;
      } catch {
        refused = { value };
      }
    },
  };
}

/** Who is playing: one fact for every tab of this browser. */
export const savedPlayer = slot("localStorage", "player");

/** A name that was asked for and its key, until the server's answer is in. */
export const savedClaim = slot("localStorage", "claim");

/** This tab's session on the server. */
export const savedSession = slot("sessionStorage", "session");

/** The table that the player has walked away from, which the server would go on showing. */
export const savedFarewell = slot("localStorage", "farewell");

/** Whom the player has muted. */
export const savedMutes = slot("localStorage", "mutes");

/** The tab that logged in last. */
export const savedTab = slot("localStorage", "tab");

/** The code that the player chose for a rival, and at which table. */
export const savedChoice = slot("localStorage", "choice");
