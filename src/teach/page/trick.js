// The trick itself. Nothing here knows about the page.
/* exported DIRECTIONS, MAX_SIDE, flatten, judge, linesOf, hasLine, stencil, stride */
"use strict";

/** @typedef {{rows: number, columns: number, k: number, dashes: boolean}} Shape */

const DIRECTIONS = ["row", "column", "diagonal", "anti-diagonal"];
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
 * One alternative with every dot written out, such as "1..1..1".
 * @param {Shape} shape
 * @param {number} player
 * @param {number} direction
 */
function stencil(shape, player, direction) {
  const dots = [0, stride(shape) - 1, stride(shape), stride(shape) - 2][direction];
  return Array(shape.k).fill(player).join(".".repeat(Math.max(dots, 0)));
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
 * The cells of every real line, found without a string, to check the patterns against.
 * @param {Shape} shape
 */
function linesOf({ rows, columns, k }) {
  const lines = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
      const lastRow = Math.floor(cell / columns) + down * (k - 1);
      const lastColumn = (cell % columns) + right * (k - 1);
      if (lastRow < rows && lastColumn >= 0 && lastColumn < columns)
        lines.push(Array.from({ length: k }, (_, i) => cell + i * (down * columns + right)));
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
