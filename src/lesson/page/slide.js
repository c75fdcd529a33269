// The alternative that is laid under the string: where it lies, and what it meets there.
/* global DIRECTIONS, LETTERS, flatten, isLineAt, judge, offsetOf, stencil, stride */
/* exported describeStop, landings, slideAfterDashes, slideAfterMove, slideOf, startOf, winningSlide */
"use strict";

/** @typedef {Slide & {stencil: string, last: number}} Laid A slide with its text, and the last offset at which it fits. */

/**
 * Where an alternative first matches, or -1.
 * @param {State} state
 * @param {number} player
 * @param {number} direction
 */
function matchOffset({ shape, cells }, player, direction) {
  const short = stencil(shape, player, direction).replace(/\.+/g, (dots) => `.{${dots.length}}`);
  return flatten(shape, cells).search(short);
}

/**
 * Where to lay an alternative: where it matches, or else the first place at which it could.
 * @param {State} state
 * @param {number} player
 * @param {number} direction
 */
function startOf(state, player, direction) {
  const match = matchOffset(state, player, direction);
  if (match >= 0) return match;
  const isAntiDiagonal = direction === 3;
  return isAntiDiagonal ? Math.min(state.shape.k, state.shape.columns) - 1 : 0;
}

/**
 * The winner's first match, or null if nobody has won.
 * @param {State} state
 * @returns {Slide | null}
 */
function winningSlide(state) {
  const player = judge(state.shape, state.cells);
  if (player <= 0) return null;
  const slides = DIRECTIONS.map((_, direction) => ({ player, direction, offset: matchOffset(state, player, direction) }));
  return slides.filter(({ offset }) => offset >= 0).sort((a, b) => a.offset - b.offset)[0];
}

/**
 * The chosen alternative, or else the one that has won, or else X's row.
 * @param {State} state
 * @returns {Laid}
 */
function slideOf(state) {
  const slide = state.slide ?? winningSlide(state) ?? { player: 1, direction: 0, offset: 0 };
  const laid = stencil(state.shape, slide.player, slide.direction);
  const last = Math.max(flatten(state.shape, state.cells).length - laid.length, 0);
  return { ...slide, offset: Math.min(slide.offset, last), stencil: laid, last };
}

/**
 * The slide after a cell has changed. It jumps to the win if the change made a new one, or if the
 * winning alternative is the chosen one. Otherwise it stays where the learner put it.
 * @param {State} state as it is before the change
 * @param {number[]} cells as they are after it
 * @returns {Slide | null}
 */
function slideAfterMove(state, cells) {
  const win = winningSlide({ ...state, cells });
  if (!win || !state.slide) return state.slide;
  const isNewWin = JSON.stringify(win) !== JSON.stringify(winningSlide(state));
  const isOnWinner = win.player === state.slide.player && win.direction === state.slide.direction;
  return isNewWin || isOnWinner ? null : state.slide;
}

/**
 * The slide that starts on the same cell once the dashes are switched. From a dash, it is the next
 * cell. If the alternative would then run past the end of the string, `slideOf` pulls it back.
 * @param {State} state as it is before the switch
 * @returns {Slide | null}
 */
function slideAfterDashes(state) {
  const slide = state.slide ?? winningSlide(state);
  if (!slide) return null;
  const { shape } = state;
  const cell = Math.floor(slide.offset / stride(shape)) * shape.columns + (slide.offset % stride(shape));
  return { ...slide, offset: offsetOf({ ...shape, dashes: !shape.dashes }, cell) };
}

/**
 * What the alternative does at each offset that it covers: "skips", "finds" or "fails", or in a
 * match that is no line "wraps".
 * @param {Shape} shape
 * @param {string} text
 * @param {Laid} slide
 */
function landings(shape, text, { stencil: laid, offset, direction }) {
  /** @type {string[]} */
  const all = Array(text.length).fill("");
  [...laid].forEach((mark, i) => {
    all[offset + i] = mark === "." ? "skips" : mark === text[offset + i] ? "finds" : "fails";
  });
  const isFalse = !all.includes("fails") && !isLineAt(shape, direction, offset);
  return all.map((landing) => (isFalse && landing === "finds" ? "wraps" : landing));
}

/**
 * @param {string} text
 * @param {Laid} slide
 * @param {string[]} landed
 */
function describeStop(text, slide, landed) {
  const name = `${LETTERS[slide.player]}’s ${DIRECTIONS[slide.direction]}`;
  if (slide.stencil.length > text.length) return `${name} is longer than the string.`;
  const start = `At offset ${slide.offset}, ${name}`;
  const stop = landed.indexOf("fails");
  const dash = landed.findIndex((landing, offset) => landing === "fails" && text[offset] === "-");
  if (landed.includes("wraps")) return `${start} matches, but the match is false: it wraps round the edge, and is no line.`;
  if (stop < 0) return `${start} matches.`;
  if (stop === dash) return `${start} is stopped by the dash at ${dash}: it has left the board.`;
  const never = dash < 0 ? "" : ` It never matches here, because of the dash at ${dash}.`;
  return `${start} is stopped by the ${text[stop]} at ${stop}.${never}`;
}
