// Finds the boards that a learner's pattern gets wrong.
/* global boardsToTry, flatten, hasLine, isSampled, linesOf, withMatcher */
/* exported grade */
"use strict";

/**
 * Lower for a board that makes a better example: one that a game could reach, with few marks.
 * @param {number[][]} lines
 * @param {number[]} cells
 */
function rank(lines, cells) {
  const [x, o] = [1, 2].map((player) => cells.filter((cell) => cell === player).length);
  const reachable = x === o ? !hasLine(lines, cells, 1) : x === o + 1 && !hasLine(lines, cells, 2);
  return x + o + (reachable ? 0 : cells.length + 1);
}

/**
 * Erases a mark at a time, for as long as the board stays wrong.
 * @param {number[]} cells
 * @param {(boards: number[][]) => Promise<number[][]>} keepWrong
 * @returns {Promise<number[]>}
 */
async function shrink(cells, keepWrong) {
  const erased = cells.flatMap((mark, gone) => (mark ? [cells.map((old, cell) => (cell === gone ? 0 : old))] : []));
  const [smaller] = await keepWrong(erased);
  return smaller ? shrink(smaller, keepWrong) : cells;
}

/**
 * The pattern should match just the boards where one of `players` has a line. Throws if it does not
 * compile or runs away.
 * @param {string} text
 * @param {Shape} shape
 * @param {number[]} players
 */
function grade(text, shape, players) {
  const lines = linesOf(shape);
  /** @type {(cells: number[]) => boolean} */
  const shouldMatch = (cells) => players.some((player) => hasLine(lines, cells, player));

  return withMatcher(text, async (match) => {
    /** @type {(boards: number[][]) => Promise<number[][]>} */
    const keepWrong = async (boards) => {
      const matches = await match(boards.map((cells) => flatten(shape, cells)));
      return boards.filter((cells, i) => (matches[i] !== null) !== shouldMatch(cells));
    };
    const boards = boardsToTry(shape);
    const wrong = (await keepWrong(boards)).map((cells) => ({ cells, rank: rank(lines, cells) }));
    let cells = wrong.sort((a, b) => a.rank - b.rank).at(0)?.cells;
    if (cells && isSampled(shape)) cells = await shrink(cells, keepWrong);
    return { tried: boards.length, wrong: wrong.length, example: cells && { cells, matched: !shouldMatch(cells) } };
  });
}
