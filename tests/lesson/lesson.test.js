// Drives the page that `ttt lesson` writes in a real Chromium, and briefly in Firefox. All must be on PATH.
/* global grade, judge, pattern */
import assert from "node:assert/strict";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

const run = (command, args, input) =>
  execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
const ttt = (words, input) => run("ttt", words.split(" "), input).split("\n");

const folder = mkdtempSync(join(tmpdir(), "ttt-"));
const built = pathToFileURL(join(folder, "lesson.html")).href;
run("ttt", ["lesson", "-o", join(folder, "lesson.html")]);
process.on("exit", () => rmSync(folder, { recursive: true }));

// Every test also fails on a console error, or on a request for anything but the page itself.
function pageTest(name, body, { url = built, ...options } = {}) {
  test(name, async () => {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? run("sh", ["-c", "command -v chromium"]),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    });
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
      const problems = [];
      const own = url === built ? built : new URL(".", url).href;
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("request", (request) => {
        if (![own, "blob:"].some((start) => request.url().startsWith(start))) problems.push(request.url());
      });
      await page.goto(url);
      await body(page);
      assert.deepEqual(problems, []);
    } finally {
      await browser.close();
    }
  });
}

const result = (page) => page.getAttribute("#verdict", "data-result");
const string = async (page) => (await page.locator("#string b").allTextContents()).join("");
const shown = async (page, player) => (await page.locator(`#pattern-${player} code`).allTextContents()).join("");
const lit = (page, within) =>
  page.$$eval(`${within} .lit`, (all) => [...new Set(all.map((element) => element.dataset.from))]);

async function follow(page, link) {
  await page.goto("about:blank");
  await page.goto(built + link);
}

async function attempt(page, number, text) {
  if (text) await page.fill(`#exercise-${number}`, text);
  await page.press(`#exercise-${number}`, "Enter");
  const output = page.locator(`output[for=exercise-${number}]`);
  await output.filter({ hasNotText: "Checking" }).waitFor();
  return output.textContent();
}

pageTest("it opens on a won board, and a click cycles a cell", async (page) => {
  assert.deepEqual([await string(page), await result(page)], ["001-012-102", "1"]);
  for (const [flat, code] of [["002-012-102", "2"], ["000-012-102", "-1"], ["001-012-102", "1"]]) {
    await page.click("#cell-2");
    assert.deepEqual([await string(page), await result(page)], [flat, code]);
    assert.ok(page.url().endsWith(`#board=${flat}`));
  }
});

pageTest("the keyboard alone changes cells, the dashes and the slide", async (page) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Space ArrowRight o ArrowDown Enter ArrowUp ArrowUp Delete");
  assert.equal(await string(page), "101-022-102");
  await press("Tab Space");
  assert.equal(await string(page), "101022102");
  await press("Space Tab Tab ArrowRight ArrowRight");
  assert.match(await page.textContent("#stop"), /offset 2, X’s row is stopped by the dash at 3/);
  await press("Tab Tab Tab Enter");
  assert.match(await page.textContent("#stop"), /O’s column/);
});

pageTest("pointing at a cell, a character or a part lights the other two", async (page) => {
  for (const pointed of ["#cell-4", "#string [data-from='5']", "#alternative-1-3 [data-from='5']"]) {
    await page.hover("h1");
    assert.deepEqual(await lit(page, "#lab"), []);
    await page.hover(pointed);
    for (const place of ["#board", "#string", "#alternative-1-3"])
      assert.deepEqual(await lit(page, place), ["5"]);
  }
});

pageTest("an alternative slides onto the board and its ghost column", async (page) => {
  await page.click("#forward");
  assert.match(await page.textContent("#stop"), /offset 3, X’s anti-diagonal is stopped by the dash at 3/);
  assert.equal(await page.locator("#board .ghost.fails").count(), 1);
  await page.waitForURL(/slide=1\.3\.3$/);
  await page.reload();
  await page.click("#back");
  assert.match(await page.textContent("#stop"), /matches/);
  assert.equal(await page.locator("#board .finds").count(), 3);
});

pageTest("without dashes there is a false win", async (page) => {
  await page.click("text=Show a false win");
  await page.waitForSelector("#verdict.false[data-result='1']");
  await page.check("#dashes");
  assert.equal(await result(page), "-1");
});

