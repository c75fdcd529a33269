// The two things that the page asks of a learner's pattern: what it matches on one board, and which
// boards it gets wrong. Both run in a worker.
//
// A job yields null when it starts to match, and again to show that it is getting on. Then it yields
// a quick result, and then a detailed one. If time runs out between those, the page uses the quick one.
/* global boardsToTry, culpritOf, flatten, hasLine, isSampled, linesOf, offsetOf */
/* exported gradeJob, matchJob */
"use strict";

/**
 * @typedef {object} Found What a pattern does on one board.
 * @property {{from: number, to: number} | null} match
 * @property {number[]} line the offsets of a real line, if the player has one
 * @property {number[]} [needed] the offsets of the marks that the match cannot do without
 * @property {boolean} [isTrue] whether those marks make a line
 * @property {string} [culprit] the alternative that made the match
 */

/**
 * @typedef {object} Grade What a pattern does on all the boards that are tried.
 * @property {number} tried how many boards
 * @property {number} wrong how many of them
 * @property {boolean} isCutShort whether the rest were left untried, since it was slow as well as wrong
 * @property {{cells: number[], matched: boolean, culprit?: string}} [example] one of the wrong boards
 */

/**
 * @param {RegExp} regex
 * @param {string} text
 */
function firstMatch(regex, text) {
  regex.lastIndex = 0; // with the flag g or y it remembers its place
  const match = regex.exec(text);
  return match && { from: match.index, to: match.index + match[0].length };
}

/**
 * Erases each mark in turn, and puts it back if `holds` becomes false.
 * @param {number[]} cells
 * @param {(cells: number[]) => boolean} holds
 */
function eraseWhile(cells, holds) {
  const left = [...cells];
  for (const [cell, mark] of cells.entries()) {
    if (mark === 0) continue;
    left[cell] = 0;
    if (!holds(left)) left[cell] = mark;
  }
  return left;
}

/**
 * A regex does not say which characters its dots skipped. So this erases every mark that the match
 * does not need. If the marks that remain do not make a line, the match is false.
 * @param {RegExp} regex
 * @param {Shape} shape
 * @param {number[]} players
 * @param {number[]} cells
 * @returns {Generator<Found | null>}
 */
function* matchJob(regex, shape, players, cells) {
  const lines = linesOf(shape);
  const won = lines.find((line) => players.some((player) => hasLine([line], cells, player))) ?? [];
  const line = won.map((cell) => offsetOf(shape, cell));
  yield null;

  const match = firstMatch(regex, flatten(shape, cells));
  yield { match, line };
  if (!match) return;

  const left = eraseWhile(cells, (fewer) => {
    const other = firstMatch(regex, flatten(shape, fewer));
    return other?.from === match.from && other.to === match.to;
  });
  const needed = left.flatMap((mark, cell) => (mark ? [offsetOf(shape, cell)] : []));
  const isTrue = players.some((player) => hasLine(lines, left, player));
  yield { match, line, needed, isTrue, culprit: isTrue ? undefined : culpritOf(regex, flatten(shape, cells)) };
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
 * The pattern should match just the boards where one of `players` has a line.
 * @param {RegExp} regex
 * @param {Shape} shape
 * @param {number[]} players
 * @returns {Generator<Grade | null>}
 */
function* gradeJob(regex, shape, players) {
  const lines = linesOf(shape);
  /** @param {number[]} cells */
  const prepare = (cells) => {
    const isWon = players.some((player) => hasLine(lines, cells, player));
    return { cells, isWon, text: flatten(shape, cells) };
  };
  /** @param {ReturnType<typeof prepare>} board */
  const isWrong = ({ text, isWon }) => (firstMatch(regex, text) !== null) !== isWon;
  const boards = boardsToTry(shape).map(prepare);

  const wrong = [];
  const enough = performance.now() + 500; // after so many ms, a wrong board ends the counting
  let tried = 0;
  for (const board of boards) {
    if (tried++ % 50 === 0) yield null;
    if (isWrong(board)) wrong.push(board);
    if (wrong.length && performance.now() > enough) break;
  }
  const counts = { tried, wrong: wrong.length, isCutShort: tried < boards.length };
  if (wrong.length === 0) {
    yield counts;
    return;
  }
  yield { ...counts, example: { cells: wrong[0].cells, matched: !wrong[0].isWon } };

  const ranked = wrong.map(({ cells }) => ({ cells, rank: rank(lines, cells) }));
  let { cells } = ranked.sort((a, b) => a.rank - b.rank)[0];
  if (isSampled(shape)) cells = eraseWhile(cells, (fewer) => isWrong(prepare(fewer)));
  const { text, isWon } = prepare(cells);
  yield { ...counts, example: { cells, matched: !isWon, culprit: isWon ? undefined : culpritOf(regex, text) } };
}
