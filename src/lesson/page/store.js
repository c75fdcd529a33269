// Keeps the learner's answers. Storage may be refused or hold anything, and then nothing is kept.
/* exported loadAnswer, saveAnswer */
"use strict";

/** @typedef {{text: string, passed: boolean}} Answer */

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
    const { text, passed } = JSON.parse(localStorage.getItem(keyFor(id)) ?? "");
    return typeof text === "string" ? { text, passed: passed === true } : null;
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
