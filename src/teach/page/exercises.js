// The exercises: a pattern to mend or to write, and what the grader says of it.
/* global byId, flatten, grade, make, writeLink */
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

/**
 * @param {Exercise} exercise
 * @param {Awaited<ReturnType<typeof grade>>} report
 */
function describeReport({ shape, players }, { tried, wrong }) {
  const all = `${tried.toLocaleString("en")} boards`;
  if (!wrong.length) return [make("b", {}, `✓ Right on all ${all} that were tried.`)];

  const { cells, matched } = wrong[0];
  const drawing = flatten({ ...shape, dashes: true }, cells).replace(/./g, (character) => {
    return character === "-" ? "\n" : ` ${".XO"[+character]}`;
  });
  const truths = players.length > 1 ? ["there is a line", "nobody has a line"] : ["X has a line", "X has no line"];
  return [
    make("pre", { "aria-hidden": true }, drawing),
    make(
      "span",
      {},
      make("b", {}, `✗ Wrong on ${wrong.length.toLocaleString("en")} of ${all}.`),
      ` It ${matched ? "matches" : "does not match"} `,
      make("a", { href: writeLink({ shape, cells, slide: null }) }, flatten(shape, cells)),
      `, but ${truths[+matched]}.`,
    ),
  ];
}

EXERCISES.forEach((exercise, index) => {
  const id = `exercise-${index + 1}`;
  const attributes = { id, value: exercise.start, spellcheck: false, autocapitalize: "off", autocomplete: "off" };
  const input = /** @type {HTMLInputElement} */ (make("input", attributes));
  const output = make("output", { for: id });
  const form = make("form", {}, make("label", { for: id }, exercise.task), input, make("button", {}, "Check"), output);
  let latest = 0;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const attempt = ++latest;
    output.replaceChildren("Checking…");
    const said = await grade(input.value, exercise.shape, exercise.players).then(
      (report) => describeReport(exercise, report),
      (/** @type {Error} */ error) => [error.message],
    );
    if (attempt === latest) output.replaceChildren(...said);
  });
  byId("exercises").append(form);
});
