// Runs a job from jobs.js in a worker, so that a pattern that runs away can be stopped and the page
// never waits for it.
/* global WAYS, alternativesOf, boardsToTry, culpritOf, eraseWhile, firstMatch, flatten, gradeJob, hasLine, isLineAt, isSampled, linesOf, makePicker, matchJob, offsetOf, rank, stride */
/* exported Latest, runJob */
"use strict";

// Time is counted in beats of a timer, and not read from a clock. While the page is busy or the
// machine is asleep there are no beats, so the pattern is not blamed for that time.
const BEAT_MS = 100;
const BEATS_OF_PATIENCE = 20;
const RAN_AWAY = "It ran away: it took too long, and was stopped. The usual cause is .* or a repeat inside a repeat.";

// A page that is opened from disk cannot give a worker its files. So the worker's script is put
// together from the text of these functions. A job may call only what is listed here.
const WORKER_SCRIPT = [
  `const WAYS = ${JSON.stringify(WAYS)};`,
  stride, flatten, offsetOf, isLineAt, linesOf, hasLine,
  isSampled, makePicker, boardsToTry,
  alternativesOf, culpritOf,
  firstMatch, eraseWhile, rank, matchJob, gradeJob,
  `onmessage = ({ data: { name, inputs } }) => {
    for (const value of self[name](...inputs)) postMessage({ value });
    postMessage({ isDone: true });
  };`,
].join("\n");
const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/**
 * Gives the last result that the job yields. The job is stopped if it takes too long between two
 * yields, or ten times as long in all. Throws if there is then no result, or if `signal` aborts.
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
      let result = null;
      let isMatching = false;
      let patience = BEATS_OF_PATIENCE;
      let beatsSinceYield = 0;
      let beatsInAll = 0;

      /** @param {string} whyNoResult */
      const finish = (whyNoResult) => {
        if (result) resolve(result);
        else reject(new Error(whyNoResult));
      };
      timer = setInterval(() => {
        if (!isMatching) {
          patience++; // a processor that is slow to make the boards gets longer to match
          return;
        }
        beatsSinceYield++;
        beatsInAll++;
        if (beatsSinceYield >= patience || beatsInAll >= 10 * patience) finish(RAN_AWAY);
      }, BEAT_MS);
      worker.onmessage = ({ data }) => {
        isMatching = true;
        beatsSinceYield = 0;
        if (data.isDone) finish("The page could not run it.");
        else result = data.value;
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

/** Work of which only the latest is wanted, such as grading a field that is being typed in. */
class Latest {
  controller = new AbortController();

  /** Cancels the work before, and gives the signal for the next. */
  restart() {
    this.controller.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }
}