pageTest("sizes change by field and by preset, and the patterns shown are the program's", async (page) => {
  const expectPatterns = async (size) =>
    assert.deepEqual([await shown(page, 2), await shown(page, 1)], ttt(`pattern ${size}`));
  await expectPatterns("-k 3");
  await page.fill("#columns", "4");
  await page.press("#columns", "Tab");
  assert.equal(await string(page), "0010-0120-1020");
  await expectPatterns("--size 3x4 -k 3");
  await page.click("button:text-is('Connect Four')");
  await expectPatterns("--size 6x7 -k 4");
  await page.click("button:text-is('Gomoku')");
  await expectPatterns("--size 15x15 -k 5");
  await page.fill("#rows", "99");
  await page.press("#rows", "Tab");
  await expectPatterns("--size 64x15 -k 5");
  assert.equal(await page.inputValue("#rows"), "64");
});

pageTest("verdicts and patterns equal the program's", async (page) => {
  const sizes = [[3, 3, 3], [2, 4, 2], [1, 5, 3], [5, 1, 2], [4, 4, 3], [6, 7, 4], [15, 15, 5], [64, 64, 9]];
  for (const [rows, columns, k] of sizes) {
    const size = `--size ${rows}x${columns} -k ${k}`;
    const boards = ttt(`boards ${size}${rows * columns > 9 ? " --random 300" : ""}`);
    const got = await page.evaluate(
      ([shape, boards]) => ({
        verdicts: boards.map((board) => `${judge(shape, [...board.replaceAll("-", "")].map(Number))}`),
        patterns: [pattern(shape, 2), pattern(shape, 1)],
      }),
      [{ rows, columns, k, dashes: true }, boards],
    );
    assert.deepEqual(got.verdicts, ttt(`check --format code ${size}`, boards.join("\n")));
    assert.deepEqual(got.patterns, ttt(`pattern ${size}`));
    assert.ok(new Set(got.verdicts).size > 2);
    await follow(page, `#board=${boards.at(-1)}&k=${k}`);
    assert.equal(await result(page), got.verdicts.at(-1));
  }
});

pageTest("a damaged link opens the default board with a remark", async (page) => {
  const links = ["#board=001-012-21", "#board=<img src=x onerror=alert(1)>", "#board=%E0%A4%A", "#what",
    "#board=00-00", "#board=000-000-000&k=9", "#board=000-000-000&slide=9", `#board=${"0".repeat(65)}&k=3`];
  for (const link of links) {
    await follow(page, link);
    assert.equal(await string(page), "001-012-102");
    assert.ok(await page.isVisible("#remark"), link);
    assert.equal(await page.locator("img").count(), 0);
  }
  for (const link of await page.$$eval("article a", (all) => all.map((a) => a.hash))) {
    await follow(page, link);
    assert.ok(await page.isHidden("#remark"), link);
  }
});

pageTest("each exercise starts wrong and can be put right", async (page) => {
  const [right] = ttt("pattern --player x");
  const solutions = [right, `/${right}/g`, right, String.raw`([12])(\1|...\1...|....\1....|..\1..)\1`,
    "^(...)*111|1..1..1|1...1...1|^..1.1.1", ...ttt("pattern --player x --size 5x6 -k 4")];
  assert.match(await attempt(page, 1), /Wrong on 856 of 19,683 boards. It matches 010-001-221/);
  for (const [index, solution] of solutions.entries()) {
    assert.match(await attempt(page, index + 1), /Wrong on/);
    assert.match(await attempt(page, index + 1, solution), /Right on all/);
  }
});

