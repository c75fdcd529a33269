// Holds the state, and turns clicks, keys and links into changes to it.
/* global MAX_SIDE, PRESETS, byId, inputById, make, readLink, render, slideOf, writeLink */
"use strict";

let state = /** @type {State} */ (readLink(""));
let focusedCell = 0;
let linkTimer = 0;

/** @param {Partial<State>} change */
function update(change) {
  state = { ...state, slide: null, ...change };
  focusedCell = Math.min(focusedCell, state.cells.length - 1);
  byId("remark").hidden = true;
  render(state, focusedCell);
  // Some browsers throw if the URL changes many times a second, as it would under the slider.
  clearTimeout(linkTimer);
  const write = () => history.replaceState(null, "", writeLink(state));
  if (state.slide) linkTimer = setTimeout(write, 100);
  else write();
}

function openLink() {
  const linked = readLink(location.hash);
  clearTimeout(linkTimer);
  state = linked ?? /** @type {State} */ (readLink(""));
  focusedCell = 0;
  render(state, focusedCell);
  byId("remark").hidden = linked !== null;
  byId("remark").textContent = linked ? "" : "This link is damaged, so here is the usual board.";
}

/**
 * @param {number} cell
 * @param {number} value
 */
function setCell(cell, value) {
  focusedCell = cell;
  update({ cells: state.cells.map((old, i) => (i === cell ? value : old)) });
}

/** @param {number} offset */
function slideTo(offset) {
  const { player, direction, last } = slideOf(state);
  update({ slide: { player, direction, offset: Math.max(0, Math.min(offset, last)) } });
}

/** Takes the size from its fields, and keeps the marks that still fit. */
function resize() {
  /** @type {(id: string, most: number) => number} */
  const read = (id, most) => Math.max(1, Math.min(Math.round(+inputById(id).value) || 1, most));
  const rows = read("rows", MAX_SIDE);
  const columns = read("columns", MAX_SIDE);
  const cells = Array.from({ length: rows * columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    return (column < state.shape.columns && state.cells[row * state.shape.columns + column]) || 0;
  });
  update({ shape: { ...state.shape, rows, columns, k: read("k", Math.max(rows, columns)) }, cells });
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function nearest(event, selector) {
  const target = /** @type {Element} */ (event.target);
  return /** @type {HTMLElement | null} */ (target.closest(selector));
}

/**
 * Lights what stands for the same characters as the element that is pointed at.
 * @param {Event} event
 */
function light(event) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const pointed = nearest(event, "[data-from]");
  if (!pointed || event.type === "pointerleave") return;
  const isPart = pointed.closest("#tests") !== null;
  const others = `#board [data-from], #string [data-from]${isPart ? "" : ", .sliding [data-from]"}`;
  /** @type {(element: Element, end: string) => number} */
  const at = (element, end) => Number(element.getAttribute(`data-${end}`));
  for (const other of [pointed, ...document.querySelectorAll(others)]) {
    if (at(other, "from") < at(pointed, "to") && at(pointed, "from") < at(other, "to"))
      other.classList.add("lit");
  }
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
  const chosen = nearest(event, "[data-slide]")?.dataset.slide;
  const [player, direction, offset] = (chosen ?? "").split(".").map(Number);
  if (chosen) update({ slide: { player, direction, offset } });
});
byId("back").addEventListener("click", () => slideTo(slideOf(state).offset - 1));
byId("forward").addEventListener("click", () => slideTo(slideOf(state).offset + 1));
byId("offset").addEventListener("input", () => slideTo(+inputById("offset").value));
byId("dashes").addEventListener("change", () => {
  update({ shape: { ...state.shape, dashes: inputById("dashes").checked } });
});
for (const id of ["rows", "columns", "k"]) byId(id).addEventListener("change", resize);
for (const type of ["pointerover", "pointerleave", "focusin"])
  byId("lab").addEventListener(type, light);

for (const { name, ...size } of PRESETS) {
  const button = make("button", { type: "button" }, name);
  button.addEventListener("click", () => {
    update({ shape: { ...state.shape, ...size }, cells: Array(size.rows * size.columns).fill(0) });
  });
  byId("presets").append(button);
}

// On a narrow screen the board is out of sight of the link that changes it.
document.addEventListener("click", (event) => {
  if (nearest(event, "a[href^='#board']")) byId("lab").scrollIntoView({ block: "nearest" });
});
addEventListener("hashchange", openLink);
openLink();
