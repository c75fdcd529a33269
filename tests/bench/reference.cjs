// The reference's method in JavaScript. Prints ns a board and a checksum for a file of boards.
const { readFileSync } = require("node:fs");

// Building the string takes most of the time, so it is done in four ways.
const flatten = {
  replace: (board) => board.join("-").replace(/,/g, ""),
  map: (board) => board.map((row) => row.join("")).join("-"),
  template: (b) =>
    `${b[0][0]}${b[0][1]}${b[0][2]}-${b[1][0]}${b[1][1]}${b[1][2]}-${b[2][0]}${b[2][1]}${b[2][2]}`,
  // 48 is the code of "0", and 45 that of "-".
  codes: (b) =>
    String.fromCharCode(
      48 + b[0][0], 48 + b[0][1], 48 + b[0][2], 45,
      48 + b[1][0], 48 + b[1][1], 48 + b[1][2], 45,
      48 + b[2][0], 48 + b[2][1], 48 + b[2][2],
    ),
}[process.argv[3]];

function isSolved(board) {
  const flat = flatten(board);
  if (/222|2...2...2|2....2....2|2..2..2/.test(flat)) return 2;
  if (/111|1...1...1|1....1....1|1..1..1/.test(flat)) return 1;
  return flat.includes("0") ? -1 : 0;
}

const lines = readFileSync(process.argv[2], "utf8").trim().split("\n");
const boards = lines.map((line) => line.split("-").map((row) => [...row].map(Number)));
let best = Infinity;
let sum = 0;
for (let pass = 0; pass < 3; pass++) {
  const start = performance.now();
  for (const board of boards) sum += isSolved(board);
  best = Math.min(best, performance.now() - start);
}
console.log(((best * 1e6) / boards.length).toFixed(1), sum);