pageTest("a bad pattern gets a message, and a runaway one does not freeze the page", async (page) => {
  assert.match(await attempt(page, 1, "<b>(1"), /Invalid regular expression: \/<b>\(1\//);
  const verdict = attempt(page, 2, "(?:.?.?.?){12}[34]");
  await page.waitForSelector("text=Checking");
  await page.click("#cell-0");
  assert.equal(await string(page), "101-012-102");
  assert.match(await verdict, /ran away/);
});

pageTest("it fits a phone, in the dark", async (page) => {
  for (const preset of ["3×3", "Connect Four", "Gomoku"]) {
    await page.click(`button:text-is('${preset}')`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(22, 24, 28)");
}, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });

pageTest("the sources work straight from the checkout", async (page) => {
  assert.equal(await result(page), "1");
  assert.match(await attempt(page, 3), /Wrong on/);
}, { url: new URL("../../src/lesson/page/index.html", import.meta.url).href });

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const RIGHT = "111|1...1...1|1....1....1|1..1..1";
const RIGHT_5X6 = "1111|1.{6}1.{6}1.{6}1|1.{7}1.{7}1.{7}1|1.{5}1.{5}1.{5}1";
const offsets = (page, selector) => page.$$eval(selector, (all) => all.map((element) => +element.dataset.from));
const bits = (page) => page.locator("#bit-rows .bit-row .track").allTextContents();
const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
  });

pageTest("the three solutions can be copied, and are right", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async (language, file, adapter = "") => {
    await page.click(`button[aria-label='Copy the ${language}']`);
    await page.waitForSelector("text=Copied");
    writeFileSync(join(folder, file), (await page.evaluate(() => navigator.clipboard.readText())) + adapter);
    return join(folder, file);
  };
  const js = await copy("JavaScript", "a.cjs", "for (const l of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) console.log(isSolved(JSON.parse(l)));");
  const python = await copy("Python", "a.py", "import json, sys\nfor l in sys.stdin: print(is_solved(json.loads(l)))");
  assert.match(run("ttt", ["grade", "--run", `node ${js}`]), /right on every one/);
  assert.match(run("ttt", ["grade", "--run", `python3 ${python}`]), /right on every one/);
  run("cc", ["-Wall", "-Werror", "-shared", "-fPIC", await copy("C", "a.c"), "-o", join(folder, "a.so")]);
  assert.match(run("ttt", ["compare", "--legal", "--with", join(folder, "a.so")]), /agrees with the oracle/);
});

pageTest("the bits follow the board, and the survivor is tied to its cells", async (page) => {
  assert.deepEqual(await bits(page), ["001-012-102", "00100100100", "00100100000", "00100000000", "00100000000"]);
  assert.match(await page.textContent("#bit-result"), /at offset 2,.* offsets 2, 5, 8: .*\(1, 3\), \(2, 2\), \(3, 1\)/);
  await page.hover(".and .finds");
  assert.deepEqual(await lit(page, "#board"), ["2", "5", "8"]);
  await page.click("#cell-4");
  assert.match(await page.textContent("#bit-result"), /No bit survives/);
  await page.click("text=the same with no dashes");
  assert.match(await page.textContent("#bit-result"), /It is false/);

  for (const [rows, columns, k] of [[1, 5, 3], [6, 7, 4], [15, 15, 5], [64, 64, 7]]) {
    const size = `--size ${rows}x${columns} -k ${k}`;
    const verdicts = ttt(`check --format json ${size}`, ttt(`boards ${size} --random 30`).join("\n")).map(JSON.parse);
    const { board, cells } = verdicts.find((verdict) => verdict.result > 0);
    await follow(page, `#board=${board}&k=${k}`);
    assert.deepEqual(await offsets(page, "#bit-board .finds"), cells.map(([row, column]) => row * (columns + 1) + column));
    assert.equal(await page.textContent(".and .finds"), "1");
  }
});

