// Question 8: the chosen alternative, tried at every offset at once with shifts and ANDs.
/* global DIRECTIONS, LETTERS, byId, covering, flatten, isLineAt, make, offsetOf, stepOf, stride */
/* exported drawBits, slideBits */
"use strict";

/** Of a longer string, only some offsets are shown. */
const MOST_BITS = 48;

/**
 * The string's bits for one player, shifted once for each mark of a line, and the AND of them all.
 * Offset 0 is the lowest bit.
 * @param {string} text
 * @param {number} player
 * @param {number[]} shifts
 */
function shiftAndAnd(text, player, shifts) {
  const m = BigInt(`0b${[...text].map((character) => +(character === `${player}`)).reverse().join("")}`);
  const shifted = shifts.map((shift) => m >> BigInt(shift));
  return { shifted, and: shifted.reduce((a, b) => a & b) };
}

/**
 * @param {bigint} bits
 * @param {number} offset
 */
function bitAt(bits, offset) {
  return Number((bits >> BigInt(offset)) & 1n);
}

/**
 * The offsets to show. Of a long string they are each mark and the character after it, so that a
 * whole line is in sight at once.
 * @param {string} text
 * @param {number[]} marks the offsets of the alternative's marks
 */
function offsetsToShow(text, marks) {
  const all = [...Array(text.length).keys()];
  if (all.length <= MOST_BITS) return all;
  return all.filter((offset) => marks.includes(offset) || marks.includes(offset - 1));
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {number[]} shown
 * @param {(offset: number) => HTMLElement} bitFor
 */
function bitRow(name, attributes, shown, bitFor) {
  const bits = shown.flatMap((offset, i) => {
    const followsGap = i > 0 && shown[i - 1] !== offset - 1;
    return followsGap ? [make("i", {}, "…"), bitFor(offset)] : [bitFor(offset)];
  });
  return make("div", attributes, make("code", {}, name), make("div", {}, make("div", { class: "track" }, ...bits)));
}

/**
 * A small copy of the board, since on a phone the live one is far away.
 * @param {State} state
 * @param {number[]} found the offsets of the match's marks
 * @param {string} look
 */
function drawBitBoard({ shape, cells }, found, look) {
  byId("bit-board").style.setProperty("--columns", `${shape.columns}`);
  byId("bit-board").replaceChildren(...cells.map((value, cell) => {
    const offset = offsetOf(shape, cell);
    return make("span", { ...covering(offset), class: `player-${value} ${found.includes(offset) ? look : ""}` }, LETTERS[value]);
  }));
}

/**
 * @param {Shape} shape
 * @param {Slide} slide
 * @param {number[]} survivors
 * @param {number[]} found
 */
function describeBits(shape, { player, direction }, survivors, found) {
  const name = `${LETTERS[player]}’s ${DIRECTIONS[direction]}`;
  if (!survivors.length) return `No bit survives, so ${name} matches nowhere.`;
  const cells = found.map((offset) => `(${Math.floor(offset / stride(shape)) + 1}, ${(offset % stride(shape)) + 1})`);
  const count = survivors.length > 1 ? `${survivors.length} bits survive. One is` : "One bit survives,";
  const wraps = isLineAt(shape, direction, found[0]) ? "" : " It is false: with no dash to stop it, it wraps round the edge.";
  return `${count} at offset ${found[0]}, where ${name} matches. Its 1s came from offsets ${found.join(", ")}: ` +
    `by row and column, the cells ${cells.join(", ")}.${wraps}`;
}

/**
 * @param {State} state
 * @param {Slide} slide
 */
function drawBits(state, slide) {
  const { shape } = state;
  const text = flatten(shape, state.cells);
  const step = stepOf(shape, slide.direction);
  const shifts = Array.from({ length: shape.k }, (_, i) => i * step);
  const { shifted, and } = shiftAndAnd(text, slide.player, shifts);
  const survivors = [...text].flatMap((_, offset) => (bitAt(and, offset) ? [offset] : []));
  const start = survivors.includes(slide.offset) ? slide.offset : survivors[0];
  const found = survivors.length ? shifts.map((shift) => start + shift) : [];
  const look = isLineAt(shape, slide.direction, start) ? "finds" : "wraps";

  const shown = offsetsToShow(text, shifts.map((shift) => (start ?? slide.offset) + shift));
  /** @type {(source: number, content: string | number, isFound: boolean) => HTMLElement} */
  const bit = (source, content, isFound) => {
    const classes = `${content === 1 ? "one" : ""} ${text[source] === "-" ? "dash" : ""} ${isFound ? look : ""}`;
    return make("span", { ...covering(source), class: classes }, `${content}`);
  };
  byId("bit-rows").replaceChildren(
    bitRow("offset", { class: "ruler" }, shown, (offset) => make("span", {}, `${offset}`)),
    bitRow("string", { class: "bit-row text" }, shown, (offset) => bit(offset, text[offset], found.includes(offset))),
    ...shifts.map((shift, i) => bitRow(shift ? `m >> ${shift}` : "m", { class: "bit-row", "data-shift": shift }, shown,
      (offset) => bit(offset + shift, bitAt(shifted[i], offset), i ? offset === start : found.includes(offset)))),
    bitRow("AND", { class: "bit-row and" }, shown, (offset) => {
      const classes = `${bitAt(and, offset) ? "one" : ""} ${offset === start ? look : ""}`;
      return make("span", { ...covering(offset, (shape.k - 1) * step + 1, step), class: classes }, `${bitAt(and, offset)}`);
    }),
  );
  const rows = byId("bit-rows");
  const bitWidth = rows.querySelector(".track span")?.clientWidth ?? 0;
  rows.scrollLeft = bitWidth * (shown.indexOf(start) - 1); // to one bit before the match

  drawBitBoard(state, found, look);
  const part = shown.length < text.length ? ` Only ${shown.length} of the ${text.length} offsets are shown.` : "";
  byId("bit-result").textContent = describeBits(shape, slide, survivors, found) + part;
  for (const button of byId("bit-choices").querySelectorAll("button")) {
    const { player, direction } = button.dataset;
    button.setAttribute("aria-pressed", `${player === `${slide.player}` || direction === `${slide.direction}`}`);
  }
}

/** Shows each copy of the bits sliding into place, and then the AND. */
function slideBits() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const row of byId("bit-rows").querySelectorAll("[data-shift]")) {
    const shift = Math.min(Number(row.getAttribute("data-shift")), MOST_BITS);
    const transform = [`translateX(calc(${shift} * var(--bit)))`, "none"];
    row.querySelector(".track")?.animate({ transform }, { delay: 200, duration: 900, easing: "ease-in-out", fill: "backwards" });
  }
  byId("bit-rows").querySelector(".and .track")?.animate({ opacity: [0, 1] }, { delay: 1100, duration: 300, fill: "backwards" });
}
