// The page's state, and its place in the URL: #board=001-012-210&k=3&dashes=off&slide=1.3.2
/* global MAX_SIDE, flatten, slideOf */
/* exported PLAYERS, PRESETS, playerName, readLink, writeLink */
"use strict";

/** @typedef {{player: number, direction: number, offset: number}} Slide */
/** @typedef {{pattern: string, players: number[]}} Own A learner's pattern, and whose lines it is for. */
/**
 * @typedef {object} State
 * @property {Shape} shape
 * @property {number[]} cells
 * @property {Slide | null} slide null to follow the win
 * @property {Own | null} own null to show the right patterns
 * @property {number} exercise the number of the exercise whose answer `own` is, or 0. A link does not
 *     hold this, so that somebody else's link can never change a learner's answer.
 */

const DEFAULT_LINK = "#board=001-012-102";

const PLAYERS = new Map([["x", [1]], ["o", [2]], ["any", [1, 2]]]);

const PRESETS = [
  { name: "3×3", rows: 3, columns: 3, k: 3 },
  { name: "Connect Four", rows: 6, columns: 7, k: 4 },
  { name: "Gomoku", rows: 15, columns: 15, k: 5 },
];

/** @param {number[]} players */
function playerName(players) {
  return [...PLAYERS].find(([, those]) => `${those}` === `${players}`)?.[0] ?? "x";
}

/**
 * The state that a fragment describes, and a remark on whatever was wrong with it. A part that is
 * damaged or cut short is ignored. If the board itself is damaged, the usual board takes its place.
 * @param {string} fragment
 * @returns {{state: State, remark: string}}
 */
function readLink(fragment) {
  const damaged = () => ({ state: readLink("").state, remark: "This link is damaged, so here is the usual board." });
  const whole = fragment.replace(/%[0-9a-f]?$/i, ""); // without half of an escape such as %7C
  const link = new URLSearchParams((fragment.length > 1 ? whole : DEFAULT_LINK).slice(1));
  const used = new Set(["board"]);
  /** @type {(name: string, isValid: (value: string) => boolean) => string | null} */
  const take = (name, isValid) => {
    const value = link.get(name);
    if (value === null || !isValid(value)) return null;
    used.add(name);
    return value;
  };

  const rowTexts = (link.get("board") ?? "").split("-");
  const rows = rowTexts.length;
  const columns = rowTexts[0].length;
  const longer = Math.max(rows, columns);
  const isBoard = rowTexts.every((row) => row.length === columns && /^[012]+$/.test(row));
  if (!isBoard || longer > MAX_SIDE) return damaged();

  const preset = PRESETS.find((size) => size.rows === rows && size.columns === columns);
  const k = take("k", (value) => Number.isInteger(+value) && +value >= 1 && +value <= longer) ?? preset?.k;
  // If the size is unknown and nothing follows the board, the link may have been cut between rows.
  const isBoardLast = !/board=[^&]*&/.test(fragment);
  if (!k && isBoardLast) return damaged();

  const dashes = take("dashes", (value) => ["on", "off"].includes(value)) !== "off";
  const shape = { rows, columns, k: Number(k ?? Math.min(3, longer)), dashes };
  const cells = [...rowTexts.join("")].map(Number);
  /** @type {State} */
  const state = { shape, cells, slide: null, own: null, exercise: 0 };
  const remarks = [];
  if (whole !== fragment) remarks.push("This link has been cut short.");
  if (!k) remarks.push(`This link does not say how many marks make a line, so the page uses ${shape.k}.`);

  const pattern = take("pattern", () => true);
  if (pattern !== null) {
    const player = take("player", (value) => PLAYERS.has(value));
    state.own = { pattern, players: PLAYERS.get(player ?? "x") ?? [] };
  }
  const slide = take("slide", (value) => !state.own && /^[12]\.[0-3]\.\d{1,4}$/.test(value));
  if (slide) {
    const [player, direction, offset] = slide.split(".").map(Number);
    state.slide = { player, direction, offset };
    const { last } = slideOf(state);
    if (offset > last) remarks.push(`The offset in “slide=${slide}” is too large, so the page uses ${last}.`);
  }

  const ignored = [];
  for (const [name, value] of link) {
    if (!used.has(name)) ignored.push(value ? `“${name}=${value}”` : `“${name}”`);
    used.delete(name); // of a part that is repeated, only the first was used
  }
  if (ignored.length) remarks.push(`Part of this link was ignored: ${ignored.join(" and ").slice(0, 300)}.`);
  return { state, remark: remarks.join(" ") };
}

/** @param {State} state */
function writeLink({ shape, cells, slide, own }) {
  let link = `#board=${flatten({ ...shape, dashes: true }, cells)}`;
  if (shape.rows !== 3 || shape.columns !== 3 || shape.k !== 3) link += `&k=${shape.k}`;
  if (!shape.dashes) link += "&dashes=off";
  if (own) return `${link}&${new URLSearchParams({ player: playerName(own.players), pattern: own.pattern })}`;
  if (slide) link += `&slide=${slide.player}.${slide.direction}.${slide.offset}`;
  return link;
}
