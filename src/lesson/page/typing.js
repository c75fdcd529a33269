// The field under the board, and the controls round it. It holds the learner's own pattern or, while
// `state.exercise` is set, that exercise's answer.
/* global Field, PLAYERS, byId, exercises, inputById, ownState, playerName, reveal, scrollToBoard, state, update */
/* exported draft, drawOwnField */
"use strict";

/**
 * The learner's own pattern, outside any exercise. It stays in the field when it is put away. Typing
 * and Back keep it one text. Only a link with a pattern starts another draft, with a new `id`.
 * @typedef {Own & {id: number}} Draft
 * @type {Draft}
 */
let draft = history.state?.draft ?? { pattern: "", players: [1], id: 0 };

const ownField = new Field(byId("own-field"), { id: "own-pattern", placeholder: "Type one to see what it matches" }, (text) => {
  if (state.exercise) exercises[state.exercise - 1].edit(text);
  else useTypedPattern();
  reveal("own", "board", "string", "stop");
});

/** Puts what the field holds on the board. An empty field brings the right patterns back. */
function useTypedPattern() {
  draft = { ...draft, pattern: ownField.input.value, players: PLAYERS.get(inputById("own-player").value) ?? [] };
  update({ own: draft.pattern ? draft : null });
}

/** @param {State} state */
function drawOwnField({ own, exercise }) {
  const { pattern, players } = own ?? draft;
  ownField.fill(pattern);
  inputById("own-player").value = playerName(players);
  for (const id of ["own-player", "dashes", "size"]) inputById(id).disabled = exercise > 0;
  byId("own-label").textContent = exercise ? "Your answer" : "Your pattern";
  byId("show-own").hidden = own !== null || pattern === "";
  byId("leave-own").hidden = own === null || exercise > 0;
  byId("to-exercise").hidden = !exercise;
  byId("to-exercise").textContent = `Back to exercise ${exercise}`;
}

byId("own-player").addEventListener("change", useTypedPattern);
byId("show-own").addEventListener("click", () => {
  useTypedPattern();
  ownField.input.focus();
});
byId("leave-own").addEventListener("click", () => {
  const matchShown = update({ own: null }, true);
  byId("string").focus({ preventScroll: true });
  scrollToBoard(matchShown);
});
byId("leave-bits").addEventListener("click", () => {
  update({ ...ownState, own: null }, true);
  byId("bit-rows").focus();
});
