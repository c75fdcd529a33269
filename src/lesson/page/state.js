// Holds the state. Every change goes through here, and on to the screen and the address.
/* global byId, drawOwnField, drawState, gradeOwn, matchOwn, readLink, setAddress, slideOf, writeLink */
/* exported focusedCell, setState, state, update */
"use strict";

let state = readLink("").state;

/** The cell that the tab key stops at. */
let focusedCell = 0;

/**
 * Draws at once. The promise that it returns is kept when the learner's pattern has been matched too.
 * @param {State} next
 */
function setState(next) {
  const before = state;
  state = next;
  if (state.slide) state.slide = slideOf(state); // whose offset fits the string
  focusedCell = Math.min(focusedCell, state.cells.length - 1);

  drawState(state, before, focusedCell);
  if (state.own !== before.own || state.shape !== before.shape) gradeOwn(state);
  drawOwnField(state);
  return matchOwn(state);
}

/**
 * @param {Partial<State>} change
 * @param {boolean} [isUndoable] by the Back button, for a change that loses marks
 */
function update(change, isUndoable = false) {
  const matched = setState({ ...state, ...change });
  byId("remark").hidden = true;
  setAddress(writeLink(state), { exercise: state.exercise }, isUndoable);
  return matched;
}
