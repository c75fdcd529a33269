// Draws a state. Whatever stands for characters of the string says which in data-from and data-to.
/* global DIRECTIONS, LETTERS, byId, covering, drawBits, flatten, hasLine, inputById, isLineAt, judge, linesOf, make, stencil, stride, tryOwn */
/* exported drawSize, render, slideOf, startOf */
"use strict";

let drawings = 0;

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
  return match >= 0 ? match : direction === 3 ? Math.min(state.shape.k, state.shape.columns) - 1 : 0;
}

/**
 * The alternative that is laid under the string: the chosen one, or else the one that has won.
 * @param {State} state
 * @returns {Slide & {marks: string, last: number}}
 */
function slideOf(state) {
  let slide = state.slide;
  if (!slide) {
    const player = Math.max(judge(state.shape, state.cells), 1);
    const matches = DIRECTIONS.map((_, direction) => {
      return { player, direction, offset: matchOffset(state, player, direction) };
    }).filter(({ offset }) => offset >= 0);
    slide = matches.sort((a, b) => a.offset - b.offset)[0] ?? { player, direction: 0, offset: 0 };
  }
  const marks = stencil(state.shape, slide.player, slide.direction);
  const last = Math.max(flatten(state.shape, state.cells).length - marks.length, 0);
  return { ...slide, offset: Math.min(slide.offset, last), marks, last };
}

/**
 * What the alternative does at each offset that it covers: "skips", "finds" or "fails", or in a
 * match that is no line "wraps".
 * @param {Shape} shape
 * @param {string} text
 * @param {ReturnType<typeof slideOf>} slide
 */
function landings(shape, text, { marks, offset, direction }) {
  /** @type {string[]} */
  const all = Array(text.length).fill("");
  [...marks].forEach((mark, i) => {
    all[offset + i] = mark === "." ? "skips" : mark === text[offset + i] ? "finds" : "fails";
  });
  const isFalse = !all.includes("fails") && !isLineAt(shape, direction, offset);
  return all.map((landing) => (isFalse && landing === "finds" ? "wraps" : landing));
}

/**
 * @param {State} state
 * @param {string[]} landed
 * @param {number} focus the cell that the tab key stops at
 */
function drawBoard({ shape, cells }, landed, focus) {
  const children = cells.flatMap((value, cell) => {
    const row = Math.floor(cell / shape.columns);
    const column = cell % shape.columns;
    const offset = row * stride(shape) + column;
    const attributes = {
      ...covering(offset),
      type: "button",
      id: `cell-${cell}`,
      "data-cell": cell,
      class: `cell player-${value} ${landed[offset]}`,
      tabindex: cell === focus ? 0 : -1,
      "aria-label": `Row ${row + 1}, column ${column + 1}: ${LETTERS[value] || "empty"}`,
    };
    const button = make("button", attributes, LETTERS[value]);
    if (column < shape.columns - 1) return [button];
    if (!shape.dashes || row === shape.rows - 1) return [button, make("span", {})];
    const ghost = { ...covering(offset + 1), class: `cell ghost ${landed[offset + 1]}` };
    return [button, make("span", ghost, "-")];
  });
  byId("board").style.setProperty("--columns", `${shape.columns + 1}`);
  byId("board").classList.toggle("crowded", shape.columns > 8);
  byId("board").replaceChildren(...children);
  byId("scrolls").hidden = byId("board").scrollWidth <= byId("board").clientWidth;
}

/**
 * @param {string} text
 * @param {string[]} landed
 * @param {string} under what to write under it, from its start
 */
function drawString(text, landed, under) {
  const characters = [...text].map((character, offset) =>
    make(
      "span",
      { ...covering(offset), class: `character player-${character} ${landed[offset]}` },
      make("small", {}, `${offset}`),
      make("b", {}, character),
      make("i", {}, under.charAt(offset).trim()),
    ),
  );
  byId("string").classList.toggle("crowded", text.length > 20);
  byId("string").classList.toggle("long", text.length > 400);
  byId("string").tabIndex = text.length > 400 ? 0 : -1;
  byId("string").replaceChildren(...characters);
  byId("string").scrollTop = characters[landed.findIndex(Boolean)]?.offsetTop ?? 0;
}

/**
 * @param {string} text
 * @param {ReturnType<typeof slideOf>} slide
 * @param {string[]} landed
 */
