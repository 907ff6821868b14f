/** The language that the teacher chose. Imported before anything that has words. */

document.documentElement.dataset.language = localStorage.getItem("desk-language") ?? "";

/** @param {"en" | "fr"} language */
export function chooseLanguage(language) {
  localStorage.setItem("desk-language", language);
  location.reload();
}
