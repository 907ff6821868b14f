/** Brings the page in line with a freshly built view, while keeping the elements that are still
 * there. The focus, a screen reader's place and what is typed in a field thus survive a redraw.
 * An element whose id changes is a new element, and plays its animation. */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);

/**
 * @param {Node} node
 * @returns {string}
 */
function keyOf(node) {
  return node instanceof Element && node.id ? `${node.nodeName}#${node.id}` : node.nodeName;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function patchElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    old.toggleAttribute(name, fresh.hasAttribute(name));
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) {
      old.setAttribute(name, value);
    }
  }
  for (const handler of HANDLERS) {
    Object.assign(old, { [handler]: fresh[handler] });
  }
  patch(old, [...fresh.childNodes]);
}

/**
 * Gives `parent` those children.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const children = wanted.map((fresh) => {
    const index = spare.findIndex((node) => keyOf(node) === keyOf(fresh));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
      patchElement(old, fresh);
    } else if (old && old.nodeValue !== fresh.nodeValue) {
      old.nodeValue = fresh.nodeValue;
    }
    return old ?? fresh;
  });
  spare.forEach((node) => node.remove());
  children.forEach((child, index) => {
    if (parent.childNodes[index] !== child) {
      parent.insertBefore(child, parent.childNodes[index] ?? null);
    }
  });
}
