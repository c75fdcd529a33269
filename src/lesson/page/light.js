// Pointing at anything lights whatever else stands for the same characters of the string.
/* global nearest */
"use strict";

/**
 * The offsets that an element stands for: a range, or with data-step every so many of it.
 * @param {HTMLElement} element
 */
function offsetsOf({ dataset: { from = "", to = "", step = "1" } }) {
  return Array.from({ length: Math.ceil((+to - +from) / +step) }, (_, i) => +from + i * +step);
}

function putOutLights() {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
}

/** @param {Event} event */
function light(event) {
  putOutLights();
  const pointed = nearest(event, "[data-from]");
  if (!pointed) return;
  const offsets = new Set(offsetsOf(pointed));
  const places = ["#board", "#string", "#bit-board", ".bit-row:not(.and)"];
  if (!pointed.closest("#tests")) places.push(".sliding");
  pointed.classList.add("lit");
  for (const other of document.querySelectorAll(`:is(${places}) [data-from]`)) {
    if (offsetsOf(/** @type {HTMLElement} */ (other)).some((offset) => offsets.has(offset))) other.classList.add("lit");
  }
}

for (const type of ["pointerover", "focusin"]) document.addEventListener(type, light);
for (const type of ["pointerout", "focusout"]) document.addEventListener(type, putOutLights);
