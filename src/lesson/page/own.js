// Shows a learner's own pattern in place of the right ones: what it matches on this board, and
// whether it is right on all boards.
/* global LETTERS, MOST_CELLS_GRADED, byId, compile, describeFailure, describeMarking, flatten, grade, make, matchJob, paint, runJob, showWrongBoard */
/* exported gradeOwn, matchOwn */
"use strict";

/** A match that takes longer than this is announced. A quicker one would only make the page flicker. */
const SLOW_MATCH_MS = 200;
const MOST_QUOTED = 40;

let matching = new AbortController();
let grading = new AbortController();

/**
 * A class for each offset, as for an alternative.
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
  const part = length > MOST_QUOTED ? `${length} characters` : text.slice(match.from, match.to) || "nothing at all";
  const start = `It matches ${part} at offset ${match.from}`;
  if (!line.length) return `${start}, but ${truth}. The match is false.`;
  if (!needed) return `${start}, and ${truth}. It took too long to find out whether that is what it matched.`;
  if (!isTrue) return `${start}, but the match is false: the marks that it uses are no line. (${truth} at offsets ${line.join(", ")}.)`;
  return `${start}, and ${truth}.`;
}

/**
 * Paints what the pattern matches. A later call cancels this one.
 * @param {State} state
 */
async function matchOwn({ shape, cells, own }) {
  matching.abort();
  matching = new AbortController();
  const { signal } = matching;
  if (!own) return;

  /** @type {(landed: string[], words: string) => void} */
  const show = (landed, words) => {
    if (signal.aborted) return;
    paint(landed);
    byId("stop").textContent = words;
  };
  const timer = setTimeout(show, SLOW_MATCH_MS, [], "Matching…");
  try {
    const text = flatten(shape, cells);
    const found = await runJob(matchJob, [compile(own.pattern), shape, own.players, cells], signal);
    show(ownLandings(text, found), describeFound(text, own.players, found));
  } catch (error) {
    const reason = error instanceof SyntaxError ? "It is not a valid pattern." : /** @type {Error} */ (error).message;
    show([], `There is no match to show. ${reason}`);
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
async function describeGrade({ shape, cells }, { pattern, players }, signal) {
  if (shape.rows * shape.columns > MOST_CELLS_GRADED) {
    await runJob(matchJob, [compile(pattern), shape, players, cells], signal); // it may still earn a ✗
    return [`Not graded: this page grades boards of up to ${MOST_CELLS_GRADED} cells. Use `, make("code", {}, "ttt grade"), " for more."];
  }
  const marking = await grade(pattern, shape, players, signal);
  const words = describeMarking(pattern, shape, marking);
  const { example } = marking;
  if (!example) return words;
  const button = make("button", { type: "button", id: "show-wrong" }, "Show a wrong board");
  button.addEventListener("click", () => showWrongBoard(example.cells));
  return [...words, " ", button];
}

/**
 * Says whether the pattern is right at this size. A later call cancels this one.
 * @param {State} state
 */
async function gradeOwn(state) {
  const { own } = state;
  grading.abort();
  grading = new AbortController();
  const { signal } = grading;
  byId("own-grade").replaceChildren(own ? "Checking…" : "");
  if (!own) return;

  const words = await describeGrade(state, own, signal).catch((error) => describeFailure(own.pattern, error));
  if (!signal.aborted) byId("own-grade").replaceChildren(...words);
}
