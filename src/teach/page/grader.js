// Finds the boards that a learner's pattern gets wrong.
/* global flatten, hasLine, linesOf */
/* exported grade */
"use strict";

const PATTERN_LIMIT = 16384;
const BUDGET_MS = 2000;

/** Runs in a worker, which can be stopped if the pattern runs away. */
function matchInWorker() {
  onmessage = ({ data }) => postMessage(data.texts.map(RegExp.prototype.test, data.regex));
}

/**
 * @param {RegExp} regex
 * @param {string[]} texts
 * @returns {Promise<boolean[]>}
 */
function matchAll(regex, texts) {
  const source = URL.createObjectURL(new Blob([`(${matchInWorker})()`], { type: "text/javascript" }));
  const worker = new Worker(source);
  const ranAway = new Error("It ran away and was stopped, so it has no answer. Look for repeats within repeats.");
  const answer = new Promise((resolve, reject) => {
    setTimeout(reject, BUDGET_MS, ranAway);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`It has no answer: ${event.message}`));
    };
  });
  worker.postMessage({ regex, texts });
  return answer.finally(() => {
    worker.terminate();
    URL.revokeObjectURL(source);
  });
}

/**
 * Every 3x3 board. For a larger shape, X's evenly spaced runs, whether they are lines or wrap round
 * the edge, each also with one mark missing or turned into an O.
 * @param {Shape} shape
 */
function boardsToTry({ rows, columns, k }) {
  const size = rows * columns;
  if (size === 9)
    return Array.from({ length: 3 ** 9 }, (_, n) => [...n.toString(3).padStart(9, "0")].map(Number));
  const boards = [];
  for (let step = 1; step <= columns + 3; step++) {
    for (let start = 0; start + step * (k - 1) < size; start++) {
      const run = Array(size).fill(0);
      for (let i = 0; i < k; i++) run[start + i * step] = 1;
      boards.push(run);
      for (let i = 0; i < k; i++) {
        for (const other of [0, 2])
          boards.push(run.map((mark, cell) => (cell === start + i * step ? other : mark)));
      }
    }
  }
  return boards;
}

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
 * The pattern should match just the boards where one of `players` has a line. Throws if it does not
 * compile or runs away.
 * @param {string} text the pattern, which may be written /.../g
 * @param {Shape} shape
 * @param {number[]} players
 */
async function grade(text, shape, players) {
  const [, body = text, flags = ""] = /^\/(.*)\/([a-z]*)$/s.exec(text) ?? [];
  if (body.length > PATTERN_LIMIT) throw new Error("It is longer than the limit of 16 KiB.");
  const regex = new RegExp(body, flags.replace(/[gy]/g, "")); // those would remember their place
  const boards = boardsToTry(shape);
  const matches = await matchAll(regex, boards.map((cells) => flatten(shape, cells)));

  const lines = linesOf(shape);
  const wrong = boards
    .map((cells, i) => ({ cells, matched: matches[i] }))
    .filter(({ cells, matched }) => matched !== players.some((p) => hasLine(lines, cells, p)))
    .map((board) => ({ ...board, rank: rank(lines, board.cells) }))
    .sort((a, b) => a.rank - b.rank);
  return { tried: boards.length, wrong };
}
