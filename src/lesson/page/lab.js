// The lab is the panel that holds the board. This turns clicks and keys on the board, the
// alternatives, the slider and the bits into changes of state.
/* global byId, focusedCell: writable, inputById, nearest, reveal, slideAfterDashes, slideAfterMove, slideBits, slideOf, startOf, state, update */
"use strict";

/**
 * @param {number} cell
 * @param {number} value
 */
function setCell(cell, value) {
  focusedCell = cell;
  const cells = state.cells.map((old, i) => (i === cell ? value : old));
  update({ cells, slide: slideAfterMove(state, cells) });
}

/** @param {number} offset */
function slideTo(offset) {
  const { player, direction } = slideOf(state);
  update({ slide: { player, direction, offset: Math.max(offset, 0) } });
}

/** @param {KeyboardEvent} event */
function pressOnBoard(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { columns } = state.shape;
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  /** @type {Record<string, number | undefined>} */
  const values = { 0: 0, 1: 1, 2: 2, ".": 0, x: 1, o: 2, backspace: 0, delete: 0 };
  const cell = Number(nearest(event, "[data-cell]")?.dataset.cell);
  const step = steps[event.key];
  const value = values[event.key.toLowerCase()];

  if (value !== undefined) {
    setCell(cell, value);
  } else if (step && cell + step in state.cells) {
    focusedCell = cell + step;
    byId(`cell-${cell}`).tabIndex = -1;
    byId(`cell-${focusedCell}`).tabIndex = 0;
    byId(`cell-${focusedCell}`).focus();
  }
  if (step || value !== undefined) event.preventDefault();
}

byId("board").addEventListener("keydown", pressOnBoard);
byId("board").addEventListener("click", (event) => {
  const cell = nearest(event, "[data-cell]")?.dataset.cell;
  if (cell) setCell(+cell, (state.cells[+cell] + 1) % 3);
});
byId("tests").addEventListener("click", (event) => {
  const button = nearest(event, "[data-slide]");
  if (!button?.dataset.slide) return;
  const [player, direction, offset] = button.dataset.slide.split(".").map(Number);
  const wasChosen = state.slide?.player === player && state.slide.direction === direction;
  update({ slide: wasChosen ? null : { player, direction, offset } });
  reveal(button.id, "slider", "string", "board");
});
byId("back").addEventListener("click", () => slideTo(slideOf(state).offset - 1));
byId("forward").addEventListener("click", () => slideTo(slideOf(state).offset + 1));
byId("offset").addEventListener("input", () => slideTo(+inputById("offset").value));
byId("dashes").addEventListener("change", () => {
  update({ shape: { ...state.shape, dashes: !state.shape.dashes }, slide: slideAfterDashes(state) });
});
byId("bit-choices").addEventListener("click", (event) => {
  const chosen = nearest(event, "button")?.dataset;
  if (!chosen) return;
  const player = Number(chosen.player ?? slideOf(state).player);
  const direction = Number(chosen.direction ?? slideOf(state).direction);
  update({ slide: { player, direction, offset: startOf(state, player, direction) } });
  reveal("bit-rows", "bit-choices", "bit-result");
  slideBits();
});
byId("bit-replay").addEventListener("click", () => {
  reveal("bit-rows");
  slideBits();
});
