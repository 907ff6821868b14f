/** What outlives a reload. A browser may refuse all storage: the game then goes on without it. */

/** Two servers may share a site under different path prefixes. */
const PREFIX = `cornet:${location.pathname}:`;

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 */
function slot(area, key) {
  return {
    /** @returns {any} What was written, or null. */
    read() {
      try {
        return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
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
      } catch {
        /* The value lasts as long as the page, then. */
      }
    },
  };
}

/** The player's name and code, for every tab of this browser. */
export const savedPlayer = slot("localStorage", "player");

/** This tab's session on the server. */
export const savedSession = slot("sessionStorage", "session");
