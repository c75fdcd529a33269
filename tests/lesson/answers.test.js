// Saved answers are never lost.
import assert from "node:assert/strict";
import { RIGHT, RIGHT_5X6, RUNAWAY, attempt, built, isInView, pageTest, waitForText } from "./harness.js";

const SOLUTIONS = [RIGHT, RIGHT, RIGHT, String.raw`([12])(\1|...\1...|....\1....|..\1..)\1`, "^(...)*111|1..1..1|1...1...1|^..1.1.1", RIGHT_5X6];

const saveAsPassed = (page, texts) =>
  page.evaluate((all) => all.forEach((text, i) => localStorage.setItem(`ttt-lesson:v1:exercise-${i + 1}`, JSON.stringify({ text, passed: true }))), texts);
const savedTicks = (page) =>
  page.evaluate(() => [1, 2, 3, 4, 5, 6].filter((n) => JSON.parse(localStorage.getItem(`ttt-lesson:v1:exercise-${n}`))?.passed));

pageTest("answers and ticks outlive a reload, but not an edit or clearing", async (page) => {
  const output = (number) => page.textContent(`output[for=exercise-${number}]`);
  assert.match(await page.textContent("label[for=exercise-2]"), /^Exercise 2\./);
  assert.match(await attempt(page, 1, `${RIGHT} `), /✗.*ends with a space/);
  assert.match(await attempt(page, 1, RIGHT.replace("...", "…")), /✗.*ellipsis/);
  await attempt(page, 1, RIGHT);
  await attempt(page, 2, RIGHT);
  await page.locator("#exercise-2").pressSequentially("1");
  assert.equal(await output(2), "");
  await page.keyboard.press("Backspace");
  assert.match(await output(2), /✓/);
  await page.keyboard.press("1");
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
  assert.ok(await isInView(page, "#unkept, #exercise-1"));
});

pageTest("a cross and its board outlive a reload, a second tab, and clearing and Undo", async (page) => {
  const said = [await attempt(page, 1, "111"), await attempt(page, 2)];
  const expectCrosses = async (tab) => {
    for (const [i, words] of said.entries()) await waitForText(tab, `output[for=exercise-${i + 1}]:has(pre)`, words.trim());
  };
  await page.reload();
  await expectCrosses(page);
  const second = await page.context().newPage();
  await second.goto(built);
  await expectCrosses(second);
  await page.click("#clear");
  await waitForText(second, "output[for=exercise-2]", /^$/);
  await page.click("#undo-clear");
  await expectCrosses(page);
  await expectCrosses(second);

  await page.click("#clear");
  await page.fill("#exercise-2", "newer");
  await page.click("#undo-clear");
  assert.equal(await page.inputValue("#exercise-2"), "newer"); // which a starting pattern may not replace
});

pageTest("an answer from an earlier release, which had no tick, opens unmarked", async (page) => {
  await page.evaluate(() => localStorage.setItem("ttt-lesson:v1:exercise-1", '{"text":"111|","passed":false}'));
  await page.reload();
  assert.deepEqual([await page.inputValue("#exercise-1"), await page.textContent("output[for=exercise-1]")], ["111|", ""]);
});

pageTest("a reload on a slow processor keeps every tick", async (page) => {
  await saveAsPassed(page, SOLUTIONS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 20 });
  page.setDefaultTimeout(120000);
  await page.reload();
  for (let number = 1; number <= 6; number++) await waitForText(page, `output[for=exercise-${number}]`, "✓ Right on all");
  assert.deepEqual(await savedTicks(page), [1, 2, 3, 4, 5, 6]);
});

pageTest("a pattern is not blamed for a busy page, or for a worker that is slow to start", async (page) => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => {
        postMessage.call(this, message);
        for (const end = performance.now() + 3000; performance.now() < end;);
      }, 3000);
    };
  });
  assert.match(await attempt(page, 1, RIGHT), /✓/);
});

pageTest("running out of time leaves a tick as it was", async (page) => {
  await saveAsPassed(page, [`${RIGHT}|${RUNAWAY}`, "(1"]);
  await page.reload();
  await waitForText(page, "output[for=exercise-1]", /✓.*did not finish/);
  await waitForText(page, "output[for=exercise-2]", "✗ Invalid");
  assert.match(await attempt(page, 1), /✓/);
  assert.deepEqual(await savedTicks(page), [1]);
});

pageTest("two tabs stay in step", async (first) => {
  const second = await first.context().newPage();
  await second.goto(built);
  await second.click("#exercise-1-form >> text=Put it on the board");
  await waitForText(second, "output[for=exercise-1]", "✗");
  await attempt(first, 1, RIGHT);
  await waitForText(second, "output[for=exercise-1]", "✓");
  assert.deepEqual([await second.inputValue("#exercise-1"), await second.inputValue("#own-pattern")], [RIGHT, RIGHT]);

  await attempt(second, 2, RIGHT);
  await waitForText(first, "output[for=exercise-2]", "✓");
  assert.deepEqual(await savedTicks(first), [1, 2]);
  await first.click("#clear");
  await waitForText(second, "output[for=exercise-2]", /^$/);
  await first.click("#undo-clear");
  await waitForText(second, "output[for=exercise-2]", "✓");
});

pageTest("clearing can be undone, after a second press too, and loses nothing that was typed since", async (page) => {
  await saveAsPassed(page, SOLUTIONS);
  await page.reload();
  await page.click("#clear");
  await attempt(page, 1);
  await page.fill("#exercise-3", "between");
  await page.click("#clear");
  assert.deepEqual(await savedTicks(page), []);
  await page.fill("#exercise-2", "newer");
  const texts = async () => [await page.inputValue("#exercise-2"), await page.inputValue("#exercise-3")];
  await page.click("#undo-clear");
  assert.match(await page.textContent("#cleared"), /exercise 2 and 3/);
  assert.deepEqual(await texts(), [RIGHT, "between"]);
  await page.click("#undo-clear");
  await page.reload();
  assert.deepEqual(await texts(), ["newer", RIGHT]);
  assert.deepEqual(await savedTicks(page), [1, 3, 4, 5, 6]);
});

pageTest("Enter, pressed twice on Undo, does not clear the answers again", async (page) => {
  await page.fill("#exercise-1", "111");
  await page.click("#clear");
  await page.press("#undo-clear", "Enter");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#exercise-1"), "111");
});
