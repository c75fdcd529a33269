// Holds the state, and turns clicks, keys and links into changes to it.
/* global MAX_SIDE, PRESETS, byId, drawSize, forgetAddresses, inputById, make, nearest, readLink, render, setAddress, slideBits, slideOf, startOf, writeLink */
"use strict";

const USUAL = /** @type {State} */ (readLink("")?.state);
let state = USUAL;
let focusedCell = 0;
/** @type {State | null} The state before a size was typed, so that "15" loses no marks at "1". */
let unresized = null;

function keepFocusInView() {
  const focused = document.querySelector(":focus-visible:not(#lab)");
  focused?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {Partial<State>} change
 * @param {boolean} [isUndoable] by the Back button, for a change that loses marks
 */
function update(change, isUndoable = false) {
  state = { ...state, ...change };
  if (state.slide) state.slide = slideOf(state); // whose offset fits the string
  unresized = null;
  focusedCell = Math.min(focusedCell, state.cells.length - 1);
  render(state, focusedCell);
  byId("remark").hidden = true;
  keepFocusInView();
  setAddress(writeLink(state), isUndoable);
}

/** A large board scrolls in its own box. */
function scrollToMatch() {
  const board = byId("board");
  const box = board.getBoundingClientRect();
  const cell = board.querySelector(".finds, .wraps")?.getBoundingClientRect() ?? box;
  board.scrollBy(cell.left - box.left - box.width / 3, cell.top - box.top - box.height / 3);
}

/** @param {string} fragment */
function openLink(fragment) {
  const linked = readLink(fragment);
  state = linked?.state ?? USUAL;
  unresized = null;
  focusedCell = 0;
  render(state, focusedCell);
  drawSize(state.shape);
  scrollToMatch();
  const ignored = linked?.ignored.join(" and ").slice(0, 300);
  byId("remark").hidden = ignored === "";
  if (!linked) byId("remark").textContent = "This link is damaged, so here is the usual board.";
  else if (ignored) byId("remark").textContent = `Part of this link was ignored: ${ignored}.`;
}

/** On a narrow screen the board is out of sight of the links that change it. */
function showBoard() {
  byId("lab").focus({ preventScroll: true });
  byId("lab").scrollTop = 0;
  const { top, bottom } = byId("board").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) byId("lab").scrollIntoView();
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

/**
 * Takes a size as it is typed, and keeps the marks that still fit. Were it taken when the field is
 * left, the board would be drawn again under the click that left it.
 * @param {"rows" | "columns" | "k"} side
 */
function resize(side) {
  const before = unresized ?? state;
  const typed = Math.round(+inputById(side).value);
  const shape = { ...before.shape, [side]: typed > 0 ? Math.min(typed, MAX_SIDE) : before.shape[side] };
  shape.k = Math.min(shape.k, Math.max(shape.rows, shape.columns));
  const cells = Array.from({ length: shape.rows * shape.columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / shape.columns), cell % shape.columns];
    return (column < before.shape.columns && before.cells[row * before.shape.columns + column]) || 0;
  });
  update({ shape, cells }, !unresized);
  unresized = before;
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
  const wasChosen = state.slide?.player === player && state.slide.direction === direction;
  if (chosen) update({ slide: wasChosen ? null : { player, direction, offset } });
});
byId("back").addEventListener("click", () => slideTo(slideOf(state).offset - 1));
byId("forward").addEventListener("click", () => slideTo(slideOf(state).offset + 1));
byId("offset").addEventListener("input", () => slideTo(+inputById("offset").value));
byId("dashes").addEventListener("change", () => {
  update({ shape: { ...state.shape, dashes: inputById("dashes").checked } });
});
byId("leave-own").addEventListener("click", () => {
  update({ own: null }, true);
  showBoard();
});
byId("bit-choices").addEventListener("click", (event) => {
  const chosen = nearest(event, "button")?.dataset;
  if (!chosen) return;
  const player = Number(chosen.player ?? slideOf(state).player);
  const direction = Number(chosen.direction ?? slideOf(state).direction);
  update({ slide: { player, direction, offset: startOf(state, player, direction) } });
  slideBits();
});
byId("bit-replay").addEventListener("click", slideBits);

for (const side of /** @type {const} */ (["rows", "columns", "k"])) {
  byId(side).addEventListener("input", () => resize(side));
  byId(side).addEventListener("blur", () => {
    unresized = null;
    drawSize(state.shape);
  });
}

for (const { name, ...size } of PRESETS) {
  const button = make("button", { type: "button" }, name);
  button.addEventListener("click", () => {
    update({ shape: { ...state.shape, ...size }, cells: Array(size.rows * size.columns).fill(0), slide: null }, true);
    drawSize(state.shape);
  });
  byId("presets").append(button);
}

document.addEventListener("click", (event) => {
  const link = nearest(event, "a[href^='#board']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openLink(link.getAttribute("href") ?? "");
  setAddress(link.getAttribute("href") ?? "", true);
  if (link.closest("#bit-examples")) slideBits();
  else showBoard();
});
document.addEventListener("focusin", keepFocusInView);
addEventListener("popstate", () => {
  forgetAddresses();
  openLink(location.hash);
});
openLink(location.hash);
