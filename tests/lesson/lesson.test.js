// The board, the right patterns, the bits and the links.
/* global judge, pattern */
import assert from "node:assert/strict";
import axe from "axe-core";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, attempt, built, folder, follow, lit, offsets, pageTest, result, run, seesAll, shown, string, ttt } from "./harness.js";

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
  await page.focus("#presets :last-child");
  await press("Tab Space ArrowRight o ArrowDown Enter ArrowUp ArrowUp Delete");
  assert.equal(await string(page), "101-022-102");
  await press("Tab Space");
  assert.equal(await string(page), "101022102");
  await press("Space Tab Tab Tab Enter");
  assert.match(await page.textContent("#stop"), /offset 0, O’s column/);
  await press("Tab Tab Tab Tab Tab Tab Tab Tab ArrowRight");
  assert.match(await page.textContent("#stop"), /offset 1, O’s column is stopped by the 0 at 1/);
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
  assert.doesNotMatch(await page.textContent("#lab"), /✓|has won/);
  assert.equal(await page.locator("#lab :is(.finds, .matches)").count(), 0);
  assert.equal(await page.textContent("#alternative-1-0 small"), "row ✗");
  await page.check("#dashes");
  assert.equal(await result(page), "-1");
});

pageTest("a board that nobody has won shows no failure, and offsets wait for the slider", async (page) => {
  await follow(page, "#board=000-000-000");
  assert.equal(await page.locator("#lab :is(.fails, .skips)").count(), 0);
  assert.ok(await page.isHidden("#string small >> nth=0") && await page.isHidden(".ghost >> nth=0"));
  await page.click("#forward");
  assert.ok(await page.isVisible("#string small >> nth=0") && await page.isVisible(".ghost.fails"));
});

pageTest("the copied link opens the same state, and a page on disk says what else is needed", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#cell-0");
  await page.fill("#own-pattern", "1|<b>&");
  await page.click("button:text-is('Copy link')");
  await page.waitForSelector("#remark:has-text('needs the file too')");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  assert.deepEqual([await string(page), await page.inputValue("#own-pattern")], ["101-012-102", "1|<b>&"]);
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

pageTest("a link to a question or an exercise leads there, and is not damaged", async (page) => {
  for (const anchor of ["#question-1", "#question-5", "#question-8", "#exercise-4"]) {
    await follow(page, anchor);
    await page.waitForFunction(seesAll, anchor);
    assert.ok(await page.isHidden("#remark"), anchor);
  }
  await page.click("#cell-0");
  await page.goto(`${built}#question-2`);
  assert.equal(await string(page), "101-012-102");
}, PHONE);

pageTest("an alternative's mark is for the place where it lies", async (page) => {
  for (const [offset, name, words] of [[0, "row ✓", /matches\.$/], [1, "row ✗", /match is false/], [2, "row", /stopped/]]) {
    await follow(page, `#board=111-100-000&dashes=off&slide=1.0.${offset}`);
    assert.equal(await page.textContent("#alternative-1-0 small"), name);
    assert.match(await page.textContent("#stop"), words);
  }
});

pageTest("a damaged link opens the default board with a remark", async (page) => {
  const links = ["#board=001-012-21", "#board=<img src=x onerror=alert(1)>", "#board=%E0%A4%A", "#what", "#board",
    "#board=00-00", "#board=001-012", `#board=${"0".repeat(65)}&k=3`];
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

pageTest("the three solutions run as they are copied, and are right", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async (language, file) => {
    await page.click(`button[aria-label='Copy the ${language}']`);
    await page.waitForSelector("text=Copied");
    writeFileSync(join(folder, file), await page.evaluate(() => navigator.clipboard.readText()));
    return join(folder, file);
  };
  const [js, python, c] = [await copy("JavaScript", "a.cjs"), await copy("Python", "a.py"), await copy("C", "a.c")];
  run("cc", ["-Wall", "-Werror", c, "-o", join(folder, "a")]);
  assert.deepEqual([run("node", [js]), run("python3", [python]), run(join(folder, "a"), [])], ["1", "1", "1"]);

  appendFileSync(js, "for (const l of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) console.log(isSolved(JSON.parse(l)));");
  appendFileSync(python, "import json, sys\nfor l in sys.stdin: print(is_solved(json.loads(l)))");
  for (const command of [`node ${js}`, `python3 ${python}`])
    assert.match(run("ttt", ["grade", "--run", `${command} | sed 1d`]), /right on every one/);
  run("cc", ["-shared", "-fPIC", c, "-o", join(folder, "a.so")]);
  assert.match(run("ttt", ["compare", "--legal", "--with", join(folder, "a.so")]), /agrees with the oracle/);
});

const bits = (page) => page.locator("#bit-rows .bit-row .track").allTextContents();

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

pageTest("a mark is kept if it is made while a size field has the focus", async (page) => {
  await page.fill("#rows", "4");
  await page.dispatchEvent("#cell-0", "click"); // as in a browser whose buttons do not take the focus
  await page.fill("#rows", "5");
  assert.equal(await string(page), "101-012-102-000-000");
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

pageTest("a link that is cut anywhere after its board keeps the board", async (page) => {
  const links = [["120-012-001", "&dashes=off&slide=1.2.0"], ["1200-0120", "&k=2&player=any&pattern=1%7C2"], ["120-012-001", "&pattern=1&player=any"]];
  for (const [board, rest] of links) {
    for (let length = 1; length <= rest.length; length++) {
      await page.goto(`${built}#board=${board}${rest.slice(0, length)}`);
      assert.equal((await string(page)).replaceAll("-", ""), board.replaceAll("-", ""), page.url());
    }
  }
  for (const [link, remark] of [["120-012-001&dashes=of", /ignored: “dashes=of”/], ["120-012-001&pattern=111%7", /cut short/], ["1200-0120&k=", /does not say how many/]]) {
    await follow(page, `#board=${link}`);
    assert.match(await page.locator("#remark:visible").textContent(), remark);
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

for (const [colorScheme, device] of [["light", {}], ["dark", {}], ["light", PHONE], ["dark", PHONE]]) {
  pageTest(`axe finds nothing in the ${colorScheme}${device === PHONE ? ", on a phone" : ""}`, async (page) => {
    const connectFour = "0000000-0000000-0001000-0012000-0122000-1221100";
    for (const link of ["", "#board=121-012-120&dashes=off&x=1", `#board=${connectFour}&slide=2.1.3`, "#board=001-010-122&pattern=111"]) {
      await follow(page, link);
      await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
      if (!link.includes("slide")) await attempt(page, 1); // which hides the two patterns
      await page.hover("#cell-4");
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
    }
  }, { colorScheme, ...device });
}
