// Marking the exercises, and the way from an exercise to the board and back.
/* global grade */
import assert from "node:assert/strict";
import { LAPTOP, PHONE, RIGHT, RIGHT_5X6, RUNAWAY, TALL_PHONE, attempt, follow, isInView, pageTest, seesAll, string, ttt, waitForText } from "./harness.js";

pageTest("each exercise starts wrong, and its solution passes", async (page) => {
  assert.match(await attempt(page, 1), /Wrong on 856 of 19,683 boards. It matches 010-001-221.* comes from 1\.{4}1\.{3}1, one/);
  for (let number = 1; number <= 6; number++) {
    assert.match(await attempt(page, number), /Wrong on/);
    const solution = page.locator(`#solution-${number} code`).first();
    assert.ok(await solution.isHidden() && await page.isHidden(`#hint-${number} .long`));
    await page.click(`#solution-${number} summary`);
    assert.match(await attempt(page, number, await solution.textContent()), /Right on all/);
    assert.ok(await solution.isVisible());
  }
  const solutions = [await page.inputValue("#exercise-1"), await page.inputValue("#exercise-6")];
  assert.deepEqual(solutions, [...ttt("pattern --player x"), ...ttt("pattern --player x --size 5x6 -k 4")]);
  assert.match(await attempt(page, 2, `/${RIGHT}/g`), /Right on all/);
});

pageTest("a hint opens in sight, with the starting pattern and without the solution", async (page) => {
  for (let number = 1; number <= 6; number++) {
    const start = await page.inputValue(`#exercise-${number}`);
    await page.fill(`#exercise-${number}`, "2");
    for (const fold of [`#hint-${number}`, `#solution-${number}`]) {
      await page.locator(fold).evaluate((element) => element.scrollIntoView({ block: "end" }));
      await page.click(`${fold} summary`);
      await page.waitForFunction(seesAll, `${fold} p`);
    }
    assert.equal(await page.textContent(`#hint-${number} .long`), start);
    assert.ok(!(await page.textContent(`#hint-${number}`)).includes(await page.textContent(`#solution-${number} .long`)));
  }
}, TALL_PHONE);

pageTest("a group that is right is not blamed for a slip outside it", async (page) => {
  const said = await attempt(page, 4, String.raw`([12])(\1|...\1...|....\1....|..\1..)1`);
  assert.match(said, /✗.* It matches /);
  assert.doesNotMatch(said, /comes from/);
});

pageTest("neither a double click on the way back nor Put it away shows the right patterns", async (page) => {
  await page.fill("#own-pattern", "1.1");
  await page.click("#exercise-3-form >> text=Put it on the board");
  await page.hover("#to-exercise");
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForSelector("#exercise-3:focus");
  }
  await page.click("#leave-own", { timeout: 2000 }); // it is still there
  assert.ok(await page.isHidden("#tests") && await page.isVisible("#unveil"));
}, LAPTOP);

pageTest("Undo never joins two texts", async (page) => {
  const start = await page.inputValue("#exercise-1");
  await page.click("#solution-1 summary");
  await page.click("#solution-1 .long", { clickCount: 3 });
  await page.keyboard.press("Control+c");
  for (const key of ["Control+a", "Control+v"]) await page.press("#exercise-1", key);
  assert.equal(await page.inputValue("#exercise-1"), RIGHT);
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#exercise-1"), start);

  for (const key of ["Control+a", "Delete"]) await page.keyboard.press(key);
  await page.click("#clear");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#exercise-1"), start);
});

