/** The teacher's desk: its bar, and the screen that the address names. */

import { chooseLanguage } from "./language.js";

import { button } from "../common/controls.js";
import { withdrawDialogs } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { lang, t } from "../common/lang.js";
import { isOutage, takeKey } from "./api.js";
import { hideNames, namesHidden } from "./names.js";
import { heading, href, patiently, refresh } from "./parts.js";

import { screens as classes } from "./classes/screens.js";
import { screens as lessons } from "./lesson/screens.js";
import { screens as server } from "./server/screens.js";

/** @typedef {import("./shell.js").Screen} Screen */

/** @type {Screen[]} */
const SCREENS = [
  ...classes,
  ...lessons,
  ...server,
];

let visit = new AbortController();

/** @param {Screen} screen */
function tabOf(screen) {
  return screen.tab ?? screen.route.split("/")[0];
}

/** @returns {[Screen, Record<string, string>]} The first screen, if the address names none. */
function locate() {
  const parts = location.hash.slice("#/".length).split("/");
  for (const screen of SCREENS) {
    const pattern = screen.route.split("/");
    if (pattern.length === parts.length
        && pattern.every((word, i) => word.startsWith(":") || word === parts[i])) {
      const named = pattern.flatMap((word, i) =>
        (word.startsWith(":") ? `${word.slice(1)}=${parts[i]}` : []));
      return [screen, Object.fromEntries(new URLSearchParams(named.join("&")))];
    }
  }
  return [SCREENS[0], {}];
}

function namesSwitch() {
  const element = button({ id: "hide-names", "aria-pressed": namesHidden() }, () => {
    hideNames(element.ariaPressed !== "true");
    element.ariaPressed = String(namesHidden());
  }, t("Hide real names", "Masquer les noms"));
  return element;
}

/** @param {Screen} current */
function drawBar(current) {
  const tabs = SCREENS.filter((screen) => screen.route === tabOf(screen)).map((screen) =>
    el("a", { href: href(screen.route), "aria-current": screen.route === tabOf(current) && "page" },
      screen.title()));
  const other = lang === "fr" ? "en" : "fr";
  fill(byId("bar"),
    el("span", { class: "brand" },
      el("img", { src: byId("icon").getAttribute("href"), alt: "" }), "Cornet"),
    el("nav", { "aria-label": t("Desk", "Bureau") }, tabs),
    namesSwitch(),
    button({ id: "language", lang: other }, () => chooseLanguage(other), t("Français", "English")));
}

/**
 * @param {HTMLElement} root
 * @param {Screen} screen
 * @param {any} error
 */
function showFailure(root, screen, error) {
  fill(root, heading(screen.title()),
    !isOutage(error) && el("p", { class: "problem", role: "alert" }, error.message),
    el("p", {}, button({}, refresh, t("Try again", "Réessayer"))));
  addEventListener("back", refresh, { signal: visit.signal });
  if (error instanceof Error) {
    reportError(error);
  }
}

/** @param {boolean} arriving False when the same screen is drawn again. */
async function show(arriving) {
  takeKey();
  visit.abort();
  visit = new AbortController();
  withdrawDialogs();
  const { signal } = visit;
  const [screen, params] = locate();
  const root = el("div", { class: "screen" });
  const scrolled = arriving ? 0 : scrollY;
  const focused = arriving ? "" : document.activeElement?.id;
  document.title = `${screen.title()} · Cornet`;
  drawBar(screen);
  fill(byId("main"), root);
  try {
    await patiently(() => screen.show(root, params, signal));
  } catch (error) {
    if (!signal.aborted) {
      showFailure(root, screen, error);
    }
  }
  if (!signal.aborted && !root.contains(document.activeElement)) {
    document.getElementById(focused || "title")?.focus({ preventScroll: true });
    scrollTo(0, scrolled);
  }
}

addEventListener("hashchange", () => show(true));
addEventListener("refresh", () => show(false));
// A file dropped beside its target would replace the page.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) =>
    event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
hideNames(namesHidden());
show(true);
