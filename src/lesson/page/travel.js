// Getting about: links, the Back button, and the way from an exercise to the board and back.
/* global byId, drawSize, exercises, forgetAddresses, memo, nearest, readLink, reveal, setAddress, setDraft, setState, slideBits, state, hideRightPatterns, writeLink */
/* exported putOnBoard, scrollToBoard */
"use strict";

/** A large board scrolls in its own box. */
function scrollToMatch() {
  const board = byId("board");
  const box = board.getBoundingClientRect();
  const cell = board.querySelector(".finds, .wraps, .missed")?.getBoundingClientRect();
  if (cell) board.scrollBy(cell.left - box.left - box.width / 3, cell.top - box.top - box.height / 3);
}

/**
 * Brings the board into sight, with as much as fits of what is said about it.
 * @param {Promise<void>} matchShown from `update`
 */
function scrollToBoard(matchShown) {
  reveal("board", "own", "verdict", "string", "stop", "tests");
  matchShown.then(scrollToMatch);
}

/**
 * @param {string} fragment
 * @param {number} exercise the exercise that its pattern came from, or 0
 */
function openLink(fragment, exercise) {
  const { state: linked, remark } = readLink(fragment);
  if (linked.own && !exercise) setDraft(linked.own);
  const matchShown = setState({ ...linked, exercise });
  drawSize();
  byId("remark-text").textContent = remark;
  byId("remark").hidden = remark === "";
  return matchShown;
}

/**
 * Shows an exercise's answer on a board. "Back to exercise" gets the focus, and the browser's Back
 * button leads to the exercise too.
 * @param {number} exercise
 * @param {string} link
 */
function putOnBoard(exercise, link) {
  setAddress(writeLink(state), { ...memo(), returnTo: exercise }, false);
  setAddress(link, { ...memo(), exercise }, true);
  scrollToBoard(openLink(link, exercise));
  byId("to-exercise").focus({ preventScroll: true });
}

/** @param {number} exercise */
function returnToExercise(exercise) {
  const { field, form } = exercises[exercise - 1];
  field.focus({ preventScroll: true });
  reveal(form.id);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = nearest(event, "a[href^='#board']");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const link = anchor.getAttribute("href") ?? "";
  if (anchor.dataset.exercise) {
    putOnBoard(+anchor.dataset.exercise, link);
    return;
  }
  setAddress(link, { ...memo(), exercise: 0 }, true);
  const matchShown = openLink(link, 0);
  hideRightPatterns(false);
  if (anchor.closest("#bit-examples")) {
    reveal("bit-rows", "bit-result", "bits", "bit-examples");
    slideBits();
  } else {
    byId("lab").focus({ preventScroll: true });
    scrollToBoard(matchShown);
  }
}

function openAddress() {
  openLink(location.hash, history.state?.exercise ?? 0).then(scrollToMatch);
}

document.addEventListener("click", followLink);
byId("remark-close").addEventListener("click", () => (byId("remark").hidden = true));
byId("to-exercise").addEventListener("click", () => returnToExercise(state.exercise));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && state.exercise) returnToExercise(state.exercise);
});
addEventListener("popstate", () => {
  forgetAddresses();
  openAddress();
  setAddress(location.hash, { ...history.state, ...memo() }, false); // the draft may be newer than this entry
  if (state.exercise) byId("lab").focus({ preventScroll: true });
  // The browser first puts back the old scroll position, which is wrong if the page's height has changed.
  const exercise = history.state?.returnTo;
  if (exercise) requestAnimationFrame(() => returnToExercise(exercise));
});
openAddress();
