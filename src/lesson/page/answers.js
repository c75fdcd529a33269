// All the exercises together: loading their answers, keeping tabs in step, clearing, and hiding the
// right patterns from someone who is at work.
/* global Exercise, TASKS, byId, loadAnswer */
/* exported exercises, veilAnswers */
"use strict";

const exercises = TASKS.map((task, index) => new Exercise(task, index + 1));

/** @type {Map<Exercise, Answer>} What "Clear my answers" took away. */
const cleared = new Map();

/**
 * Ticks are earned again, in case the store is not as this page left it. They are checked one at a
 * time, for the sake of a slow processor.
 * @param {Exercise[]} some
 */
async function checkTicks(some) {
  for (const exercise of some) {
    if (exercise.answer?.passed) await exercise.check();
  }
}

/** Shows each saved answer that differs from the one on the screen. */
function loadAnswers() {
  const changed = [];
  for (const exercise of exercises) {
    const saved = loadAnswer(exercise.id);
    if (JSON.stringify(saved) === JSON.stringify(exercise.answer)) continue;
    exercise.show(saved);
    changed.push(exercise);
  }
  checkTicks(changed);
}

function clearAnswers() {
  for (const exercise of exercises) {
    if (exercise.answer) cleared.set(exercise, exercise.answer);
    exercise.show(null);
    exercise.save();
  }
  byId("undo-clear").hidden = cleared.size === 0;
  byId("cleared").textContent = cleared.size ? "Cleared. You can undo that until you reload or close this page." : "";
}

/** An answer that has been typed since the clearing stays. */
function undoClear() {
  const retyped = [];
  for (const [exercise, answer] of cleared) {
    if (exercise.text === exercise.task.start) {
      exercise.show(answer);
      exercise.save();
    } else {
      retyped.push(exercise.number);
    }
  }
  checkTicks([...cleared.keys()]);
  cleared.clear();
  const kept = retyped.length ? ` What you have typed since, in exercise ${retyped.join(" and ")}, was kept.` : "";
  byId("cleared").textContent = `Your answers are back.${kept}`;
  byId("undo-clear").hidden = true;
  byId("clear").focus();
}

/** @param {boolean} isVeiled */
function veilAnswers(isVeiled) {
  document.body.classList.toggle("at-exercises", isVeiled);
}

for (const exercise of exercises) {
  exercise.show(null);
  byId("exercises").append(exercise.form);
}
loadAnswers();

// Another tab may save while this one is open, or while the browser holds it for the Back button.
// But if this tab's own answers could not be saved, the screen has the only copy.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    if (byId("unkept").hidden) loadAnswers();
  });
}
byId("clear").addEventListener("click", clearAnswers);
byId("undo-clear").addEventListener("click", undoClear);

new IntersectionObserver((changes) => {
  for (const { isIntersecting } of changes) veilAnswers(isIntersecting);
}).observe(byId("exercises"));
byId("exercises").addEventListener("focusin", () => veilAnswers(true));
byId("unveil").addEventListener("click", () => {
  veilAnswers(false);
  byId("lab").focus({ preventScroll: true });
});
