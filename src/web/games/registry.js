/** The game families, each under the name that the server gives it. family.js says what one is. */

export { mastermind } from "./mastermind/family.js";
export { yams } from "./yams/family.js";
