// Keeps the learner's answers. Storage may be refused or hold anything, and then nothing is kept.
/* exported loadAnswer, saveAnswer */
"use strict";

/** @typedef {{text: string, passed: boolean, failed?: true}} Answer With neither mark, it has not been checked. */

/** @param {string} id */
function keyFor(id) {
  return `ttt-lesson:v1:${id}`;
}

/**
 * @param {string} id
 * @returns {Answer | null}
 */
function loadAnswer(id) {
  try {
    const { text, passed, failed } = JSON.parse(localStorage.getItem(keyFor(id)) ?? "");
    return typeof text === "string" ? { text, passed: passed === true, failed: failed === true || undefined } : null;
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser let it.
 * @param {string} id
 * @param {Answer | null} answer null to forget it
 */
function saveAnswer(id, answer) {
  try {
    if (answer) localStorage.setItem(keyFor(id), JSON.stringify(answer));
    else localStorage.removeItem(keyFor(id));
    return true;
  } catch {
    return false;
  }
}