pageTest("a bad pattern gets a message, and a runaway one does not freeze the page", async (page) => {
  assert.match(await attempt(page, 1, "<b>(1"), /Invalid regular expression: \/<b>\(1\//);
  const verdict = attempt(page, 2, RUNAWAY);
  await page.waitForSelector("text=Checking");
  await page.click("#cell-0");
  assert.equal(await string(page), "101-012-102");
  assert.match(await verdict, /ran away/);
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

pageTest("a counterexample shows the learner's pattern, and not the answer", async (page) => {
  for (const [number, words, marked] of [[1, /It matches 10-001-221 at offset 1, but X has no line/, ".wraps"], [3, /missed the marks at offsets 2, 5, 8/, ".missed"]]) {
    await attempt(page, number);
    await page.click(`output[for=exercise-${number}] a`);
    await page.reload();
    await page.waitForSelector(`#board ${marked}`);
    assert.match(await page.textContent("#stop"), words);
    assert.equal(await page.locator(`#board ${marked}`).count(), 3);
    assert.equal(await page.inputValue("#own-pattern"), await page.inputValue(`#exercise-${number}`));
  }
  assert.doesNotMatch(await page.textContent("#lab"), /1\.\.1\.\.1/);
  await follow(page, `#board=001-012-210&pattern=${encodeURIComponent(`<img src=x>|${RUNAWAY}`)}`);
  await page.waitForSelector("#stop:has-text('ran away')");
  assert.equal(await page.locator("img").count(), 0);
});


pageTest("what came along with a paste gets one hint", async (page) => {
  const pastes = [[`\`${RIGHT}\``, /backticks/], [`"${RIGHT}";`, /semicolon/], [`r'${RIGHT}'`, /quotes/],
    [`/${RIGHT}/.test(flat)`, /code round it/], [`if (/${RIGHT}/.test(flat)) return 1;`, /code round it/],
    [`\u200b${RIGHT}`, /invisible/], [`${RIGHT}\ufeff`, /invisible/], [`\u00a0${RIGHT}`, /a space/], [` ${RIGHT} `, /a space/]];
  for (const text of ["XXX", "x..x..x", "[XO]{3}"]) assert.match(await attempt(page, 1, text), /X is written 1/);
  assert.doesNotMatch(await attempt(page, 1, String.raw`(?<row>\x31)`), /is written/);
  for (const [text, hint] of pastes) {
    const said = await attempt(page, 1, text);
    assert.match(said, hint);
    assert.equal(said.match(/It (has|ends)/g).length, 1, said);
  }
  assert.match(await attempt(page, 1, `${RIGHT}\n`), /✓/);
  assert.doesNotMatch(await attempt(page, 1, "1[^ '`]1"), /It has/);
});

pageTest("an answer on the board is one text with its exercise, and Back brings the pattern from before", async (page) => {
  await page.fill("#own-pattern", "1.1");
  await page.click("#exercise-3-form >> text=Put it on the board");
  await page.locator("#own-pattern").press("End");
  await page.keyboard.type("|1..1..1");
  await waitForText(page, "output[for=exercise-3]", "✓");
  assert.equal(await page.inputValue("#exercise-3"), "111|1...1...1|1....1....1|1..1..1");
  await page.reload();
  await page.fill("#exercise-3", "1..1..1");
  assert.equal(await page.inputValue("#own-pattern"), "1..1..1");
  await waitForText(page, "#stop", "It matches 1-012-1");

  await page.goBack();
  await page.waitForURL(/pattern=1\.1$/);
  assert.equal(await page.inputValue("#own-pattern"), "1.1");
});

pageTest("an exercise fixes the size, the dashes and the player while its answer is on the board", async (page) => {
  const controls = page.locator("#size :is(input, button), #dashes, #own-player");
  const disabled = () => controls.evaluateAll((all) => [...new Set(all.map((control) => control.matches(":disabled")))]);
  await page.click("#exercise-4-form >> text=Put it on the board");
  assert.deepEqual([await disabled(), await page.inputValue("#own-player")], [[true], "any"]);
  await page.click("#to-exercise");
  await page.waitForSelector("#exercise-4:focus");
  assert.deepEqual(await disabled(), [false]);
});

const WAYS_BACK = {
  "the browser's Back": (page) => page.goBack(),
  "the button": (page) => page.click("#to-exercise"),
  "Esc, pressed twice": (page) => page.evaluate(() => [1, 2].forEach(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" })))),
};

for (const [name, goBack] of Object.entries(WAYS_BACK)) {
  for (const own of ["", "1.1"]) {
    pageTest(`${name} keeps the answer and the learner's pattern "${own}", and gives nothing away`, async (page) => {
      await page.fill("#own-pattern", own);
      for (const answer of ["111", "111|1...1...1"]) {
        await attempt(page, 3);
        await page.click("output[for=exercise-3] a");
        await page.fill("#own-pattern", answer);
        await page.click("#show-wrong");
        await goBack(page);
        await page.waitForSelector("#exercise-3:focus");
        assert.deepEqual([await page.inputValue("#exercise-3"), await page.inputValue("#own-pattern")], [answer, own]);
        assert.equal(await string(page), "001-012-102");
        if (!own) assert.equal(await page.locator("#lab :is(.finds, .skips)").count(), 0);
      }
      await page.fill("#exercise-3", "newer");
      await page.goForward();
      await page.waitForSelector("#to-exercise");
      assert.equal(await page.inputValue("#own-pattern"), "newer");
    }, { viewport: { width: 1366, height: 650 } });
  }
}

pageTest("going to another exercise takes the last one off the board, and brings back the learner's own pattern", async (page) => {
  await page.fill("#own-pattern", "1.1");
  await attempt(page, 1, RIGHT);
  await page.click("#exercise-5-form >> text=Put it on the board");
  await page.focus("#exercise-6");
  await page.click("#exercise-6-form >> text=Put it on the board");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#exercise-6:focus");
  assert.equal(await string(page), "001-012-102");
  await waitForText(page, "#stop", "It does not match");
  await page.click("#exercise-1-form >> text=Put it on the board");
  await page.focus("#exercise-2");
  await page.reload();
  assert.equal(await page.inputValue("#own-pattern"), "1.1");
  await page.fill("#own-pattern", "222");
  assert.equal(await page.inputValue("#exercise-1"), RIGHT);
});

pageTest("a link to an answer on the board cannot change the exercise of whoever opens it", async (page) => {
  await page.click("#exercise-3-form >> text=Put it on the board");
  const before = await page.inputValue("#exercise-3");
  await follow(page, new URL(page.url()).hash);
  await page.fill("#own-pattern", "2");
  assert.equal(await page.inputValue("#exercise-3"), before);
});

pageTest("on a phone, one step leads back from a counterexample: Back, a tap or a key", async (page) => {
  const steps = [() => page.goBack(), () => page.tap("#to-exercise"), () => page.keyboard.press("Enter"), () => page.keyboard.press("Escape")];
  for (const step of steps) {
    await follow(page, "#board=0000000-0000000-0001000-0012000-0122000-1221100");
    await attempt(page, 5);
    await page.tap("output[for=exercise-5] a");
    await page.waitForSelector("#board .wraps");
    assert.ok(await isInView(page, "#board, #own-pattern, #to-exercise, #string"));
    await step();
    await page.waitForSelector("#exercise-5:focus");
    assert.ok(await isInView(page, "#exercise-5-form"), `${step}`);
  }
  await page.tap("output[for=exercise-5] a");
  await page.locator("#own-pattern").pressSequentially("1".repeat(60)); // enough for the address to lag
  await page.tap("#show-wrong");
  await page.goBack();
  await page.waitForSelector("#exercise-5:focus");
  assert.ok(await isInView(page, "#exercise-5-form"));
  assert.match(await page.inputValue("#exercise-5"), /1{60}/);
}, PHONE);

pageTest("no answer is on the screen beside an exercise, however tall the screen", async (page) => {
  const answers = page.locator("#tests, #string i, pre.answer, .answer code").filter({ visible: true });
  await page.focus("#exercise-1");
  assert.equal(await answers.count(), 0);
  await page.click("#unveil");
  assert.ok(await isInView(page, "#tests"));
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForTimeout(100);
  await page.locator("#exercise-1").scrollIntoViewIfNeeded();
  await page.waitForSelector("#tests", { state: "hidden" });
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForSelector("#tests");
}, { viewport: { width: 1280, height: 2000 } });