pageTest("a counterexample shows the learner's pattern, and not the answer", async (page) => {
  for (const [number, words, marked] of [[1, /It matches 10-001-221 at offset 1, but X has no line/, ".wraps"], [3, /missed the marks at offsets 2, 5, 8/, ".missed"]]) {
    await attempt(page, number);
    await page.click(`output[for=exercise-${number}] a`);
    await page.reload();
    await page.waitForSelector(`#board ${marked}`);
    assert.match(await page.textContent("#stop"), words);
    assert.equal(await page.locator(`#board ${marked}`).count(), 3);
    assert.equal(await page.textContent("#own-pattern"), await page.inputValue(`#exercise-${number}`));
  }
  assert.doesNotMatch(await page.textContent("#lab"), /1\.\.1\.\.1/);
  await page.click("#leave-own");
  assert.equal(await shown(page, 1), RIGHT);
  await follow(page, `#board=001-012-210&pattern=${encodeURIComponent("<img src=x>|(?:.?.?.?){12}[34]")}`);
  await page.waitForSelector("#stop:has-text('ran away')");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("no mutant passes exercise 6", async (page) => {
  const mutants = ["1111|1.{5,7}1.{5,7}1.{5,7}1", `${RIGHT_5X6}|2222`, RIGHT_5X6.replaceAll(".", "[^1]"), `/${RIGHT_5X6}/y`,
    `(?<!1)1111(?!1)${RIGHT_5X6.slice(4)}`, `${RIGHT_5X6}|1.1.1.1.1`, `(?<=.)(?:${RIGHT_5X6})`];
  for (const { 0: gap, index } of RIGHT_5X6.matchAll(/\.\{\d\}/g)) {
    const n = +gap[2];
    for (const other of [`.{${n},${n + 1}}`, `.{${n - 1},${n}}`, `[^1].{${n - 1}}`, `.{${n - 1}}[^2]`, `[^0]{${n}}`])
      mutants.push(RIGHT_5X6.slice(0, index) + other + RIGHT_5X6.slice(index + 4));
  }
  for (const { index } of RIGHT_5X6.matchAll(/1/g))
    for (const other of ["[01]", "[12]"]) mutants.push(RIGHT_5X6.slice(0, index) + other + RIGHT_5X6.slice(index + 1));
  const passed = await page.evaluate(async (patterns) => {
    const kept = [];
    for (const text of patterns) if (!(await grade(text, { rows: 5, columns: 6, k: 4, dashes: true }, [1])).wrong) kept.push(text);
    return kept;
  }, [...mutants, RIGHT_5X6]);
  assert.deepEqual(passed, [RIGHT_5X6]);
  assert.match(await attempt(page, 6, mutants[1]), /✗ .* of a sample of .* It matches (0|-|2){34}, but X has no line/);
  assert.equal((await page.textContent("output[for=exercise-6] a")).replace(/[0-]/g, ""), "2222");
});

pageTest("answers and ticks outlive a reload, but not an edit or clearing", async (page) => {
  const output = (number) => page.textContent(`output[for=exercise-${number}]`);
  assert.match(await page.textContent("label[for=exercise-2]"), /^Exercise 2\./);
  assert.match(await attempt(page, 1, `${RIGHT} `), /✗.*ends with a space/);
  assert.match(await attempt(page, 1, RIGHT.replace("...", "…")), /✗.*ellipsis/);
  await attempt(page, 1, RIGHT);
  await attempt(page, 2, RIGHT);
  await page.locator("#exercise-2").pressSequentially("1");
  assert.equal(await output(2), "");
  await page.reload();
  assert.deepEqual([(await output(1))[0], await output(2), (await page.inputValue("#exercise-2")).length], ["✓", "", RIGHT.length + 1]);
  await page.click("#clear");
  await page.reload();
  assert.deepEqual([await output(1), await page.evaluate(() => localStorage.length)], ["", 0]);
});

pageTest("storage may hold a release's answers or rubbish, or be refused", async (page) => {
  const values = [JSON.stringify({ text: RIGHT, passed: true }), '{"text":"11","passed":true}', "null", "{", '{"text":7}', "[]"];
  await page.evaluate((all) => all.forEach((value, i) => localStorage.setItem(`ttt-lesson:v1:exercise-${i + 1}`, value)), values);
  await page.reload();
  await page.waitForSelector("output[for=exercise-1]:has-text('✓ Right on all')");
  await page.waitForSelector("output[for=exercise-2]:has-text('✗')");
  assert.equal(await page.inputValue("#exercise-6"), "1111");

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }));
  await page.reload();
  assert.match(await attempt(page, 1, RIGHT), /✓/);
  assert.ok(await page.isVisible("#unkept"));
});

pageTest("a match that is no line is called false, beside a real line too", async (page) => {
  await follow(page, "#board=121-012-120&dashes=off");
  assert.deepEqual([await result(page), await offsets(page, "#board .finds"), await offsets(page, "#board .wraps")], ["1", [], [0, 2, 4]]);
  assert.match(await page.textContent("#stop"), /false/);
  assert.match(await page.textContent("#verdict"), /false, though X has a real line/);
});

