// Draws a state. Whatever stands for characters of the string says which in data-from and data-to.
/* global DIRECTIONS, LETTERS, byId, covering, describeStop, drawBits, flatten, hasLine, inputById, isLineAt, judge, landings, linesOf, make, matchOffset, offsetOf, slideOf, startOf, stencil, stepOf, winningSlide */
/* exported drawState, paint */
"use strict";

/**
 * @param {State} state
 * @param {number} focus the cell that the tab key stops at
 */
function drawBoard({ shape, cells }, focus) {
  const children = cells.flatMap((value, cell) => {
    const row = Math.floor(cell / shape.columns);
    const column = cell % shape.columns;
    const offset = offsetOf(shape, cell);
    const attributes = {
      ...covering(offset),
      type: "button",
      id: `cell-${cell}`,
      "data-cell": cell,
      class: `cell player-${value}`,
      tabindex: cell === focus ? 0 : -1,
      "aria-label": `Row ${row + 1}, column ${column + 1}: ${LETTERS[value] || "empty"}`,
    };
    const button = make("button", attributes, LETTERS[value]);
    if (column < shape.columns - 1) return [button];
    if (!shape.dashes || row === shape.rows - 1) return [button, make("span", {})];
    const ghost = { ...covering(offset + 1), class: "cell ghost" };
    return [button, make("span", ghost, "-")];
  });
  byId("board").style.setProperty("--columns", `${shape.columns + 1}`);
  byId("board").classList.toggle("crowded", shape.columns > 8);
  byId("board").replaceChildren(...children);
  byId("scrolls").hidden = byId("board").scrollWidth <= byId("board").clientWidth;
}

/**
 * @param {string} text
 * @param {string} under what to write under it, from its start
 */
function drawString(text, under) {
  const characters = [...text].map((character, offset) =>
    make(
      "span",
      { ...covering(offset), class: `character player-${character}` },
      make("small", {}, `${offset}`),
      make("b", {}, character),
      make("i", {}, under.charAt(offset).trim()),
    ),
  );
  for (const id of ["string", "tests"]) byId(id).classList.toggle("crowded", text.length > 20);
  byId("string").replaceChildren(...characters);
}

/**
 * Colours the board and the string, and scrolls a long string to the first coloured character.
 * @param {string[]} landed a class for each offset, or ""
 */
function paint(landed) {
  for (const element of document.querySelectorAll("#board > [data-from], #string > [data-from]")) {
    const landing = landed[Number(element.getAttribute("data-from"))];
    for (const name of ["skips", "finds", "fails", "wraps", "missed"]) element.classList.toggle(name, name === landing);
  }
  const first = byId("string").children[landed.findIndex(Boolean)];
  if (first instanceof HTMLElement) byId("string").scrollTop = first.offsetTop;
}

/**
 * @param {State} state
 * @param {Slide} slide
 * @param {number} player
 * @param {number} direction
 */
function drawAlternative(state, slide, player, direction) {
  const chosen = slide.player === player && slide.direction === direction;
  const match = matchOffset(state, player, direction);
  const start = chosen ? slide.offset : startOf(state, player, direction);

  const id = `alternative-${player}-${direction}`;
  const whole = stencil(state.shape, player, direction);
  const pieces = whole.matchAll(/\.{5,}|./g);
  const parts = [...pieces].map(({ 0: piece, index }) => {
    const text = piece.length > 1 ? `.{${piece.length}}` : piece;
    return make("span", { ...covering(start + index, piece.length), id: `${id}-${index}` }, text);
  });
  const attributes = {
    ...covering(start, whole.length, stepOf(state.shape, direction)),
    type: "button",
    id,
    class: `alternative${match < 0 ? "" : " matches"}`,
    "data-slide": `${player}.${direction}.${start}`,
    "aria-pressed": chosen,
  };
  const name = make("small", {}, DIRECTIONS[direction] + (match < 0 ? "" : " ✓"));
  return make("button", attributes, make("code", {}, ...parts), name);
}

/**
 * @param {State} state
 * @param {Slide} slide
 * @param {number} result
 */
