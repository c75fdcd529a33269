// Makes wrong patterns from the right one, and checks each sentence of grade's report against all
// 19,683 boards, with JavaScript's own regular expressions. A sentence it does not know fails.
const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");

const RIGHT = "111|1...1...1|1....1....1|1..1..1";
const LINES = {
  row: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
  column: [[0, 3, 6], [1, 4, 7], [2, 5, 8]],
  diagonal: [[0, 4, 8]],
  "anti-diagonal": [[2, 4, 6]],
};
const DOTS = { row: 0, column: 3, diagonal: 4, "anti-diagonal": 2 };
const BOARDS = Array.from({ length: 3 ** 9 }, (_, n) => n.toString(3).padStart(9, "0"));

const hasLine = (board, mark) => Object.values(LINES).flat().some((line) => line.every((i) => board[i] === mark));
const flatten = (board, separator = "-") => board.match(/.../g).join(separator);
const alone = (line) => Array.from({ length: 9 }, (_, i) => (line.includes(i) ? "1" : "0")).join("");
const marksOf = (board) => [...flatten(board)].flatMap((c, i) => ("12".includes(c) ? [i] : []));
const gapsOf = (board) => marksOf(board).slice(1).map((at, i) => at - marksOf(board)[i] - 1);
const toNumber = (text) => Number(text.replaceAll(",", ""));

function score(pattern, write = flatten) {
  const regex = new RegExp(pattern);
  const wrong = BOARDS.filter((board) => regex.test(write(board)) !== hasLine(board, "1"));
  return { wrong, missed: wrong.filter((b) => hasLine(b, "1")), false: wrong.filter((b) => !hasLine(b, "1")) };
}

function withFlags(pattern, flags) {
  const [x, o, empty] = flags.match(/--marks (\S,\S,\S)/)?.[1].split(",") ?? "120";
  const separator = (flags.match(/--separator (\S+)/)?.[1] ?? "-").replace("none", "");
  return score(pattern, (board) => flatten(board.replace(/./g, (c) => [empty, x, o][c]), separator));
}

