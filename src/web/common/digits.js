/** Small numbers, as games count and write them. */

/**
 * 1, 2, … n.
 * @param {number} n
 */
export function upTo(n) {
  return Array.from({ length: n }, (_, i) => i + 1);
}

/**
 * The digits in a code or a command line.
 * @param {string} text
 */
export function digitsOf(text) {
  return (text.match(/\d/g) ?? []).map(Number);
}
