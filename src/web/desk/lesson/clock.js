/** A lesson's clock, which runs evenly between the server's replies, and stops when they do. */

import { el } from "../../common/dom.js";
import { t } from "../../common/lang.js";
import { dateOf } from "../shell.js";
import { cupFace } from "./cup.js";

const TICK_MS = 200;
const DRIFT_MS = 1500;
const STALE_MS = 3000;

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {import("./protocol.js").Lesson} lesson */
function stillFace({ state, due_at: due, seconds_left: left }) {
  if (state === "ended") {
    return t("Ended", "Terminé");
  }
  if (due) {
    return t("Due ", "Pour le ") + dateOf(due);
  }
  return left === null ? t("No time limit", "Sans limite de temps") : "";
}

/** @param {AbortSignal} signal */
export function newClock(signal) {
  const element = el("p", { id: "clock", role: "timer" });
  let [endsAt, heardAt, running] = [0, 0, false];

  /** @param {number} now */
  function draw(now) {
    element.textContent = minutesAndSeconds(Math.max(0, Math.round((endsAt - now) / 1000)));
  }

  /** @param {import("./protocol.js").Lesson} lesson */
  function set(lesson) {
    const face = lesson.pairing && lesson.state !== "ended" ? cupFace(lesson) : stillFace(lesson);
    heardAt = Math.round(performance.now());
    const told = heardAt + (lesson.seconds_left ?? 0) * 1000;
    running = !face && lesson.state === "running";
    if (!running || Math.abs(told - endsAt) > DRIFT_MS) {
      endsAt = told;
    }
    element.classList.toggle("words", face !== "");
    if (face) {
      element.textContent = face;
    } else {
      draw(heardAt);
    }
  }

  const timer = setInterval(() => {
    if (running && !signal.aborted && performance.now() - heardAt < STALE_MS) {
      draw(performance.now());
    }
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, set };
}
