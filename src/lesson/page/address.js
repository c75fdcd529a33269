// Keeps the URL in step with the page. Safari throws after 100 changes in 10 seconds, or in older
// versions 30, so after a burst the changes wait their turn.
/* exported forgetAddresses, setAddress */
"use strict";

const WINDOW_MS = 30000;
const BURST = 40;
const PAUSE_MS = 700;

/** @type {{link: string, isNew: boolean}[]} */
let unwritten = [];
/** @type {number[]} */
let writeTimes = [];
let addressTimer = 0;

function writeAddresses() {
  addressTimer = 0;
  while (unwritten.length && !addressTimer) {
    const { link, isNew } = unwritten[0];
    writeTimes = [...writeTimes.filter((time) => time > performance.now() - WINDOW_MS), performance.now()];
    let isRefused = false;
    try {
      history[isNew ? "pushState" : "replaceState"](null, "", link);
      unwritten.shift();
    } catch {
      isRefused = true;
    }
    if (isRefused || writeTimes.length >= BURST) addressTimer = setTimeout(writeAddresses, PAUSE_MS);
  }
}

/**
 * @param {string} link
 * @param {boolean} isNew whether Back should return to the address before it
 */
function setAddress(link, isNew) {
  const last = unwritten.at(-1);
  if (last && !isNew) last.link = link;
  else unwritten.push({ link, isNew });
  if (!addressTimer) writeAddresses();
}

/** For when the browser has gone elsewhere by itself. */
function forgetAddresses() {
  unwritten = [];
}
