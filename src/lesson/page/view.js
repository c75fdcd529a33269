// Draws a state. Whatever stands for characters of the string says which in data-from and data-to.
/* global DIRECTIONS, LETTERS, byId, covering, describeStop, drawBits, flatten, hasLine, inputById, isLineAt, judge, landings, linesOf, make, offsetOf, slideOf, startOf, stencil, stepOf, winningSlide */
/* exported drawState, paint */
"use strict";

const SLIDE_ADVICE = "Slide an alternative, as the regex does. Its offset is where it starts, from 0.";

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
    return [button, make("span", { ...covering(offset + 1), class: "ghost" }, "-")];
  });
  byId("board").style.setProperty("--columns", `${shape.columns + 1}`);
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
 * "matches" if the alternative finds a line where it lies, "false" if it matches there but finds no
 * line, or "" if it does not match there.
 * @param {State} state
 * @param {Slide} slide
 */
function outcomeOf(state, slide) {
  const landed = landings(state.shape, flatten(state.shape, state.cells), slideOf({ ...state, slide }));
  if (landed.includes("fails")) return "";
  return landed.includes("wraps") ? "false" : "matches";
}

/**
 * @param {State} state
 * @param {Slide | null} slide
 * @param {number} player
 * @param {number} direction
 */
function drawAlternative(state, slide, player, direction) {
  const chosen = slide?.player === player && slide.direction === direction;
  const start = chosen ? slide.offset : startOf(state, player, direction);
  const outcome = outcomeOf(state, { player, direction, offset: start });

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
    class: `alternative ${outcome}`,
    "data-slide": `${player}.${direction}.${start}`,
    "aria-pressed": chosen,
  };
  const mark = make("span", { class: "mark" }, { matches: " ✓", false: " ✗", "": "" }[outcome]);
  const name = make("small", {}, DIRECTIONS[direction], mark);
  return make("button", attributes, make("code", {}, ...parts), name);
}

/**
 * Only a string with no dashes can give one, so the lines are not listed for any other.
 * @param {State} state
 * @param {number} result
 */
function isFalseWin({ shape, cells }, result) {
  return result > 0 && !shape.dashes && !hasLine(linesOf(shape), cells, result);
}

/**
 * @param {State} state
 * @param {Slide | null} slide
 */
function drawTests(state, slide) {
  const result = judge(state.shape, state.cells);
  const won = isFalseWin(state, result) ? "it matches, but the match is false" : "yes, it matches";
  const patterns = [2, 1].map((player) => {
    const outcome = result === player ? won : result > player ? "no need to ask" : "no match";
    const alternatives = DIRECTIONS.flatMap((_, direction) => [
      make("code", { class: "or" }, "|"),
      drawAlternative(state, slide, player, direction),
    ]).slice(1);
    return make(
      "li",
      { class: slide?.player === player ? "sliding" : "" },
      `Has ${LETTERS[player]} a line? `,
      make(result === player ? "b" : "em", {}, outcome),
      make("div", { id: `pattern-${player}`, class: `pattern player-${player}` }, ...alternatives),
    );
  });
  const outcome = result > 0 ? "no need to ask" : result < 0 ? "yes, so unfinished" : "no, so a draw";
  const zero = make("li", {}, "Is there a 0? ", make(result > 0 ? "em" : "b", {}, outcome));
  byId("tests").replaceChildren(...patterns, zero);
}

/**
 * Says who has won.
 * @param {State} state
 */
function drawVerdict(state) {
  const { shape, cells } = state;
  const result = judge(shape, cells);
  const words = ["Unfinished", "A draw", "X has won", "O has won"][result + 1];
  const isFalse = isFalseWin(state, result);
  const first = winningSlide(state);
  const isFirstFalse = first !== null && !isLineAt(shape, first.direction, first.offset);
  let aside = "";
  if (isFalse) aside = `${LETTERS[result]} has no line: the match wraps round the edge.`;
  else if (isFirstFalse) aside = `The first match is false, though ${LETTERS[result]} has a real line.`;
  else if (result === 2 && hasLine(linesOf(shape), cells, 1)) aside = "X has a line too, but O is tested first.";

  const verdict = byId("verdict");
  verdict.dataset.result = `${result}`;
  verdict.className = isFalse ? "false" : `player-${result}`;
  verdict.replaceChildren(make("b", {}, isFalse ? "A false win" : words), " ", make("span", {}, aside));
}

/**
 * The board's string, with the chosen or winning alternative under it. At the exercises there is
 * none, as its colours would give an answer away.
 * @param {State} state
 */
function drawRightPatterns(state) {
  const text = flatten(state.shape, state.cells);
  const slide = slideOf(state);
  const isVeiled = document.body.classList.contains("at-exercises");
  const isLaid = !isVeiled && (state.slide ?? winningSlide(state)) !== null;
  const landed = isLaid ? landings(state.shape, text, slide) : [];
  drawVerdict(state);
  drawString(text, isLaid ? " ".repeat(slide.offset) + slide.stencil : "");
  drawTests(state, isLaid ? slide : null);
  drawBits(state, slide);
  paint(landed);
  const advice = state.slide || isVeiled || landed.includes("wraps") ? "" : SLIDE_ADVICE;
  byId("stop").textContent = isLaid ? `${advice} ${describeStop(text, slide, landed)}`.trim() : advice;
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
  document.body.classList.toggle("shows-offsets", state.own !== null || state.slide !== null || !state.shape.dashes);
  document.body.classList.toggle("long-string", text.length > 20);
  document.body.style.setProperty("--digits", `${digitsInOffset}`);
  inputById("dashes").checked = state.shape.dashes;
  if (isNewBoard) drawBoard(state, focus);
  if (!state.own) drawRightPatterns(state);
  else if (isNewBoard || !before.own) drawForOwnPattern(state, isNewBoard);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
