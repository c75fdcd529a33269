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
  const isFirstClick = event.detail <= 1;
  if (isFirstClick) aim = control && { control, place: control.getBoundingClientRect() };
  if (isFirstClick || !aim) return;

  const first = document.getElementById(aim.control.id) ?? aim.control; // it may have been drawn again
  const { x, y } = first.getBoundingClientRect();
  const hasMoved = x !== aim.place.x || y !== aim.place.y;
  if (hasMoved && control !== first) {
    event.preventDefault();
    event.stopPropagation();
  }
}

document.addEventListener("mousedown", dropStrayClick, { capture: true });
document.addEventListener("click", dropStrayClick, { capture: true });

// A browser may leave the keyboard's focus partly out of sight. To scroll under a mouse's button would turn
// a click in a field into a drag.
document.addEventListener("focusin", () => {
  document.querySelector(":focus-visible:not(:hover)")?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
