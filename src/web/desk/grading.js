/** The wait for the coach. The page does the waiting, since a browser gives up on a request that
 * stays silent for minutes. */

import { el, fill } from "../common/dom.js";
import { number, t } from "../common/lang.js";
import { ask } from "./api.js";

const POLL_MS = 300;

/** A place for `awaitGrades`. It takes no room while it is empty. */
export function progressBox() {
  return el("div", { class: "grading" });
}

/**
 * Shows in `box` how many games are graded, until all are. If the coach stalls, it is the request
 * that follows which says so. Throws a Refusal, or gives up as soon as `box` has left the page.
 * @param {HTMLElement} box
 * @param {"tournament" | "class"} kind
 * @param {string} name
 */
export async function awaitGrades(box, kind, name) {
  let [done, before] = [0, 0];
  try {
    for (;;) {
      const { left, stalled } = await ask(".grading", kind, name);
      if (left === 0 || stalled) {
        return;
      } else if (!box.isConnected) {
        throw { message: t("Cancelled.", "Annulé.") };
      }
      done += Math.max(0, before - left);
      before = left;
      const figures = `${number(done)} / ${number(done + left)}`;
      fill(box, el("label", {},
        t(`Games graded: ${figures}`, `Parties notées : ${figures}`),
        el("progress", { value: done, max: done + left })));
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  } finally {
    fill(box);
  }
}
