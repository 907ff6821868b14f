/** The address to give to other people. */

/** An address that this browser may use, but that means nothing on another machine. */
export const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/**
 * The games' page, with its final slash.
 * @param {string} path From this page to it.
 * @param {string | null} web The server's public address.
 */
export function sharedHome(path, web) {
  const local = LOOPBACK.test(location.hostname);
  return local && web ? web.replace(/\/?$/, "/") : new URL(path, location.href).href;
}
