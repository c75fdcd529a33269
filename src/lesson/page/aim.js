// Keeps the pointer and the keyboard on the control that the learner meant, when the page moves.
/* global nearest */
"use strict";

/** @type {{control: HTMLElement, place: DOMRect} | null} What the latest first click was on. */
let aim = null;

/**
 * A click may scroll the page, or put one button in another's place. The second half of a double click
 * would then press something else, so it is dropped.
 * @param {MouseEvent} event
 */
function dropStrayClick(event) {
  const control = nearest(event, "a, button, label, summary, input, select, textarea");
  if (event.detail <= 1) aim = control && { control, place: control.getBoundingClientRect() };
  if (!aim || event.detail <= 1) return;
  const { left, right, top, bottom } = aim.place;
  const isInSamePlace = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  const isSameControl = control === aim.control || (control?.id && control.id === aim.control.id); // or redrawn
  if (isInSamePlace && !isSameControl) {
    event.preventDefault();
    event.stopPropagation();
  }
}

document.addEventListener("mousedown", dropStrayClick, { capture: true });
document.addEventListener("click", dropStrayClick, { capture: true });

// A browser may leave the keyboard's focus partly out of sight.
document.addEventListener("focusin", () => {
  document.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
