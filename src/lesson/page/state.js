// Holds the state, draws it when it changes, and writes it to the address.
/* global draft, drawOwnField, drawSize, drawState, gradeOwn, isGraded, matchOwn, readLink, setAddress, showRemark, slideOf, writeLink */
/* exported focusedCell, ownState, setState, state, update */
"use strict";

let state = readLink("").state;

/** The learner's own board and pattern: the latest state in which no exercise's answer was on the board. */
let ownState = state;

/** The cell that the tab key stops at. */
let focusedCell = 0;

/**
 * Draws at once. The promise that it returns resolves when the learner's match has been painted too.
 * @param {State} next
 */
function setState(next) {
  const before = state;
  state = next;
  if (state.slide) state.slide = slideOf(state); // keeps the offset inside the string
  if (!state.exercise) ownState = state;
  focusedCell = Math.min(focusedCell, state.cells.length - 1);

  drawState(state, before, focusedCell);
  // A board too large to grade can only show that the pattern runs away, which depends on the cells.
  if (state.own !== before.own || state.shape !== before.shape || !isGraded(state.shape)) gradeOwn(state);
  drawOwnField(state);
  drawSize(state);
  return matchOwn(state);
}

/**
 * While an exercise's answer is on the board, no change adds an entry to the history. So one press of
 * Back always leads out of it.
 * @param {Partial<State>} change
 * @param {boolean} [isUndoable] whether Back should undo it
 */
function update(change, isUndoable = false) {
  const isNewEntry = isUndoable && !state.exercise;
  const matchShown = setState({ ...state, ...change });
  showRemark();
  setAddress(writeLink(state), { exercise: state.exercise, draft }, isNewEntry);
  return matchShown;
}
