// The field "Your pattern": what it matches, and its grade.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { RIGHT, RUNAWAY, built, follow, isInView, offsets, pageTest, shown, string, ttt, waitForText } from "./harness.js";

async function gradeOf(page, pattern) {
  await page.fill("#own-pattern", pattern);
  await waitForText(page, "#own-grade", /[✓✗]|Not graded/);
  return page.textContent("#own-grade");
}

pageTest("each key shows the match, and the link follows", async (page) => {
  for (const [keys, words] of [["1", "It matches 1 at offset 2"], ["..1", "It matches 1-01 at"], ["..1", "1-012-1 at offset 2, and X has a line"]]) {
    await page.locator("#own-pattern").pressSequentially(keys);
    await waitForText(page, "#stop", words);
  }
  for (const place of ["#board", "#string"]) assert.deepEqual(await offsets(page, `${place} .finds`), [2, 5, 8]);
  await page.selectOption("#own-player", "o");
  await waitForText(page, "#stop", "but O has no line");
  await page.waitForURL(/#board=001-012-102&player=o&pattern=1\.\.1\.\.1$/);

  await page.click("text=Show the diagonal");
  assert.deepEqual([await shown(page, 1), await page.inputValue("#own-pattern")], [RIGHT, "1..1..1"]);
  await page.click("#show-own");
  await waitForText(page, "#stop", "It does not match");
  await page.fill("#own-pattern", "2");
  await page.click("#leave-own");
  await page.fill("#own-pattern", "22");
  await page.click("#leave-own");
  await page.reload();
  assert.equal(await page.inputValue("#own-pattern"), "22");
  await page.fill("#own-pattern", "");
  assert.equal(await shown(page, 1), RIGHT);
});

pageTest("on 3x3 its count of wrong boards is the program's", async (page) => {
  const cases = [["111", "x"], [RIGHT, "x"], [RIGHT, "o"], [RIGHT, "any"], ["2.{2,4}2.{2,4}2", "o"], [String.raw`([12])\1\1`, "any"]];
  for (const dashes of [true, false]) {
    await page.setChecked("#dashes", dashes);
    for (const [pattern, player] of cases) {
      const flags = ["--format", "json", "--player", player, "--separator", dashes ? "-" : "none"];
      const { wrong } = JSON.parse(spawnSync("ttt", ["grade", ...flags, pattern]).stdout);
      await page.selectOption("#own-player", player);
      const expected = wrong ? `✗ Wrong on ${wrong.toLocaleString("en")} of 19,683` : "✓ Right on all 19,683";
      assert.equal((await gradeOf(page, pattern)).slice(0, expected.length), expected);
    }
  }
});

pageTest("gomoku is graded, one press shows a wrong board, and 400 cells is the limit", async (page) => {
  page.setDefaultTimeout(120000);
  await page.click("button:text-is('Gomoku')");
  const [right] = ttt("pattern --player x --size 15x15 -k 5");
  assert.match(await gradeOf(page, right), /✓ Right on all .* of a sample/);
  assert.ok(await isInView(page, "#verdict, #own-pattern, #own-grade"));
  assert.match(await gradeOf(page, `.*(${right}).*`), /✓/); // slow, but it gets on
  const mutants = [right.replace("{16}", "{17}"), right.replace("11111", "1111"), right.replace(".{14}", ".{14,15}"), `${right}|22222`, `(?<=.)(?:${right})`];
  for (const mutant of mutants) {
    assert.match(await gradeOf(page, mutant), /✗ Wrong on .* of a sample/);
    await page.click("#show-wrong");
    await page.waitForSelector("#board :is(.wraps, .missed)");
    const board = await string(page);
    assert.notEqual(new RegExp(mutant).test(board), new RegExp(right).test(board), mutant);
  }
  await page.fill("#rows", "20");
  await page.fill("#columns", "20");
  assert.match(await gradeOf(page, ttt("pattern --player x --size 20x20 -k 5")[0]), /✓/);
  await page.fill("#rows", "21");
  assert.match(await gradeOf(page, "11111"), /^Not graded.* 400 cells/);
  assert.match(await gradeOf(page, "(1"), /^✗ Invalid/);
  assert.match(await gradeOf(page, RUNAWAY), /^✗ It ran away/);
});

pageTest("a pattern that is invalid or runs away gets its reason, and the next is not held up", async (page) => {
  assert.match(await gradeOf(page, "<b>(1"), /^✗ .*<b>\(1.*Unterminated group/);
  assert.match(await gradeOf(page, RUNAWAY), /^✗ It ran away/);
  await page.locator("#own-pattern").pressSequentially("|3");
  assert.match(await gradeOf(page, RIGHT), /^✓/);
  await page.waitForTimeout(3000); // the runaway's time would be up by now
  assert.match(await page.textContent("#own-grade"), /^✓/);
  assert.match(await page.textContent("#stop"), /It matches/);
});

pageTest("a match is false if its marks are no line, and only then", async (page) => {
  const cases = [
    ["101-110-100&dashes=off", "111", ".wraps", [2, 3, 4]],
    ["111-000-000", "11", ".wraps", [0, 1]],
    ["111-100-100", `^.*(${RIGHT}).*$`, ".finds", [0, 4, 8]], // two lines, so neither is needed
    ["000-111-000", "(?=111)", ".finds", [4, 5, 6]],
  ];
  for (const [board, pattern, look, marks] of cases) {
    await follow(page, `#board=${board}&player=x&pattern=${encodeURIComponent(pattern)}`);
    await waitForText(page, "#stop", look === ".wraps" ? "the match is false" : "and X has a line.");
    assert.deepEqual(await offsets(page, `#board ${look}`), marks);
    assert.deepEqual(await offsets(page, "#string :is(.finds, .wraps)"), marks);
  }
});

pageTest("a false match names the alternative that made it, where there is one", async (page) => {
  const cases = [
    ["111|1.1|1.{3}1", "1.1"],
    [String.raw`2\||[|(]|(1)0\1`, String.raw`(1)0\1`],
    [String.raw`(2)2|(1).\2`, String.raw`(1).\2`], // its group keeps its number
    ["222|(?<a>2|1)01", "(?<a>2|1)01"],
    ["^.*(?:111|1.1).*$", undefined], // the fault may lie outside the group
    ["1.1", undefined],
    ["(2|3)?1.1", undefined],
  ];
  for (const [pattern, culprit] of cases) {
    await follow(page, `#board=101-000-000&pattern=${encodeURIComponent(pattern)}`);
    await waitForText(page, "#stop", "The match is false");
    assert.equal((await page.locator("#stop code").allTextContents())[0], culprit, pattern);
  }
  await page.fill("#own-pattern", "111|");
  await waitForText(page, "#stop", "an empty alternative");
});

pageTest("a slow pattern gets its cross without being tried on every board", async (page) => {
  assert.match(await gradeOf(page, "(.*)*(.*)*(.*)*(.*)*(.*)*3"), /^✗ Wrong on \d+ of the first [\d,]+ boards/);
});

pageTest("Back keeps the newest text, and brings it back after somebody else's link", async (page) => {
  const goBackTo = async (pattern) => {
    await page.goBack();
    await page.waitForURL(new RegExp(`001-012-102.*pattern=${pattern}$`));
    assert.equal(await page.inputValue("#own-pattern"), pattern);
  };
  await page.fill("#own-pattern", "11");
  await page.click("text=Show a column");
  await page.fill("#own-pattern", "111");
  await goBackTo("111");
  await page.goto(`${built}#board=000-000-000&pattern=2`);
  await page.locator("#own-pattern").pressSequentially("2");
  assert.equal(await page.inputValue("#own-pattern"), "22");
  await goBackTo("111");
});
