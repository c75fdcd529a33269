// The page's state, and its place in the URL: #board=001-012-210&k=3&dashes=off&slide=1.3.2
/* global MAX_SIDE, flatten, stencil */
/* exported PRESETS, readLink, writeLink */
"use strict";

/** @typedef {{player: number, direction: number, offset: number}} Slide */
/** @typedef {{pattern: string, players: number[]}} Own A learner's pattern, and whose lines it is for. */
/** @typedef {{shape: Shape, cells: number[], slide: Slide | null, own: Own | null}} State A null slide follows the win. */

const DEFAULT_LINK = "#board=001-012-102";

const PLAYERS = new Map([["x", [1]], ["o", [2]], ["any", [1, 2]]]);

const PRESETS = [
  { name: "3×3", rows: 3, columns: 3, k: 3 },
  { name: "Connect Four", rows: 6, columns: 7, k: 4 },
  { name: "Gomoku", rows: 15, columns: 15, k: 5 },
];

/**
 * The state that a fragment describes and the parts of it that were ignored, or null if it is damaged.
 * @param {string} fragment
 * @returns {{state: State, ignored: string[]} | null}
 */
function readLink(fragment) {
  const link = new URLSearchParams((fragment.length > 1 ? fragment : DEFAULT_LINK).slice(1));
  const lines = (link.get("board") ?? "").split("-");
  const rows = lines.length;
  const columns = lines[0].length;
  const preset = PRESETS.find((size) => size.rows === rows && size.columns === columns);
  const k = Number(link.get("k") ?? preset?.k);
  const dashes = link.get("dashes") ?? "on";
  const slide = /^([12])\.([0-3])\.(\d{1,4})$/.exec(link.get("slide") ?? "");

  const isBoard = lines.every((line) => line.length === columns && /^[012]+$/.test(line));
  const longer = Math.max(rows, columns);
  if (!isBoard || longer > MAX_SIDE || !Number.isInteger(k) || k < 1 || k > longer) return null;
  if (!["on", "off"].includes(dashes) || (link.has("slide") && !slide)) return null;

  const shape = { rows, columns, k, dashes: dashes === "on" };
  const cells = [...lines.join("")].map(Number);
  const pattern = link.get("pattern");
  const players = PLAYERS.get(link.get("player") ?? "x");
  const own = pattern !== null && players ? { pattern, players } : null;
  const room = slide ? Math.max(flatten(shape, cells).length - stencil(shape, 1, +slide[2]).length, 0) : 0;

  const used = new Set(["board", "k", "dashes", ...(own ? ["pattern", "player"] : ["slide"])]);
  const ignored = [...link].filter(([name]) => !used.delete(name)).map(([name, value]) => `“${name}=${value}”`);
  if (slide && !own && +slide[3] > room) ignored.push(`the offset in “slide=${slide[0]}”, which is past the last, ${room}`);
  return {
    state: { shape, cells, own, slide: slide && { player: +slide[1], direction: +slide[2], offset: Math.min(+slide[3], room) } },
    ignored,
  };
}

/** @param {State} state */
function writeLink({ shape, cells, slide, own }) {
  let link = `#board=${flatten({ ...shape, dashes: true }, cells)}`;
  if (shape.rows !== 3 || shape.columns !== 3 || shape.k !== 3) link += `&k=${shape.k}`;
  if (!shape.dashes) link += "&dashes=off";
  if (own) {
    const player = [...PLAYERS].find(([, players]) => `${players}` === `${own.players}`)?.[0] ?? "x";
    return `${link}&${new URLSearchParams({ player, pattern: own.pattern })}`;
  }
  if (slide) link += `&slide=${slide.player}.${slide.direction}.${slide.offset}`;
  return link;
}
