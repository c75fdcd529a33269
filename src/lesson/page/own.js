// Shows a learner's own pattern in place of the right ones: what it matches on this board, and
// whether it is right on all boards.
/* global LETTERS, Latest, MOST_CELLS_GRADED, blame, byId, compile, describeFailure, describeGrade, flatten, grade, isGraded, make, matchJob, paint, runJob, scrollToBoard, update */
/* exported gradeOwn, matchOwn */
"use strict";

/** A match that takes longer than this is announced. A quicker one would only make the page flicker. */
const SLOW_MATCH_MS = 200;
const MOST_QUOTED = 40;

const matching = new Latest();
const grading = new Latest();

/**
 * A class for each offset, as for an alternative. Any false match is drawn as one that "wraps".
 * @param {string} text
 * @param {Found} found
 */
function ownLandings(text, { match, line, needed, isTrue }) {
  /** @type {string[]} */
  const landed = Array(text.length).fill("");
  if (!match) {
    for (const offset of line) landed[offset] = "missed";
    return landed;
  }
  const needsNoMark = needed?.length === 0;
  landed.fill(needsNoMark ? "wraps" : "skips", match.from, match.to);
  for (const offset of needed ?? []) landed[offset] = isTrue ? "finds" : "wraps";
  return landed;
}

/**
 * @param {string} text
 * @param {number[]} players
 * @param {Found} found
 */
function describeFound(text, players, { match, line, needed, isTrue }) {
  const nobody = players.length > 1 ? "nobody has a line" : `${LETTERS[players[0]]} has no line`;
  const truth = line.length ? `${LETTERS[+text[line[0]]]} has a line` : nobody;
  if (!match && !line.length) return `It does not match, and ${truth}.`;
  if (!match) return `It does not match, but ${truth}: it missed the marks at offsets ${line.join(", ")}.`;

  const length = match.to - match.from;
  const part = length > MOST_QUOTED ? `${length} characters` : text.slice(match.from, match.to) || "the empty string";
  const start = `It matches ${part} at offset ${match.from}`;
  if (!line.length) return `${start}, but ${truth}. The match is false.`;
  if (!needed) return `${start}, and ${truth}. The page ran out of time checking whether the match is that line.`;
  if (!isTrue) return `${start}, but the match is false: the marks that it matched do not make a line. (${truth} at offsets ${line.join(", ")}.)`;
  return `${start}, and ${truth}.`;
}

/**
 * Paints what the pattern matches. A later call cancels this one.
 * @param {State} state
 */
async function matchOwn({ shape, cells, own }) {
  const signal = matching.restart();
  if (!own) return;

  /** @type {(landed: string[], ...words: (Node | string)[]) => void} */
  const show = (landed, ...words) => {
    if (signal.aborted) return;
    paint(landed);
    byId("stop").replaceChildren(...words);
  };
  const timer = setTimeout(show, SLOW_MATCH_MS, [], "Matching…");
  try {
    const text = flatten(shape, cells);
    const found = await runJob(matchJob, [compile(own.pattern), shape, own.players, cells], signal);
    show(ownLandings(text, found), describeFound(text, own.players, found), ...blame(found.culprit));
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    show([], error instanceof SyntaxError ? "There is no match to show." : `There is no match to show. ${message}`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * What to say under the field. Throws as `grade` does.
 * @param {State} state
 * @param {Own} own
 * @param {AbortSignal} signal
 */
async function gradeInWords({ shape, cells }, { pattern, players }, signal) {
  if (!isGraded(shape)) {
    await runJob(matchJob, [compile(pattern), shape, players, cells], signal); // it may still earn a ✗
    return [`Not graded: this page grades boards of up to ${MOST_CELLS_GRADED} cells. Use `, make("code", {}, "ttt grade"), " for more."];
  }
  const result = await grade(pattern, shape, players, signal);
  const words = describeGrade(pattern, shape, result);
  const { example } = result;
  if (!example) return words;
  const button = make("button", { type: "button", id: "show-wrong" }, "Show a wrong board");
  button.addEventListener("click", () => scrollToBoard(update({ cells: example.cells }, true)));
  return [...words, " ", button];
}

/**
 * Says whether the pattern is right at this size. A later call cancels this one.
 * @param {State} state
 */
async function gradeOwn(state) {
  const { own } = state;
  const signal = grading.restart();
  byId("own-grade").replaceChildren(own ? "Checking…" : "");
  if (!own) return;

  const words = await gradeInWords(state, own, signal).catch((error) => describeFailure(own.pattern, error));
  if (!signal.aborted) byId("own-grade").replaceChildren(...words);
}
