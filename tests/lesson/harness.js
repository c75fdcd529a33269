// Writes the page with `ttt lesson`, and opens it in a real Chromium. Both must be on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const run = (command, args, input) =>
  execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
export const ttt = (words, input) => run("ttt", words.split(" "), input).split("\n");

export const folder = mkdtempSync(join(tmpdir(), "ttt-"));
export const built = pathToFileURL(join(folder, "lesson.html")).href;
run("ttt", ["lesson", "-o", join(folder, "lesson.html")]);
process.on("exit", () => rmSync(folder, { recursive: true }));

// Every test also fails on a console error, or on a request for anything but the page itself.
export function pageTest(name, body, { url = built, ...options } = {}) {
  test(name, async () => {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? run("sh", ["-c", "command -v chromium"]),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    });
    try {
      const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
      const page = await context.newPage();
      const problems = [];
      const own = url === built ? built : new URL(".", url).href;
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("request", (request) => {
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

export const result = (page) => page.getAttribute("#verdict", "data-result");
export const string = async (page) => (await page.locator("#string b").allTextContents()).join("");
export const shown = async (page, player) => (await page.locator(`#pattern-${player} code`).allTextContents()).join("");
export const lit = (page, within) =>
  page.$$eval(`${within} .lit`, (all) => [...new Set(all.map((element) => element.dataset.from))]);

export async function follow(page, link) {
  await page.goto("about:blank");
  await page.goto(built + link);
}

export async function attempt(page, number, text) {
  if (text) await page.fill(`#exercise-${number}`, text);
  await page.press(`#exercise-${number}`, "Enter");
  const output = page.locator(`output[for=exercise-${number}]`);
  await output.filter({ hasNotText: "Checking" }).waitFor();
  return output.textContent();
}

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
export const RIGHT = "111|1...1...1|1....1....1|1..1..1";
export const RIGHT_5X6 = "1111|1.{6}1.{6}1.{6}1|1.{7}1.{7}1.{7}1|1.{5}1.{5}1.{5}1";
export const offsets = (page, selector) => page.$$eval(selector, (all) => all.map((element) => +element.dataset.from));
export const RUNAWAY = "(?:.?.?.?){12}[34]";
export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const TALL_PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const FIRST_SCREEN = "#verdict, #copy-link, #board, #string, #tests, #tests .alternative";

export const waitForText = (page, selector, hasText) => page.locator(selector).filter({ hasText }).waitFor({ state: "attached" });

// For any browser to run: whether every element that the selector finds is visible, within the window
// and within each box that scrolls it.
export function seesAll(selector) {
  const all = [...document.querySelectorAll(selector)];
  return all.length > 0 && all.every((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const boxes = [{ top: 0, left: 0, bottom: innerHeight, right: innerWidth }];
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY === "auto") boxes.push(parent.getBoundingClientRect());
    }
    const isInside = (box) => top >= box.top - 1 && bottom <= box.bottom + 1 && left >= box.left - 1 && right <= box.right + 1;
    return element.checkVisibility({ visibilityProperty: true }) && boxes.every(isInside);
  });
}

export const isInView = (page, selector) => page.evaluate(seesAll, selector);

// Five marks on the diagonal, in the last corner. Without dashes, the second board has a false row.
const gomoku = (rowAt) => `#board=${Array.from({ length: 15 }, (_, row) => rowAt(row).padEnd(15, "0")).join("-")}`;
export const GOMOKU_DIAGONAL = gomoku((row) => (row < 10 ? "" : `${"0".repeat(row)}1`));
export const GOMOKU_FALSE_WIN = `${gomoku((row) => ({ 13: "111".padStart(15, "0"), 14: "11" })[row] ?? "")}&dashes=off`;
