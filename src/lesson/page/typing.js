// The field "Your pattern", and the controls round it.
/* global PLAYERS, byId, exercises, fillField, hideRightPatterns, inputById, makeField, playerName, reveal, scrollToBoard, state, update */
/* exported draft, drawOwnField, setDraft, showWrongBoard */
"use strict";

/** @type {Own} The learner's own pattern, outside any exercise. It stays in the field when it is put away. */
let draft = history.state?.draft ?? { pattern: "", players: [1] };

const ownField = makeField(byId("own-field"), "own-pattern", (text) => {
  const exercise = exercises.find(({ isOnBoard }) => isOnBoard);
  if (exercise) exercise.edit(text); // saves it, and puts it on the board
  else useTypedPattern();
  reveal("own", "board", "string", "stop");
});
ownField.placeholder = "Type one to see what it matches";

/** @param {Own} own */
function setDraft(own) {
  draft = own;
}

/** @returns {Own} */
function readOwnField() {
  return { pattern: ownField.value, players: PLAYERS.get(inputById("own-player").value) ?? [] };
}

/** Puts what the field holds on the board, as the learner's own. An empty field brings the right patterns back. */
function useTypedPattern() {
  setDraft(readOwnField());
  update(draft.pattern ? { own: draft } : { own: null, exercise: 0 });
}

/** @param {State} state */
function drawOwnField({ own, exercise }) {
  const { pattern, players } = own ?? draft;
  fillField(ownField, pattern);
  inputById("own-player").value = playerName(players);
  const isAnswer = exercises.some(({ isOnBoard }) => isOnBoard);
  byId("own-label").textContent = isAnswer ? "Your answer" : "Your pattern";
  byId("parted").hidden = isAnswer || !exercise;
  byId("parted").textContent = `What you type here will not change exercise ${exercise}.`;
  byId("show-own").hidden = own !== null || pattern === "";
  byId("to-exercise").hidden = !exercise;
  byId("to-exercise").textContent = `Back to exercise ${exercise}`;
}

/** @param {number[]} cells */
function showWrongBoard(cells) {
  const isUndoable = !state.exercise; // from an exercise's answer, Back leads to the exercise
  scrollToBoard(update({ cells }, isUndoable));
}

byId("own-player").addEventListener("change", () => {
  if (state.exercise) update({ own: readOwnField() });
  else useTypedPattern();
});
byId("show-own").addEventListener("click", () => {
  useTypedPattern();
  ownField.focus();
});
for (const button of document.querySelectorAll(".leave-own")) {
  button.addEventListener("click", () => {
    const matchShown = update({ own: null, exercise: 0 }, true);
    hideRightPatterns(false);
    if (button.closest("#lab")) {
      byId("lab").focus({ preventScroll: true });
      scrollToBoard(matchShown);
    } else {
      byId("bit-rows").focus();
    }
  });
}
