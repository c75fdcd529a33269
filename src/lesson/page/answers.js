// All the exercises together: loading their answers, keeping tabs in step, clearing, and hiding the
// right patterns from someone who is at work.
/* global Exercise, TASKS, byId, loadAnswer */
/* exported exercises, hideRightPatterns, showUnsaved */
"use strict";

const exercises = TASKS.map((task, index) => new Exercise(task, index + 1));

/** @type {Map<Exercise, Answer>} What Undo would bring back. */
const cleared = new Map();

/**
 * Grades ticked answers again, because saved data may have been edited. They are graded one at a
 * time, for the sake of a slow processor.
 * @param {Exercise[]} some
 */
async function checkTicks(some) {
  for (const exercise of some) {
    if (exercise.answer?.passed) await exercise.check();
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
  checkTicks(changed);
}

function clearAnswers() {
  for (const exercise of exercises) {
    // After a second clearing, Undo gives the later answer, unless only the earlier one was right.
    const { answer } = exercise;
    if (answer && (answer.passed || !cleared.get(exercise)?.passed)) cleared.set(exercise, answer);
    exercise.setAnswer(null);
    exercise.save();
  }
  byId("undo-clear").hidden = cleared.size === 0;
  byId("cleared").textContent = cleared.size ? "Cleared. You can undo that until you reload or close this page." : "";
}

/** An answer that was typed after the clearing changes places with the old one, so neither is lost. */
function undoClear() {
  const restored = [...cleared];
  cleared.clear();
  for (const [exercise, answer] of restored) {
    if (exercise.answer && exercise.text !== answer.text) cleared.set(exercise, exercise.answer);
    exercise.setAnswer(answer);
    exercise.save();
  }
  checkTicks(restored.map(([exercise]) => exercise));

  const numbers = [...cleared.keys()].map((exercise) => exercise.number).join(" and ");
  const offer = numbers && ` That replaced other text in exercise ${numbers}. Press Undo again to have that instead.`;
  byId("cleared").textContent = `Your answers are back.${offer}`;
  byId("undo-clear").hidden = cleared.size === 0;
  if (cleared.size === 0) byId("clear").focus();
}

/** @param {boolean} isHidden */
function hideRightPatterns(isHidden) {
  document.body.classList.toggle("at-exercises", isHidden);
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
  byId("lab").focus({ preventScroll: true });
});
