// What the exercises ask. An answer is saved under its exercise's number, so add new ones at the end.
/* exported TASKS */
"use strict";

/**
 * @typedef {object} Task In its sentences, code stands between backticks.
 * @property {Shape} shape
 * @property {number[]} players
 * @property {string} words
 * @property {string} start
 * @property {string} hint
 * @property {string} solution
 * @property {string} why
 */

const FOR_X = {
  shape: { rows: 3, columns: 3, k: 3, dashes: true },
  players: [1],
  solution: "111|1...1...1|1....1....1|1..1..1",
};

/** @type {Task[]} */
const TASKS = [
  {
    ...FOR_X,
    words: "This should find X’s lines. Count its dots, and mend it.",
    start: "111|1...1...1|1....1...1|1..1..1",
    hint: "The marks of a line are evenly spaced, so the two gaps in an alternative must be alike. In which are they not?",
    why: "The diagonal’s second gap had 3 dots, and it needs 4, like the first.",
  },
  {
    ...FOR_X,
    words: "Its author meant this as “row, column, diagonal”. Mend it, so that it also finds the lines that it misses.",
    start: "111|1..1..1|1....1....1",
    hint: "`1..1..1` is no column. It skips 2 characters, which leads down and to the left, so it finds the anti-diagonal. " +
      "How many characters lie between a cell and the one below it? Count the dash too.",
    why: "A column skips 2 cells and a dash, so it is `1...1...1`. The author forgot the dash, and found the anti-diagonal by accident.",
  },
  {
    ...FOR_X,
    words: "This one misses just one line. Add an alternative that finds it.",
    start: "111|1...1...1|1....1....1",
    hint: "A board has two diagonals. Going down and to the left skips one character fewer than going straight down.",
    why: "`1..1..1` finds the anti-diagonal, from the top right to the bottom left.",
  },
  {
    ...FOR_X,
    players: [1, 2],
    words: "This should find either player’s lines, but it lost something when it was copied. Mend it.",
    start: "([12])(1|...1...|....1....|..1..)1",
    hint: "`([12])` remembers the first mark, but each `1` after it matches only X. To say “that mark again”, write `\\1`.",
    solution: String.raw`([12])(\1|...\1...|....\1....|..\1..)\1`,
    why: "The backslashes were lost. `1` is X’s mark, but `\\1` is whichever mark `([12])` matched.",
  },
  {
    ...FOR_X,
    shape: { ...FOR_X.shape, dashes: false },
    words: "Harder: mend this to find X’s lines in a string with no dashes. `^` matches only at the start.",
    start: "111|1..1..1|1...1...1|1.1.1",
    hint: "The gaps are right, but `111` and `1.1.1` can wrap round the edge. A row must start after 0, 3 or 6 characters, and the " +
      "anti-diagonal after exactly 2. `^..` skips the first two characters. `*` means “any number of times”, so `^(...)*` skips whole rows.",
    solution: "^(...)*111|1..1..1|1...1...1|^..1.1.1",
    why: "With no dashes to stop them, the row and the anti-diagonal have to say where they may start. " +
      "The other two are so long that they fit only where there is a line.",
  },
  {
    ...FOR_X,
    shape: { rows: 5, columns: 6, k: 4, dashes: true },
    words: "Finish X’s pattern for four in a line on a board of 5 rows and 6 columns.",
    start: "1111",
    hint: "On a board n cells wide, a column has n characters between its marks. The diagonal has one more, and the anti-diagonal one fewer. " +
      "Each alternative needs four marks and three gaps, and `.{3}` is short for three dots.",
    solution: "1111|1.{6}1.{6}1.{6}1|1.{7}1.{7}1.{7}1|1.{5}1.{5}1.{5}1",
    why: "A column skips 5 cells and a dash, which makes 6. The diagonal skips one more, and the anti-diagonal one fewer.",
  },
];
