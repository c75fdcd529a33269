// Runs a job from jobs.js in a worker, so that a pattern that runs away can be stopped and the page
// never waits for it.
/* global WAYS, boardsToTry, eraseWhile, firstMatch, flatten, gradeJob, hasLine, isLineAt, isSampled, linesOf, makePicker, matchJob, offsetOf, rank, stride */
/* exported runJob */
"use strict";

// Time is counted in ticks of a timer, and not read from a clock. While the page is busy or the
// machine is asleep there are no ticks, so the pattern is not blamed for that time.
const TICK_MS = 100;
const TICKS_FOR_MATCHING = 20;

// A page that is opened from disk cannot give a worker its files. So the worker's script is put
// together from the text of these functions. A job may call only what is listed here.
const WORKER_SCRIPT = [
  `const WAYS = ${JSON.stringify(WAYS)};`,
  stride, flatten, offsetOf, isLineAt, linesOf, hasLine,
  isSampled, makePicker, boardsToTry,
  firstMatch, eraseWhile, rank, matchJob, gradeJob,
  `onmessage = ({ data: { name, inputs } }) => {
    for (const value of self[name](...inputs)) postMessage({ value });
    postMessage({ isDone: true });
  };`,
].join("\n");
const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/**
 * Gives the last answer that the job yields in time. Throws if there is none, or if `signal` aborts.
 * @template {unknown[]} Inputs
 * @template Result
 * @param {(...inputs: Inputs) => Generator<Result | null>} job
 * @param {Inputs} inputs
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result>}
 */
async function runJob(job, inputs, signal) {
  signal?.throwIfAborted();
  const worker = new Worker(WORKER_URL);
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      /** @type {Result | null} */
      let answer = null;
      let isMatching = false;
      let ticksLeft = TICKS_FOR_MATCHING;

      /** @param {string} whyNoAnswer */
      const finish = (whyNoAnswer) => {
        if (answer) resolve(answer);
        else reject(new Error(whyNoAnswer));
      };
      timer = setInterval(() => {
        // A processor that is slow to get ready will be slow to match, so it gets that time again.
        ticksLeft += isMatching ? -1 : 1;
        if (ticksLeft === 0) finish("It ran away and was stopped. Look for repeats within repeats.");
      }, TICK_MS);
      worker.onmessage = ({ data }) => {
        isMatching = true;
        if (data.isDone) finish("The page could not run it.");
        else answer = data.value;
      };
      worker.onerror = (event) => {
        event.preventDefault();
        finish(`The browser could not run it. ${event.message ?? ""}`);
      };
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.postMessage({ name: job.name, inputs });
    });
  } finally {
    clearInterval(timer);
    worker.terminate();
  }
}
