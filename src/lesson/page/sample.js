// The boards that a pattern is graded on: all of them up to 9 cells, and past that a sample. Sparse
// boards catch a missed line, and crowded ones a match that is no line.
//
// The sample is the page's own. `ttt grade` makes another, so the two count different boards.
/* global linesOf */
/* exported MOST_CELLS_GRADED, boardsToTry, isGraded, isSampled */
"use strict";

const MOST_CELLS_GRADED = 400;

/** @param {Shape} shape */
function isGraded({ rows, columns }) {
  return rows * columns <= MOST_CELLS_GRADED;
}

/** @param {Shape} shape */
function isSampled({ rows, columns }) {
  return rows * columns > 9;
}

/**
 * The same numbers every time, so that a pattern always meets the same boards.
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
  const plant = (run, player, others = 0) => {
    const cells = Array(size).fill(others);
    for (const cell of run) if (cell in cells) cells[cell] = player;
    return cells;
  };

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

  /** @type {(line: number[], player: number) => number[][]} */
  const variations = (line, player) => {
    const step = line[1] - line[0];
    const boards = [
      crowd(plant(line, player), () => player),
      plant([line[0] - step, ...line], player),
      plant([...line, line[0] + shape.k * step], player),
      plant(line.map((cell) => cell + 2), player), // at the edge it wraps
    ];
    for (let i = 0; i < 8; i++) boards.push(crowd(plant(line, player), () => pick(3)));
    for (const gap of line) {
      const broken = plant(line.filter((cell) => cell !== gap), player);
      boards.push(broken, broken.map((mark, cell) => (cell === gap ? 3 - player : mark)));
    }
    return boards;
  };

  const linesToVary = 80; // about so many, to keep a large board's sample quick to make
  const crowdedBoards = 600;
  const boards = [0, 1, 2].map((mark) => plant([], 0, mark));
  for (const player of [1, 2]) {
    for (const line of lines) {
      boards.push(plant(line, player), plant(line, player, 3 - player));
      if (lines.length <= linesToVary || pick(lines.length) < linesToVary) boards.push(...variations(line, player));
    }
    for (let i = 0; i < crowdedBoards; i++) boards.push(crowd(plant([], 0), () => (i % 3 ? player : pick(3))));
  }
  return boards;
}
