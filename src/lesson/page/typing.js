// The field "Your pattern", and the controls round it.
/* global PLAYERS, byId, exercises, fillField, inputById, makeField, playerName, showBoard, state, update, veilAnswers */
/* exported drawOwnField, showWrongBoard */
"use strict";

/** @type {Own} The last pattern that was no exercise's answer. It stays in the field when it is put away. */
let draft = { pattern: "", players: [1] };

const ownField = makeField(byId("own-field"), "own-pattern", (text) => {
  if (state.exercise) exercises[state.exercise - 1].edit(text); // which comes back here through `update`
  else showOwn();
});
ownField.placeholder = "Type one to see what it matches";

/** Puts what the field holds on the board. An empty field brings the right patterns back. */
function showOwn() {
  const own = { pattern: ownField.value, players: PLAYERS.get(inputById("own-player").value) ?? [] };
  if (!state.exercise) draft = own;
  update({ own: own.pattern || state.exercise ? own : null });
}

/** @param {State} state */
function drawOwnField({ own, exercise }) {
  if (own && !exercise) draft = own;
  const { pattern, players } = own ?? draft;
  fillField(ownField, pattern);
  inputById("own-player").value = playerName(players);
  byId("show-own").hidden = own !== null || pattern === "";
  byId("to-exercise").hidden = !exercise;
  byId("to-exercise").textContent = `Back to exercise ${exercise}`;
}

/** @param {number[]} cells */
function showWrongBoard(cells) {
  const isUndoable = !state.exercise; // from an exercise's answer, Back leads to the exercise
  showBoard(update({ cells }, isUndoable));
}

byId("own-player").addEventListener("change", showOwn);
byId("show-own").addEventListener("click", () => {
  showOwn();
  ownField.focus();
});
for (const button of document.querySelectorAll(".leave-own")) {
  button.addEventListener("click", () => {
    const drawn = update({ own: null, exercise: 0 }, true);
    veilAnswers(false);
    if (button.closest("#lab")) {
      byId("lab").focus({ preventScroll: true });
      showBoard(drawn);
    } else {
      byId("bit-rows").focus();
    }
  });
}
