// Getting about: links, the Back button, and the way from an exercise to the board and back.
/* global byId, draft: writable, exercises, forgetAddresses, hideRightPatterns, nearest, ownState, readLink, reveal, setAddress, setState, showRemark, slideBits, state, update, writeLink */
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
  const chosen = [...document.querySelectorAll(".alternative[aria-pressed='true']")].map(({ id }) => id);
  if (state.own) reveal("board", "string", "stop", "own");
  else reveal("board", "string", ...chosen, "tests", "slider");
  matchShown.then(scrollToMatch);
}

/**
 * Shows an exercise's answer on a board.
 * @param {Exercise} exercise
 * @param {number[]} cells
 */
function putOnBoard({ number, task, own }, cells) {
  scrollToBoard(update({ shape: task.shape, cells, slide: null, own, exercise: number }, true));
  byId("to-exercise").focus({ preventScroll: true });
}

/** The browser goes back a moment later, and a second press in that moment must not go further. */
let isGoingBack = false;

/** The button and Esc only press the browser's Back, so the three cannot differ. */
function backToExercise() {
  if (!state.exercise || isGoingBack) return;
  isGoingBack = true;
  history.back();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = nearest(event, "a[href^='#board']");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (event.detail > 1) return; // a double click is one step for Back
  const linked = readLink(anchor.getAttribute("href") ?? "").state;
  const exercise = exercises.find(({ form }) => form.contains(anchor));
  if (exercise) {
    putOnBoard(exercise, linked.cells);
    return;
  }
  const matchShown = update(linked, true);
  hideRightPatterns(false);
  if (anchor.closest("#bit-examples")) {
    reveal("bit-rows", "bit-result", "bits", "bit-examples");
    slideBits();
  } else {
    scrollToBoard(matchShown); // the focus stays on the link, so that Tab leads to the next one
  }
}

/**
 * Only a new link's pattern is read from the address. In an entry that the page made, that copy may be
 * old, so the text comes from the exercise or the draft.
 */
function openAddress() {
  const isAnchor = document.getElementById(location.hash.slice(1))?.closest("article"); // such as #question-5
  const { state: linked, remark } = readLink(isAnchor ? writeLink(ownState) : location.hash);
  /** @type {Memo | null} */
  const memo = history.state;
  if (!memo && linked.own) draft = { ...linked.own, id: Date.now() };
  if (memo?.draft && memo.draft.id !== draft.id) draft = memo.draft;

  const exercise = memo?.exercise ?? 0;
  const own = linked.own && (exercises[exercise - 1]?.own ?? (draft.pattern ? draft : null));
  const matchShown = setState({ ...linked, own, exercise });
  setAddress(memo && own ? writeLink(state) : location.href, { exercise, draft }, false);
  showRemark(remark);
  return matchShown;
}

function followHistory() {
  // An address that was typed has no memo yet. Any other way out of an exercise's board is Back.
  const returnTo = history.state ? exercises[state.exercise - 1] : undefined;
  isGoingBack = false;
  forgetAddresses();
  if (returnTo) hideRightPatterns(true);
  const matchShown = openAddress();
  // The browser first puts back the old scroll position, which is wrong if the page's height has changed.
  requestAnimationFrame(() => {
    if (state.exercise) scrollToBoard(matchShown);
    else matchShown.then(scrollToMatch);
    returnTo?.takeFocus();
  });
}

document.addEventListener("click", followLink);
byId("remark-close").addEventListener("click", () => showRemark());
byId("to-exercise").addEventListener("click", backToExercise);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") backToExercise();
});
addEventListener("popstate", followHistory);
openAddress().then(scrollToMatch);
