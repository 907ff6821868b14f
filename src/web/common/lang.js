/** The page's language, English or French: the one that its reader chose, where a page has such a
 * switch, or else whichever comes first among the browser's. */

const chosen = document.documentElement.dataset.language ?? "";
const spoken = [chosen, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());

/** @type {"en" | "fr"} */
export const lang = spoken.find((code) => code === "en" || code === "fr") === "fr" ? "fr" : "en";

document.documentElement.lang = lang;

/** @type {Intl.NumberFormat[]} By decimals. They are dear to make, and tables are long. */
const formats = [];
const plurals = new Intl.PluralRules(lang);

/**
 * Picks one of two texts, which are written side by side so that neither can be forgotten.
 * The spaces that French puts before `: ; ! ?` and inside guillemets become unbreakable.
 * @param {string} english
 * @param {string} french
 * @returns {string}
 */
export function t(english, french) {
  return lang === "fr" ? french.replace(/(«) | (?=[:;!?»])/g, "$1\u00a0") : english;
}

/**
 * A number with the language's decimal mark.
 * @param {number} value
 * @param {number} [decimals]
 * @returns {string}
 */
export function number(value, decimals = 0) {
  formats[decimals] ??= new Intl.NumberFormat(lang, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return formats[decimals].format(value);
}

/**
 * A count and its noun, which takes an "s" by the language's rule: "0 games", but "0 partie".
 * @param {number} value
 * @param {string} english
 * @param {string} french
 * @returns {string}
 */
export function count(value, english, french) {
  const one = plurals.select(value) === "one";
  return `${number(value)} ${t(english, french)}${one ? "" : "s"}`;
}
