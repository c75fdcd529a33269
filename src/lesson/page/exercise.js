// The exercises: a pattern to mend or to write, and what the grader says of it.
/* global byId, flatten, grade, isSampled, loadAnswer, make, saveAnswer, writeLink */
"use strict";

/** @typedef {{task: string, start: string, shape: Shape, players: number[]}} Exercise */

const FOR_X = { shape: { rows: 3, columns: 3, k: 3, dashes: true }, players: [1] };

/** @type {Exercise[]} */
const EXERCISES = [
  { ...FOR_X, task: "This should find X’s lines. Count its dots.", start: "111|1...1...1|1....1...1|1..1..1" },
  { ...FOR_X, task: "This is meant as “row, column, diagonal”. What is missing?", start: "111|1..1..1|1....1....1" },
  { ...FOR_X, task: "And from this one?", start: "111|1...1...1|1....1....1" },
  {
    ...FOR_X,
    task: "This should find either player’s lines, but it lost something when it was copied.",
    start: "([12])(1|...1...|....1....|..1..)1",
    players: [1, 2],
  },
  {
    ...FOR_X,
    task: "Harder: find X’s lines in a string with no dashes. ^ matches only at the start.",
    start: "111|1..1..1|1...1...1|1.1.1",
    shape: { ...FOR_X.shape, dashes: false },
  },
  {
    ...FOR_X,
    task: "Finish X’s pattern for four in a line on a board of 5 rows and 6 columns.",
    start: "1111",
    shape: { rows: 5, columns: 6, k: 4, dashes: true },
  },
];

/** @type {[RegExp, string][]} Characters that no string has, so what asks for one never matches. */
const SLIPS = [
  [/\s$/, "It ends with a space, which it would have to match, and the string has none."],
  [/\s+\S/, "It has a space in it, which it would have to match, and the string has none."],
  [/…/, "It has the one character … (an ellipsis), which is not three dots."],
  [/^r?["'“‘].*["'”’]$/, "It has quotes round it, which it would have to match, and the string has none."],
];

/**
 * @param {Exercise} exercise
 * @param {string} pattern
 * @param {Awaited<ReturnType<typeof grade>>} report
 */
function describeReport({ shape, players }, pattern, { tried, wrong, example }) {
  const all = `${isSampled(shape) ? "a sample of " : ""}${tried.toLocaleString("en")} boards`;
  if (!example) return [make("b", {}, `✓ Right on all ${tried.toLocaleString("en")} boards${isSampled(shape) ? " of a sample" : ""}.`)];

  const { cells, matched } = example;
  const drawing = flatten({ ...shape, dashes: true }, cells).replace(/./g, (character) => {
    return character === "-" ? "\n" : ` ${".XO"[+character]}`;
  });
  const truths = players.length > 1 ? ["there is a line", "nobody has a line"] : ["X has a line", "X has no line"];
  const bare = pattern.replace(/^\s*\/(.*)\/[a-z]*[\s;]*$|\[.*?\]/gs, "$1");
  const hints = SLIPS.filter(([slip]) => slip.test(bare)).map(([, hint]) => ` ${hint}`);
  return [
    make("pre", { "aria-hidden": true }, drawing),
    make(
      "span",
      {},
      make("b", {}, `✗ Wrong on ${wrong.toLocaleString("en")} of ${all}.`),
      ...hints,
      ` It ${matched ? "matches" : "does not match"} `,
      make("a", { href: writeLink({ shape, cells, slide: null, own: { pattern, players } }) }, flatten(shape, cells)),
      `, but ${truths[+matched]}.`,
    ),
  ];
}

/**
 * @param {Exercise} exercise
 * @param {number} number
 */
function addExercise(exercise, number) {
  const id = `exercise-${number}`;
  const attributes = { id, value: exercise.start, spellcheck: false, autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
  const input = /** @type {HTMLInputElement} */ (make("input", attributes));
  const output = make("output", { for: id });
  const label = make("label", { for: id }, make("b", {}, `Exercise ${number}.`), ` ${exercise.task}`);
  const form = make("form", {}, label, input, make("button", {}, "Check"), output);
  let latest = 0;

  /** @type {(answer: Answer | null, ...said: (Node | string)[]) => void} Also drops any check under way. */
  const record = (answer, ...said) => {
    latest++;
    output.replaceChildren(...said);
    byId("unkept").hidden = saveAnswer(id, answer);
  };

  async function check() {
    const text = input.value;
    const attempt = ++latest;
    try {
      const report = await grade(text, exercise.shape, exercise.players);
      if (attempt === latest) record({ text, passed: !report.wrong }, ...describeReport(exercise, text, report));
    } catch (error) {
      if (attempt === latest) record({ text, passed: false }, `✗ ${/** @type {Error} */ (error).message}`);
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    output.replaceChildren("Checking…");
    check();
  });
  input.addEventListener("input", () => record({ text: input.value, passed: false }));
  byId("clear").addEventListener("click", () => {
    input.value = exercise.start;
    record(null);
  });
  byId("exercises").append(form);

  // A kept tick is earned again, in case the store is not as this page left it.
  const kept = loadAnswer(id);
  input.value = kept?.text ?? exercise.start;
  if (kept?.passed) {
    output.replaceChildren(make("b", {}, "✓ Right when it was last checked."));
    check();
  }
}

EXERCISES.forEach((exercise, index) => addExercise(exercise, index + 1));
