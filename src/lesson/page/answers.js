// All the exercises together: loading their answers, keeping tabs in step, clearing, and hiding the
// right patterns from someone who is at work.
/* global Exercise, TASKS, byId, loadAnswer, setState, state */
/* exported exercises, hideRightPatterns, showUnsaved */
"use strict";

const exercises = TASKS.map((task, index) => new Exercise(task, index + 1));

/** @type {{exercise: Exercise, answers: Answer[]}[]} What Undo would bring back. The last comes first. */
const cleared = exercises.map((exercise) => ({ exercise, answers: [] }));

/**
 * Grades marked answers again: a cross needs its board, and saved data may have been edited. They are
 * graded one at a time, for the sake of a slow processor.
 * @param {Exercise[]} some
 */
async function checkMarks(some) {
  for (const exercise of some) {
    if (exercise.answer?.passed || exercise.answer?.failed) await exercise.check();
  }
}

function showUnsaved() {
  byId("unkept").hidden = exercises.every((exercise) => exercise.isSaved);
}

/** Shows each saved answer that differs from the one on the screen, unless that one could not be saved. */
function loadAnswers() {
  const changed = [];
  for (const exercise of exercises) {
    const saved = loadAnswer(exercise.id);
    if (!exercise.isSaved || JSON.stringify(saved) === JSON.stringify(exercise.answer)) continue;
    exercise.setAnswer(saved);
    changed.push(exercise);
  }
  checkMarks(changed);
}

/** The numbers of the exercises that have something for Undo to bring back. */
function undoable() {
  return cleared.filter(({ answers }) => answers.length > 0).map(({ exercise }) => exercise.number);
}

function clearAnswers() {
  for (const { exercise, answers } of cleared) {
    // A cross on the starting pattern is not worth burying an earlier answer under.
    if (exercise.answer && (exercise.isChanged || !answers.length)) answers.push(exercise.answer);
    exercise.setAnswer(null);
    exercise.save();
  }
  const canUndo = undoable().length > 0;
  byId("undo-clear").hidden = !canUndo;
  byId("cleared").textContent = canUndo ? "Cleared. You can undo that until you reload or close this page." : "";
}

/** An answer that was typed after the clearing waits for a later Undo, so nothing is lost. */
function undoClear() {
  const restored = [];
  for (const { exercise, answers } of cleared) {
    const answer = answers.pop();
    if (!answer || (answer.text === exercise.task.start && exercise.isChanged)) continue;
    if (exercise.answer && exercise.isChanged && exercise.text !== answer.text) answers.unshift(exercise.answer);
    exercise.setAnswer(answer);
    exercise.save();
    restored.push(exercise);
  }
  checkMarks(restored);

  const numbers = undoable().join(" and ");
  const offer = numbers && ` You also gave another answer to exercise ${numbers}. Press Undo again to see it.`;
  byId("cleared").textContent = `Your answers are back.${offer}`;
  byId("undo-clear").hidden = numbers === "";
  if (numbers === "") byId("cleared").focus(); // not the Clear button, which a second Enter would press
}

/** @param {boolean} isHidden */
function hideRightPatterns(isHidden) {
  if (document.body.classList.contains("at-exercises") === isHidden) return;
  document.body.classList.toggle("at-exercises");
  if (!state.own) setState(state);
}

for (const exercise of exercises) {
  exercise.setAnswer(null);
  byId("exercises").append(exercise.form);
}
loadAnswers();

// Another tab may save while this one is open, or while the browser holds it for the Back button.
addEventListener("storage", loadAnswers);
addEventListener("pageshow", loadAnswers);
byId("clear").addEventListener("click", clearAnswers);
byId("undo-clear").addEventListener("click", undoClear);

new IntersectionObserver((changes) => {
  for (const { isIntersecting } of changes) hideRightPatterns(isIntersecting);
}).observe(byId("exercises"));
byId("exercises").addEventListener("focusin", () => hideRightPatterns(true));
byId("unveil").addEventListener("click", () => {
  hideRightPatterns(false);
  byId("string").focus({ preventScroll: true });
});