function drawTests(state, slide, result) {
  const patterns = [2, 1].map((player) => {
    const outcome = result === player ? "matches" : result > player ? "not reached" : "no match";
    const alternatives = DIRECTIONS.flatMap((_, direction) => [
      make("code", { class: "or" }, "|"),
      drawAlternative(state, slide, player, direction),
    ]).slice(1);
    return make(
      "li",
      { class: slide.player === player ? "sliding" : "" },
      `Has ${LETTERS[player]} a line? `,
      make(result === player ? "b" : "em", {}, outcome),
      make("div", { id: `pattern-${player}`, class: `pattern player-${player}` }, ...alternatives),
    );
  });
  const outcome = result > 0 ? "not reached" : result < 0 ? "yes, so unfinished" : "no, so a draw";
  const zero = make("li", {}, "Is there a 0? ", make(result > 0 ? "em" : "b", {}, outcome));
  byId("tests").replaceChildren(...patterns, zero);
}

/**
 * Says who has won. This ignores the slider, so that nothing above the slider moves while it is in use.
 * @param {State} state
 */
function drawVerdict(state) {
  const { shape, cells } = state;
  const result = judge(shape, cells);
  const words = ["Unfinished", "A draw", "X has won", "O has won"][result + 1];
  const lines = result > 0 ? linesOf(shape) : [];
  const isFalse = result > 0 && !hasLine(lines, cells, result);
  const first = winningSlide(state);
  const isFirstFalse = first !== null && !isLineAt(shape, first.direction, first.offset);
  let aside = `The result is ${result}.`;
  if (isFalse) aside = "A false win: the match wraps round the edge, and there is no such line.";
  else if (isFirstFalse) aside += ` The first match is false, though ${LETTERS[result]} has a real line.`;
  else if (result === 2 && hasLine(lines, cells, 1)) aside += " X has a line too, but O is tested first.";

  const verdict = byId("verdict");
  verdict.dataset.result = `${result}`;
  verdict.className = isFalse ? "false" : `player-${result}`;
  verdict.replaceChildren(make("b", {}, isFalse ? `“${words}”` : words), " ", make("span", {}, aside));
}

/**
 * The board's string, with one of the right alternatives under it.
 * @param {State} state
 */
function drawRightPatterns(state) {
  const text = flatten(state.shape, state.cells);
  const slide = slideOf(state);
  const landed = landings(state.shape, text, slide);
  drawVerdict(state);
  drawString(text, " ".repeat(slide.offset) + slide.stencil);
  drawTests(state, slide, judge(state.shape, state.cells));
  drawBits(state, slide);
  paint(landed);
  byId("stop").textContent = describeStop(text, slide, landed);
  inputById("offset").max = `${slide.last}`;
  inputById("offset").value = `${slide.offset}`;
}

/**
 * What stands round a learner's pattern. Its match comes later, and is painted on to this.
 * @param {State} state
 * @param {boolean} isNewBoard
 */
function drawForOwnPattern(state, isNewBoard) {
  drawVerdict({ ...state, shape: { ...state.shape, dashes: true } }); // the truth, to judge the match by
  byId("tests").replaceChildren();
  if (!isNewBoard) return;
  drawString(flatten(state.shape, state.cells), "");
  drawBits(state, slideOf(state)); // hidden, but they keep their place on the page
}

/**
 * A board that has not changed is not drawn again, so typing is quick even at 64x64.
 * @param {State} state
 * @param {State} before
 * @param {number} focus the cell that the tab key stops at
 */
function drawState(state, before, focus) {
  const focused = document.activeElement?.id;
  const text = flatten(state.shape, state.cells);
  const isNewBoard = state.shape !== before.shape || state.cells !== before.cells;
  const digitsInOffset = String(text.length - 1).length;
  document.body.classList.toggle("shows-own", state.own !== null);
  document.body.style.setProperty("--digits", `${digitsInOffset}`);
  inputById("dashes").checked = state.shape.dashes;
  if (isNewBoard) drawBoard(state, focus);
  if (!state.own) drawRightPatterns(state);
  else if (isNewBoard || !before.own) drawForOwnPattern(state, isNewBoard);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
