// Grades a learner's pattern, and puts the result in words. Exercises and "Your pattern" share it.
/* global compile, gradeJob, hintFor, isSampled, make, runJob */
/* exported blame, describeFailure, describeGrade, grade */
"use strict";

/** Grading waits this long, so that it is not begun again for every key of a quick typist. */
const TYPING_PAUSE_MS = 120;

/**
 * Throws a SyntaxError if the pattern is invalid, and another error if it runs away.
 * @param {string} pattern
 * @param {Shape} shape
 * @param {number[]} players
 * @param {AbortSignal} [signal]
 */
async function grade(pattern, shape, players, signal) {
  const regex = compile(pattern);
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  return runJob(gradeJob, [regex, shape, players], signal);
}

/**
 * @param {string} pattern
 * @param {Shape} shape
 * @param {Grade} result
 */
function describeGrade(pattern, shape, { tried, wrong, isCutShort }) {
  const boards = `${tried.toLocaleString("en")} boards`;
  if (wrong === 0) {
    const sample = isSampled(shape) ? " of a sample" : "";
    return [make("b", { class: "right" }, `✓ Right on all ${boards}${sample}.`)];
  }
  const which = isCutShort ? "the first " : isSampled(shape) ? "a sample of " : "";
  const count = `✗ Wrong on ${wrong.toLocaleString("en")} of ${which}${boards}.`;
  return [make("b", { class: "wrong" }, count), isCutShort ? " It is too slow to try the rest." : "", hintFor(pattern)];
}

/**
 * A sentence to follow one about a false match.
 * @param {string} [culprit] as in Found
 */
function blame(culprit) {
  if (culprit === undefined) return [];
  if (culprit === "") return [" That match comes from an empty alternative, beside a | with nothing on one side."];
  return [" That match comes from ", make("code", {}, culprit), ", one of the alternatives."];
}

/**
 * @param {string} pattern
 * @param {unknown} error from `grade`
 */
function describeFailure(pattern, error) {
  const { message } = /** @type {Error} */ (error);
  return [make("span", { class: "wrong" }, `✗ ${message}`), hintFor(pattern)];
}
