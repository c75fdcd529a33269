// A learner's own pattern on the board, in place of the right ones: where it matched, or what it missed.
/* global LETTERS, flatten, linesOf, offsetOf, withMatcher */
/* exported tryOwn */
"use strict";

const MOST_MARKS_PROBED = 100;

/**
 * What the pattern does at each offset, as for an alternative, and the same in words.
 * @param {State} state
 * @param {Own} own
 */
async function tryOwn({ shape, cells }, { pattern, players }) {
  const text = flatten(shape, cells);
  /** @type {string[]} */
  const landed = Array(text.length).fill("");
  const line = linesOf(shape).find((l) => players.some((player) => l.every((cell) => cells[cell] === player)));
  const nobody = players.length > 1 ? "nobody has a line" : `${LETTERS[players[0]]} has no line`;
  const truth = line ? `${LETTERS[cells[line[0]]]} has a line` : nobody;

  // A mark is one that the match needs if the match is another without it.
  const marks = [...text].flatMap((character, offset) => ("12".includes(character) ? [offset] : [])).slice(0, MOST_MARKS_PROBED);
  const erased = marks.map((offset) => `${text.slice(0, offset)}0${text.slice(offset + 1)}`);
  let found, without;
  try {
    [found, ...without] = await withMatcher(pattern, (match) => match([text, ...erased]));
  } catch (error) {
    return { landed, words: /** @type {Error} */ (error).message };
  }

  if (!found) {
    const offsets = (line ?? []).map((cell) => offsetOf(shape, cell));
    for (const offset of offsets) landed[offset] = "missed";
    return { landed, words: line ? `It does not match, but ${truth}: it missed the marks at offsets ${offsets.join(", ")}.` : `It does not match, and ${truth}.` };
  }
  landed.fill("skips", found.from, found.to);
  for (const [i, offset] of marks.entries()) {
    if (without[i]?.from !== found.from || without[i]?.to !== found.to) landed[offset] = line ? "finds" : "wraps";
  }
  const part = found.to > found.from ? text.slice(found.from, found.to) : "nothing at all";
  return { landed, words: `It matches ${part} at offset ${found.from}, ${line ? "and" : "but"} ${truth}.` };
}