pageTest("Back undoes a preset or a size, and typing a size loses no mark or click", async (page) => {
  await page.click("#cell-0");
  for (const change of [() => page.click("button:text-is('Gomoku')"), () => page.fill("#rows", ""), () => page.fill("#rows", "1")]) {
    await change();
    await page.goBack();
    await page.waitForFunction(() => document.querySelectorAll("#string b").length === 11);
    assert.equal(await string(page), "101-012-102");
  }
  await page.fill("#rows", "");
  await page.locator("#rows").pressSequentially("10");
  await page.click("#cell-1");
  assert.equal(await string(page), `111-012-102${"-000".repeat(7)}`);
});

pageTest("a chosen alternative stays chosen, and a light does not stay lit", async (page) => {
  await page.click("#alternative-2-1");
  await page.click("#cell-0");
  assert.equal(await page.getAttribute("#alternative-2-1", "aria-pressed"), "true");
  await page.hover("h1");
  assert.deepEqual(await lit(page, "main"), []);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await lit(page, "#lab"), ["1"]);
  await page.focus("#exercise-1");
  assert.deepEqual(await lit(page, "main"), []);
});

pageTest("the part of a link that is ignored is named", async (page) => {
  for (const part of ["slide=1.3.999", "dash=off", "board=1", "player=x", "<b>=1"]) {
    await follow(page, `#board=001-012-210&${part}`);
    assert.equal(await string(page), "001-012-210");
    assert.ok((await page.locator("#remark:visible").textContent()).includes(part));
  }
});

pageTest("the URL is written sparingly, and catches up after a refusal", async (page) => {
  const writes = await page.evaluate(() => {
    const { replaceState } = history;
    let count = 0;
    history.replaceState = (...all) => (++count === 41 ? JSON.parse("refused") : replaceState.apply(history, all));
    for (let i = 0; i < 301; i++) document.getElementById("cell-0").click();
    return count;
  });
  assert.ok(writes < 50);
  await page.click("#cell-1");
  await page.waitForURL(/#board=111-012-102$/);
});

pageTest("on a phone the board, the match and the focus stay in view", async (page) => {
  for (const link of await page.locator("a:text('Show')").all()) {
    await link.tap();
    assert.ok(await isInView(page, "#board"), await link.textContent());
  }
  await page.tap("button:text-is('Gomoku')");
  for (const cell of [160, 176, 192, 208, 224]) await page.tap(`#cell-${cell}`);
  assert.ok((await page.locator("#cell-0").boundingBox()).width >= 24);
  assert.equal(await page.locator("#string .finds").count(), 5);
  assert.ok(await page.$eval("#string", (element) => element.scrollHeight <= element.clientHeight && element.clientHeight < innerHeight));

  await page.focus("#cell-0");
  for (let stops = 0; !(await page.$("#clear:focus")); stops++) {
    await page.keyboard.press("Tab");
    assert.ok(stops < 99 && (await isInView(page, ":focus")), `tab stop ${stops}`);
  }
}, PHONE);

for (const [colorScheme, device] of [["light", {}], ["dark", {}], ["light", PHONE], ["dark", PHONE]]) {
  pageTest(`axe finds nothing in the ${colorScheme}${device === PHONE ? ", on a phone" : ""}`, async (page) => {
    const connectFour = "0000000-0000000-0001000-0012000-0122000-1221100";
    for (const link of ["", "#board=121-012-120&dashes=off&x=1", `#board=${connectFour}&slide=2.1.3`, "#board=001-010-122&pattern=111"]) {
      await follow(page, link);
      await attempt(page, 1);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
    }
  }, { colorScheme, ...device });
}

test("Firefox plays, shows the bits, grades and keeps an answer", async () => {
  const executablePath = process.env.FIREFOX ?? run("sh", ["-c", "command -v firefox-esr || command -v firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const problems = [];
    const waitForText = (selector, text) =>
      page.waitForFunction((s, t) => document.querySelector(s)?.textContent.includes(t), {}, selector, text);
    page.on("pageerror", (error) => problems.push(error.message));
    await page.goto(`${built}#board=120-012-000`);
    await page.click("#cell-8");
    await waitForText("#bit-result", "offsets 0, 5, 10");
    await page.focus("#exercise-3");
    await page.keyboard.press("End");
    await page.keyboard.type("|1..1..1\n");
    await waitForText("output[for=exercise-3]", "✓");
    await page.reload();
    await waitForText("output[for=exercise-3]", "✓");
    await waitForText("#verdict", "X has won");
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
});
