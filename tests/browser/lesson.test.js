// Drives the page that `ttt lesson` writes in a real Chromium. Both must be on PATH.
/* global judge, pattern */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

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
}, { url: new URL("../../src/teach/page/index.html", import.meta.url).href });
