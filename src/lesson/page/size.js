// The fields and buttons that set the board's size.
/* global MAX_SIDE, PRESETS, byId, inputById, make, reveal, state, update */
/* exported drawSize */
"use strict";

/** @typedef {"rows" | "columns" | "k"} Side */

/** @type {Side[]} */
const SIDES = ["rows", "columns", "k"];
const NAMES = { rows: "Rows", columns: "Columns", k: "Marks to win" };

/**
 * Typing 15 passes through 1, which would cut marks off. So the marks are taken from the state before
 * the typing began, unless something else has changed the state since the last key.
 * @type {{before: State, after: State} | null}
 */
let resizing = null;

/**
 * Setting a field to the text that it has would still move its caret.
 * @param {Side} side
 * @param {string} text
 */
function fillSide(side, text) {
  if (inputById(side).value !== text) inputById(side).value = text;
}

/** @param {State} state */
function drawSize({ shape, exercise }) {
  for (const side of SIDES) fillSide(side, `${shape[side]}`);
  byId("size-note").textContent = exercise ? "The exercise sets the size, the dashes and the player." : "";
}

/**
 * The marks that still fit on a board of another shape.
 * @param {State} before
 * @param {Shape} shape
 */
function cellsThatFit(before, shape) {
  return Array.from({ length: shape.rows * shape.columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / shape.columns), cell % shape.columns];
    const wasOnBoard = row < before.shape.rows && column < before.shape.columns;
    return wasOnBoard ? before.cells[row * before.shape.columns + column] : 0;
  });
}

/**
 * Resizes on each key. Resizing when the field is left would redraw the board in the middle of a click.
 * @param {Side} side
 */
function resize(side) {
  const earlier = resizing?.after === state ? resizing.before : null;
  const before = earlier ?? state;
  const text = inputById(side).value;
  const typed = +text;
  const whole = Math.round(typed);
  const asked = { ...before.shape, [side]: whole > 0 ? Math.min(whole, MAX_SIDE) : before.shape[side] };
  const shape = { ...asked, k: Math.min(asked.k, Math.max(asked.rows, asked.columns)) };
  update({ shape, cells: cellsThatFit(before, shape), slide: null }, !earlier);
  resizing = { before, after: state };

  const notes = [];
  if (asked[side] !== typed) notes.push(`“${NAMES[side]}” must be a whole number from 1 to ${MAX_SIDE}, so the page uses ${shape[side]}.`);
  if (asked.k !== shape.k) notes.push(`A line of ${asked.k} does not fit on this board, so the page uses ${shape.k}.`);
  byId("size-note").textContent = notes.join(" ");
  fillSide(side, text); // it stays as typed until the field is left
}

for (const side of SIDES) {
  byId(side).addEventListener("input", () => resize(side));
  byId(side).addEventListener("blur", () => {
    resizing = null;
    inputById(side).value = `${state.shape[side]}`;
  });
}

for (const { name, ...size } of PRESETS) {
  const button = make("button", { type: "button" }, name);
  button.addEventListener("click", (event) => {
    if (event.detail > 1) return; // a double click is one step for Back
    const cells = Array(size.rows * size.columns).fill(0);
    update({ shape: { ...state.shape, ...size }, cells, slide: null }, true);
    reveal("presets", "board");
  });
  byId("presets").append(button);
}
