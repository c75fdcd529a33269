// The boards that a pattern is graded on: all of 3x3, and past that a sample, made as `ttt grade`
// makes its own. Sparse boards catch a missed line, and crowded ones a match that is no line.
/* global linesOf */
/* exported boardsToTry, isSampled */
"use strict";

const CROWDED_BOARDS = 600;

/** @param {Shape} shape */
function isSampled({ rows, columns }) {
  return rows * columns > 9;
}

/**
 * The same numbers every time, so that a pattern's mark never changes.
 * @returns {(limit: number) => number}
 */
function makePicker() {
  let seed = 1;
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/** @param {Shape} shape */
function boardsToTry(shape) {
  const size = shape.rows * shape.columns;
  if (!isSampled(shape))
    return Array.from({ length: 3 ** size }, (_, n) => [...n.toString(3).padStart(size, "0")].map(Number));

  const pick = makePicker();
  const lines = linesOf(shape);
  const through = Array.from({ length: size }, (_, cell) => lines.filter((line) => line.includes(cell)));
  /** @type {(run: number[], player: number, others?: number) => number[]} */
  const plant = (run, player, others = 0) => through.map((_, cell) => (run.includes(cell) ? player : others));

  /** @type {(cells: number[], mark: () => number) => number[]} Adds marks where they make no line. */
  const crowd = (cells, mark) => {
    const empty = [...cells.keys()].filter((cell) => !cells[cell]);
    while (empty.length) {
      const [cell] = empty.splice(pick(empty.length), 1);
      cells[cell] = mark();
      if (through[cell].some((line) => line.every((other) => cells[other] === cells[cell]))) cells[cell] = 0;
    }
    return cells;
  };

  const boards = [0, 1, 2].map((mark) => plant([], 0, mark));
  for (const player of [1, 2]) {
    for (const line of lines) {
      const step = line[1] - line[0];
      boards.push(plant(line, player), plant(line, player, 3 - player), crowd(plant(line, player), () => player));
      boards.push(plant([line[0] - step, ...line], player), plant([...line, line[0] + shape.k * step], player));
      boards.push(plant(line.map((cell) => cell + 2), player)); // at the edge it wraps
      for (let i = 0; i < 8; i++) boards.push(crowd(plant(line, player), () => pick(3)));
      for (const gap of line) {
        const broken = plant(line.filter((cell) => cell !== gap), player);
        boards.push(broken, broken.map((mark, cell) => (cell === gap ? 3 - player : mark)));
      }
    }
    for (let i = 0; i < CROWDED_BOARDS; i++) boards.push(crowd(plant([], 0), () => (i % 3 ? player : pick(3))));
  }
  return boards;
}
