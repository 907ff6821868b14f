/** All that the game page knows. The views are functions of it, and are redrawn when it changes. */

import { byId } from "../common/dom.js";

/**
 * @typedef {object} Identity
 * @property {string} name
 * @property {string} code
 * @property {string} key Random: tells this browser from the player's other devices.
 * @property {boolean} [unread] The code is still to be shown.
 * @property {boolean} [linked] The code came in a link.
 */

/** @typedef {{id: number, text: string, kind: keyof typeof NOTICE_MS}} Notice */

/** @typedef {{id: number, name: string, text: string}} Line */
/** @typedef {import("../common/protocol.js").Game} Game */
/** @typedef {import("../common/table.js").Table} Table */

/**
 * A moment of the house's turn.
 * @typedef {object} Frame
 * @property {string} name
 * @property {Game | null} game
 * @property {import("../common/table.js").Play[]} plays
 * @property {string} words
 */

const NOTICES_MAX = 3;
const NOTICE_MS = { announcement: 30000, refusal: 12000, progress: 6000 };

export const state = {
  /** `parted` lasts until the player asks to come back. */
  link: /** @type {"starting" | "up" | "down" | "parted"} */ ("starting"),
  /** The server's reason for `down` or `parted`. */
  reason: "",
  /** From the address's fragment: `#review=12` is the view `review` with the subject `12`. */
  view: "play",
  subject: "",
  notices: /** @type {Notice[]} */ ([]),
  /** Why a form was refused, by the id of its field. */
  problems: /** @type {Record<string, string>} */ ({}),

  /** The server's public address. */
  web: /** @type {string | null} */ (null),

  player: /** @type {Identity | null} */ (null),
  ruleSets: /** @type {import("../common/protocol.js").RuleSet[]} */ ([]),
  customSizes: /** @type {import("../common/protocol.js").Ranges | undefined} */ (undefined),
  game: /** @type {import("../common/protocol.js").Game | null} */ (null),
  /** The player's own game, if it was set aside and nothing has taken its place. */
  aside: /** @type {Game | null} */ (null),
  /** The skill of the ranked game that counted last. */
  grade: /** @type {import("../common/protocol.js").Grade | null} */ (null),
  hint: /** @type {import("../common/protocol.js").Hint | null} */ (null),
  /** The move being prepared, in the form that the game's family gives it. */
  draft: /** @type {unknown} */ (null),
  /** A move is under way. It is chosen for the position on screen, so none may wait behind it. */
  moving: false,
  /** The digits typed meanwhile, which are for the position to come. */
  ahead: /** @type {number[]} */ ([]),

  /** The lessons and homework that are open to the player. */
  offers: /** @type {import("../common/protocol.js").Offer[]} */ ([]),
  /** Those that go on without the player, whom the admin has removed. */
  removals: /** @type {import("../common/protocol.js").Offer[]} */ ([]),
  /** Whether the player is in a class. */
  student: false,
  marks: /** @type {import("../common/protocol.js").Marks | null} */ (null),
  /** The announcements that this page has shown. */
  heard: /** @type {Set<string>} */ (new Set()),
  /** The standings of the homework that the address names. */
  results: /** @type {import("../common/protocol.js").Tournament | null} */ (null),
  /** The one that the player sits in, or else their last. It is never homework under way. */
  tournament: /** @type {import("../common/protocol.js").Tournament | null} */ (null),
  /** When `tournament` was received, which its `seconds_left` counts from. */
  clockSetAt: 0,
  /** The id of a tournament that took a game off the screen. */
  stoppedIn: "",
  /** What is public of the tournament that a link invites to; `slip` if it is for one class. */
  invitation: /** @type {{id: string, slip: boolean, dead?: "unknown" | "over"} | null} */ (null),

  /** The table on screen. */
  table: /** @type {Table | null} */ (null),
  /** Its newest view and when that came. It is ahead of `table` while a move is under way. */
  latest: /** @type {{table: Table, at: number} | null} */ (null),
  /** The move being prepared there, and the position that it is for. */
  hand: /** @type {{stage: string, game: Game | null, draft: unknown} | null} */ (null),
  /** What is still to be shown of the house's turns; the first is on screen. */
  replay: /** @type {Frame[]} */ ([]),
  /** The last thing done or said at the table. */
  news: "",
  chat: /** @type {Line[]} */ ([]),
  invitations: /** @type {import("../common/table.js").Invitation[]} */ ([]),
  /** The table that a link invites to. */
  offer: /** @type {Table | null} */ (null),
  tables: /** @type {import("../common/table.js").Row[]} */ ([]),
  /** The settings for a new table. */
  setup: { rules: "", style: "", house: "", seats: "2", clock: "60", private: "" },

  /** Null while it is closed to the player. */
  lobby: /** @type {Omit<import("../common/protocol.js").Lobby, "type"> | null} */ (null),
  lobbyChat: /** @type {Line[]} */ ([]),
  daily: /** @type {import("../common/protocol.js").Daily | null} */ (null),
  profile: /** @type {import("../common/protocol.js").Profile | null} */ (null),

  /** No `rules` stands for the server's first rule set, and no `by` for its main board. */
  board: { rules: "", by: "", kind: "people" },
  top: /** @type {import("../common/protocol.js").Top | null} */ (null),
  history: /** @type {import("../common/protocol.js").History | null} */ (null),
  review: /** @type {import("../common/protocol.js").Review | null} */ (null),
};

let draw = () => {};
let lastNotice = 0;

/** @param {() => void} drawPage */
export function onChange(drawPage) {
  draw = drawPage;
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  draw();
}

/** @param {number} id */
export function dismiss(id) {
  update({ notices: state.notices.filter((notice) => notice.id !== id) });
}

/**
 * Shows a message over the page for a while. Announcements pile up; others replace their like.
 * @param {string} text
 * @param {Notice["kind"]} [kind]
 */
export function notify(text, kind = "announcement") {
  const id = ++lastNotice;
  const others = state.notices.filter((notice) =>
    (kind === "announcement" ? notice.text !== text : notice.kind !== kind));
  update({ notices: [...others, { id, text, kind }].slice(-NOTICES_MAX) });
  setTimeout(() => dismiss(id), NOTICE_MS[kind]);
}

/**
 * Tells a screen reader what the eye would notice.
 * @param {string} text
 */
export function speak(text) {
  byId("speech").textContent = text;
}

/**
 * Goes to a view, as a link would.
 * @param {string} fragment
 */
export function go(fragment) {
  location.hash = fragment;
}
