// The trick itself. Nothing here knows about the page.
/* exported DIRECTIONS, LETTERS, MAX_SIDE, WAYS, flatten, judge, linesOf, hasLine, isLineAt, offsetOf, stencil, stepOf, stride */
"use strict";

/** @typedef {{rows: number, columns: number, k: number, dashes: boolean}} Shape */

const DIRECTIONS = ["row", "column", "diagonal", "anti-diagonal"];
const WAYS = [[0, 1], [1, 0], [1, 1], [1, -1]]; // down and right, by direction
const LETTERS = ["", "X", "O"];
const MAX_SIDE = 64;

/**
 * How many characters on the cell below is.
 * @param {Shape} shape
 */
function stride(shape) {
  return shape.columns + (shape.dashes ? 1 : 0);
}

/**
 * @param {Shape} shape
 * @param {number[]} cells
 */
function flatten(shape, cells) {
  const rows = [];
  for (let start = 0; start < cells.length; start += shape.columns)
    rows.push(cells.slice(start, start + shape.columns).join(""));
  return rows.join(shape.dashes ? "-" : "");
}

/**
 * Where a cell is in the string.
 * @param {Shape} shape
 * @param {number} cell
 */
function offsetOf(shape, cell) {
  return Math.floor(cell / shape.columns) * stride(shape) + (cell % shape.columns);
}

/**
 * How many characters on the next cell of a line is.
 * @param {Shape} shape
 * @param {number} direction
 */
function stepOf(shape, direction) {
  const [down, right] = WAYS[direction];
  return Math.max(down * stride(shape) + right, 1);
}

/**
 * One alternative with every dot written out, such as "1..1..1".
 * @param {Shape} shape
 * @param {number} player
 * @param {number} direction
 */
function stencil(shape, player, direction) {
  return Array(shape.k).fill(player).join(".".repeat(stepOf(shape, direction) - 1));
}

/**
 * @param {Shape} shape
 * @param {number} player
 */
function pattern(shape, player) {
  return DIRECTIONS.map((_, direction) => stencil(shape, player, direction))
    .join("|")
    .replace(/\.{5,}/g, (dots) => `.{${dots.length}}`);
}

/**
 * 2 or 1 for the winner, -1 for unfinished, 0 for a draw.
 * @param {Shape} shape
 * @param {number[]} cells
 */
function judge(shape, cells) {
  const text = flatten(shape, cells);
  if (new RegExp(pattern(shape, 2)).test(text)) return 2;
  if (new RegExp(pattern(shape, 1)).test(text)) return 1;
  return text.includes("0") ? -1 : 0;
}

/**
 * Whether a line that starts at this offset stays on the board.
 * @param {Shape} shape
 * @param {number} direction
 * @param {number} offset
 */
function isLineAt(shape, direction, offset) {
  const [down, right] = WAYS[direction];
  const lastRow = Math.floor(offset / stride(shape)) + down * (shape.k - 1);
  const lastColumn = (offset % stride(shape)) + right * (shape.k - 1);
  return lastRow < shape.rows && lastColumn >= 0 && lastColumn < shape.columns;
}

/**
 * The cells of every real line, found without a string, to check the patterns against.
 * @param {Shape} shape
 */
function linesOf(shape) {
  const lines = [];
  for (let cell = 0; cell < shape.rows * shape.columns; cell++) {
    for (const [direction, [down, right]] of WAYS.entries()) {
      if (isLineAt({ ...shape, dashes: false }, direction, cell))
        lines.push(Array.from({ length: shape.k }, (_, i) => cell + i * (down * shape.columns + right)));
    }
  }
  return lines;
}

/**
 * @param {number[][]} lines
 * @param {number[]} cells
 * @param {number} player
 */
function hasLine(lines, cells, player) {
  return lines.some((line) => line.every((cell) => cells[cell] === player));
}