function describeStop(text, slide, landed) {
  const name = `${LETTERS[slide.player]}’s ${DIRECTIONS[slide.direction]}`;
  if (slide.marks.length > text.length) return `${name} is longer than the string.`;
  const start = `At offset ${slide.offset}, ${name}`;
  const stop = landed.indexOf("fails");
  const dash = landed.findIndex((landing, offset) => landing === "fails" && text[offset] === "-");
  if (landed.includes("wraps")) return `${start} matches, but the match is false: it wraps round the edge, and is no line.`;
  if (stop < 0) return `${start} matches.`;
  if (stop === dash) return `${start} is stopped by the dash at ${dash}: it has left the board.`;
  const never = dash < 0 ? "" : ` It never matches here, because of the dash at ${dash}.`;
  return `${start} is stopped by the ${text[stop]} at ${stop}.${never}`;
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

  const pieces = stencil(state.shape, player, direction).matchAll(/\.{5,}|./g);
  const parts = [...pieces].map(({ 0: piece, index }) => {
    const text = piece.length > 1 ? `.{${piece.length}}` : piece;
    return make("span", covering(start + index, piece.length), text);
  });
  const attributes = {
    type: "button",
    id: `alternative-${player}-${direction}`,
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
 * @param {State} state
 * @param {number} result
 * @param {boolean} showsFalseMatch
 */
function drawVerdict({ shape, cells }, result, showsFalseMatch) {
  const words = ["Unfinished", "A draw", "X has won", "O has won"][result + 1];
  const lines = result > 0 ? linesOf(shape) : [];
  const isFalse = result > 0 && !hasLine(lines, cells, result);
  let aside = `The result is ${result}.`;
  if (isFalse) aside = "A false win: the match wraps round the edge, and there is no such line.";
  else if (showsFalseMatch) aside += ` The match shown is false, though ${LETTERS[result]} has a real line.`;
  else if (result === 2 && hasLine(lines, cells, 1)) aside += " X has a line too, but O is tested first.";

  const verdict = byId("verdict");
  verdict.dataset.result = `${result}`;
  verdict.className = isFalse ? "false" : `player-${result}`;
  verdict.replaceChildren(make("b", {}, isFalse ? `“${words}”` : words), " ", make("span", {}, aside));
}

/** @param {Shape} shape */
function drawSize(shape) {
  for (const side of /** @type {const} */ (["rows", "columns", "k"])) inputById(side).value = `${shape[side]}`;
}

/**
 * @param {State} state
 * @param {number} focus
 */
function drawReference(state, focus) {
  const text = flatten(state.shape, state.cells);
  const result = judge(state.shape, state.cells);
  const slide = slideOf(state);
  const landed = landings(state.shape, text, slide);
  drawBoard(state, landed, focus);
  drawString(text, landed, " ".repeat(slide.offset) + slide.marks);
  drawTests(state, slide, result);
  drawVerdict(state, result, result > 0 && landed.includes("wraps"));
  drawBits(state, slide);
  byId("stop").textContent = describeStop(text, slide, landed);
  inputById("offset").max = `${slide.last}`;
  inputById("offset").value = `${slide.offset}`;
}

/**
 * Its match comes later, and is painted on to what is there so that no click is lost.
 * @param {State} state
 * @param {Own} own
 * @param {number} focus
 */
async function drawOwn(state, own, focus) {
  const text = flatten(state.shape, state.cells);
  const drawing = drawings;
  drawBoard(state, Array(text.length).fill(""), focus);
  drawString(text, Array(text.length).fill(""), "");
  drawVerdict(state, judge({ ...state.shape, dashes: true }, state.cells), false);
  for (const id of ["tests", "bit-rows", "bit-result"]) byId(id).replaceChildren();
  byId("own-pattern").textContent = own.pattern;
  byId("stop").textContent = "Matching…";

  const { landed, words } = await tryOwn(state, own);
  if (drawing !== drawings) return;
  byId("stop").textContent = words;
  for (const element of byId("lab").querySelectorAll("[data-from]")) {
    const landing = landed[Number(element.getAttribute("data-from"))];
    if (landing) element.classList.add(landing);
  }
}

/**
 * @param {State} state
 * @param {number} focus
 */
function render(state, focus) {
  const focused = document.activeElement?.id;
  drawings++;
  document.body.classList.toggle("shows-own", state.own !== null);
  if (state.own) drawOwn(state, state.own, focus);
  else drawReference(state, focus);
  inputById("dashes").checked = state.shape.dashes;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
