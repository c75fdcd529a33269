// Keeps the URL in step with the page. Safari throws after 100 changes in 10 seconds (30 seconds in
// older versions), so after a burst the changes wait their turn.
/* exported forgetAddresses, setAddress */
"use strict";

const WINDOW_MS = 30000;
const BURST = 40;
const PAUSE_MS = 700;

/**
 * @typedef {object} Memo What the browser's history keeps with an address, unseen.
 * @property {number} exercise as in State
 * @property {Draft} draft as in typing.js, so that it outlives a reload
 */

/** @type {{link: string, memo: Memo, isNew: boolean}[]} */
let unwritten = [];
/** @type {number[]} */
let writeTimes = [];
let addressTimer = 0;

function writeAddresses() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  if (!unwritten.length) return;
  writeTimes = writeTimes.filter((time) => time > performance.now() - WINDOW_MS);
  try {
    while (unwritten.length) {
      const { link, memo, isNew } = unwritten[0];
      writeTimes.push(performance.now());
      history[isNew ? "pushState" : "replaceState"](memo, "", link);
      unwritten.shift();
    }
  } catch {
    // The browser has refused. What is left is tried again after the pause.
  }
  if (unwritten.length || writeTimes.length >= BURST) addressTimer = setTimeout(writeAddresses, PAUSE_MS);
}

/**
 * @param {string} link
 * @param {Memo} memo
 * @param {boolean} isNew whether to add an entry to the history. A new entry never waits, because
 *     Back may be pressed straight away.
 */
function setAddress(link, memo, isNew) {
  const last = unwritten.at(-1);
  if (last && !isNew) Object.assign(last, { link, memo });
  else unwritten.push({ link, memo, isNew });
  if (isNew || !addressTimer) writeAddresses();
}

/** For when the browser has gone elsewhere by itself. */
function forgetAddresses() {
  unwritten = [];
}
