// Runs a learner's pattern in a worker, which can be stopped if the pattern runs away.
/* exported withMatcher */
"use strict";

const PATTERN_LIMIT = 16384;
const BUDGET_MS = 2000;

/** @typedef {{from: number, to: number} | null} Match */
/** @typedef {(texts: string[]) => Promise<Match[]>} Matcher */

function matchInWorker() {
  onmessage = ({ data: { regex, texts } }) => {
    postMessage(texts.map((/** @type {string} */ text) => {
      regex.lastIndex = 0; // with the flag g or y it remembers its place
      const match = regex.exec(text);
      return match && { from: match.index, to: match.index + match[0].length };
    }));
  };
}

/**
 * Lends `use` a function that matches the pattern. Throws if it does not compile or runs away.
 * @template T
 * @param {string} text the pattern, which may be written /.../g;
 * @param {(match: Matcher) => Promise<T>} use
 */
async function withMatcher(text, use) {
  const [, body = text, flags = ""] = /^\s*\/(.*)\/([a-z]*)[\s;]*$/s.exec(text) ?? [];
  if (body.length > PATTERN_LIMIT) throw new Error("It is longer than the limit of 16 KiB.");
  const regex = new RegExp(body, flags);
  const source = URL.createObjectURL(new Blob([`(${matchInWorker})()`], { type: "text/javascript" }));
  const worker = new Worker(source);
  let timer = 0;
  try {
    return await use((texts) => new Promise((resolve, reject) => {
      clearTimeout(timer);
      timer = setTimeout(reject, BUDGET_MS, new Error("It ran away and was stopped, so it has no answer. Look for repeats within repeats."));
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`It has no answer: ${event.message}`));
      };
      worker.postMessage({ regex, texts });
    }));
  } finally {
    clearTimeout(timer);
    worker.terminate();
    URL.revokeObjectURL(source);
  }
}
