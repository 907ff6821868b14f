/** Shrinks names and announcements until they are whole in their boxes. */

const STEP = 0.94;
const SMALLEST_PX = 5;

/** @param {HTMLElement} box */
function overflows(box) {
  const tall = box.id === "said" && box.scrollHeight > box.clientHeight;
  return tall || box.scrollWidth > box.clientWidth;
}

/** @param {HTMLElement} box Its one child has the text. */
function shrink(box) {
  const { style } = /** @type {HTMLElement} */ (box.firstElementChild);
  style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (overflows(box) && size > SMALLEST_PX) {
    size *= STEP;
    style.fontSize = `${size}px`;
  }
}

export function fitTexts() {
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll(
    "#said:not(:empty), .winner, .ladder .name, .match p:has(bdi)");
  boxes.forEach(shrink);
}
