// Pointing at anything lights whatever else stands for the same characters of the string. A tap and
// the keyboard's focus count as pointing.
/* global byId, nearest */
"use strict";

/**
 * The offsets that an element stands for: a range, or with data-step every so many of it.
 * @param {HTMLElement} element
 */
function offsetsOf({ dataset: { from = "", to = "", step = "1" } }) {
  return Array.from({ length: Math.ceil((+to - +from) / +step) }, (_, i) => +from + i * +step);
}

/** @param {HTMLElement | null} pointed null to put the lights out */
function light(pointed) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  if (!pointed) return;
  const offsets = new Set(offsetsOf(pointed));
  const places = ["#board", "#string", "#bit-board", ".bit-row:not(.and)"];
  if (!pointed.closest("#tests")) places.push(".sliding code");
  pointed.classList.add("lit");
  for (const other of document.querySelectorAll(`:is(${places}) [data-from]`)) {
    if (offsetsOf(/** @type {HTMLElement} */ (other)).some((offset) => offsets.has(offset))) other.classList.add("lit");
  }
}

/**
 * Makes a row of characters or bits one stop for the tab key, in which the arrow keys move the light.
 * @param {HTMLElement} group
 * @param {string} selector of the row's members
 */
function lightByKeys(group, selector) {
  const members = () => /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
  const first = () => members().find((member) => member.matches(".finds, .fails, .wraps, .missed")) ?? members()[0];

  group.addEventListener("focus", () => {
    if (group.matches(":focus-visible")) light(first());
  });
  group.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const all = members();
    const lit = all.findIndex((member) => member.classList.contains("lit"));
    const next = lit < 0 ? first() : (all[lit + step] ?? all[lit]);
    light(next);
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

for (const type of ["pointerover", "focus"]) {
  document.addEventListener(type, (event) => light(nearest(event, "[data-from]")), { capture: true });
}
document.addEventListener("click", (event) => {
  // The click may have had its target drawn again, so look for the new one.
  const clicked = nearest(event, "[data-from]");
  if (clicked) light(clicked.id ? byId(clicked.id) : clicked);
});
lightByKeys(byId("string"), ".character");
lightByKeys(byId("bit-rows"), ".and [data-from]");