function claims(pattern) {
  const own = score(pattern);
  const finds = (line) => new RegExp(pattern).test(flatten(alone(line)));
  const helps = (from, to) => pattern.includes(from) && score(pattern.replaceAll(from, to)).wrong.length < own.wrong.length;
  const has = (name) => pattern.split("|").includes(Array(3).fill("1").join(".".repeat(DOTS[name])));
  const never = (name) => !LINES[name].some(finds) && !has(name) && /^[1.|]*$/.test(pattern);
  return [
    [/It is wrong on (\S+): (\S+) missed, and (\S+) falsely matched\./, (...n) => `${n.map(toNumber)}` === `${[own.wrong, own.missed, own.false].map((b) => b.length)}`],
    [/It never finds \w+ (\S+), which needs (\d) dots between marks\./, (name, n) => never(name) && DOTS[name] === +n && pattern.split("|").some((a) => !RIGHT.split("|").includes(a))],
    [/It never finds \w+ (\S+): no alternative has (?:(\d) dots between marks|its marks side by side)\./, (name, n = 0) => never(name) && DOTS[name] === +n],
    [/It does not find (?:the )?(\S+) (?:(\d) )?for X on an otherwise empty board\./, (name, n = 1) => !finds(LINES[name][n - 1])],
    [/It matches even the empty board\./, () => own.false.includes(BOARDS[0])],
    [/It has an empty alternative, .*? even the empty board\./, () => pattern.split("|").includes("") && !own.missed.length],
    [/It matches one of the other player's lines\./, () => own.false.some((b) => hasLine(b, "2"))],
    [/It matches a mixture of X and O, .*?\./, () => own.false.some((b) => b.includes("1") && b.includes("2"))],
    [/It matches only (\d) marks?, but a line needs 3\./, (n) => own.false.some((b) => marksOf(b).length === +n)],
    [/It matches a bent line: one gap is (\d+) characters and another (\d+), .*?\./, (a, b) => own.false.some((board) => `${gapsOf(board)}` === `${a},${b}`)],
    [/It matches marks with gaps of (\d), and no line has those\./, (n) => !Object.values(DOTS).includes(+n) && own.false.some((b) => `${gapsOf(b)}` === `${n},${n}`)],
    [/(\S+) cannot cross the separator .*?\./, (what) => helps(what, ".")],
    [/A 0 asks for an empty cell, .*?\./, () => helps("0", ".")],
    [/It has a stray space, .*?\./, () => helps(" ", "")],
    [/It has the one character … .*?\./, () => helps("…", "...")],
    [/It is right with (.*?)\.(?= |$)/, (flags) => !withFlags(pattern, flags).wrong.length],
    [/It does better with (.*?): wrong on (\S+)\./, (flags, n) => withFlags(pattern, flags).wrong.length === toNumber(n) && toNumber(n) < own.wrong.length],
    [/It is written for (.*?): with that it misses no line, but falsely matches (\S+) boards\./, (flags, n) => !withFlags(pattern, flags).missed.length && withFlags(pattern, flags).false.length === toNumber(n)],
    [/It wraps round the edge: its row .*? other\./, () => own.false.some((b) => /^0*1110*$/.test(b))],
    [/The smallest wrong board .*? is (\S+)\. .*The pattern matches it, but X has no line\./, (flat) => own.false.includes(flat.replaceAll("-", ""))],
    [/The smallest wrong board .*? is (\S+)\. .*The pattern does not match it, but X has a line: (?:the )?([a-z-]+)(?: (\d))?\./, (flat, name, n = 1) => own.missed.includes(flat.replaceAll("-", "")) && LINES[name][n - 1].every((i) => flat.replaceAll("-", "")[i] === "1")],
  ];
}

const patterns = new Set([RIGHT.replaceAll("1", "X"), "111|1..1..1|1...1...1|1.1.1", "XXX|X..X..X|X...X...X|X.X.X", "XXX|X...X...X", RIGHT.replace("111", "1-?1-?1"), RIGHT.replace("...", "…")]);
for (const to of ["\\d", "[012]", "0", "[^1]", ".?"]) patterns.add(RIGHT.replaceAll(".", to));
for (const extra of ["", "0", "222", "11", "1.1.1", "121"]) patterns.add(`${RIGHT}|${extra}`);
for (const dropped of RIGHT.split("|")) patterns.add(RIGHT.split("|").filter((a) => a !== dropped).join("|"));
const EDITS = ["", ".", "..", "1", "2", "0", " ", "\\d", "…", "[12]", "^", "$"];
for (let i = 0; i < 2 * RIGHT.length; i++) patterns.add(RIGHT.slice(0, i >> 1) + EDITS[(i * 5) % EDITS.length] + RIGHT.slice((i + 1) >> 1));

const used = new Set();
for (const pattern of patterns) {
  const { stdout, status } = spawnSync("ttt", ["grade", "--player", "x", pattern], { encoding: "utf8" });
  assert.equal(status, score(pattern).wrong.length ? 1 : 0, pattern);
  if (!status) continue;
  const [report, command] = stdout.split("To see why:\n");
  let rest = report.replace(/\s+/g, " ").replace(/^Graded .*? boards\./, "");
  for (const [sentence, holds] of claims(pattern)) {
    for (let match; (match = rest.match(sentence)); rest = rest.replace(sentence, "")) {
      assert.ok(holds(...match.slice(1)), `${pattern}: ${match[0]}`);
      used.add(sentence.source);
    }
  }
  assert.equal(rest.trim(), "", pattern);
  assert.match(execFileSync("sh", ["-c", command], { encoding: "utf8" }), /It (matches|does not match), but X/);
}
assert.deepEqual(claims(RIGHT).map(([sentence]) => sentence.source).filter((s) => !used.has(s)), []);
console.log(`${patterns.size} patterns, ${used.size} kinds of sentence`);
