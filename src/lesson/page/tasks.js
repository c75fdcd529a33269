// What the exercises ask. An answer is saved under its exercise's number, so add new ones at the end.
/* exported TASKS */
"use strict";

/** @typedef {{words: string, start: string, shape: Shape, players: number[]}} Task */

const FOR_X = { shape: { rows: 3, columns: 3, k: 3, dashes: true }, players: [1] };

/** @type {Task[]} */
const TASKS = [
  { ...FOR_X, words: "This should find X’s lines. Count its dots.", start: "111|1...1...1|1....1...1|1..1..1" },
  { ...FOR_X, words: "This is meant as “row, column, diagonal”. What is missing?", start: "111|1..1..1|1....1....1" },
  { ...FOR_X, words: "And from this one?", start: "111|1...1...1|1....1....1" },
  {
    ...FOR_X,
    words: "This should find either player’s lines, but it lost something when it was copied.",
    start: "([12])(1|...1...|....1....|..1..)1",
    players: [1, 2],
  },
  {
    ...FOR_X,
    words: "Harder: find X’s lines in a string with no dashes. ^ matches only at the start.",
    start: "111|1..1..1|1...1...1|1.1.1",
    shape: { ...FOR_X.shape, dashes: false },
  },
  {
    ...FOR_X,
    words: "Finish X’s pattern for four in a line on a board of 5 rows and 6 columns.",
    start: "1111",
    shape: { rows: 5, columns: 6, k: 4, dashes: true },
  },
];
