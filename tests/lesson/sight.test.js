// The result of an action is in sight.
import assert from "node:assert/strict";
import { FIRST_SCREEN, GOMOKU_DIAGONAL, GOMOKU_FALSE_WIN, LAPTOP, PHONE, RIGHT_5X6, TALL_PHONE } from "./harness.js";
import { attempt, built, follow, isInView, lit, offsets, pageTest, seesAll, string } from "./harness.js";

for (const [name, device] of [["laptop", LAPTOP], ["phone", TALL_PHONE]]) {
  pageTest(`on a ${name}, the first screen is the trick, and the verdict stays in sight`, async (page) => {
    assert.ok(await isInView(page, `${FIRST_SCREEN}, #right-patterns h2, #offset, #stop`));
    assert.match(await page.textContent("#right-patterns h2"), /Click an alternative/);
    const tops = [];
    for (const id of ["size", "board", "string", "tests", "offset", "own-pattern"]) tops.push((await page.locator(`#${id}`).boundingBox()).y);
    assert.deepEqual(tops, tops.toSorted((a, b) => a - b));

    await page.click("text=Show Connect Four");
    assert.ok(await isInView(page, "#verdict, #board, #string, .alternative.matches"));
    await follow(page, GOMOKU_FALSE_WIN);
    assert.match(await page.textContent("#verdict"), /false/);
    for (const place of ["#cell-0", "#cell-224", "#tests", "#size"]) {
      await page.locator(place).scrollIntoViewIfNeeded();
      assert.ok(await isInView(page, "#verdict, #verdict *"), place);
    }
  }, device);
}

pageTest("what Check says comes into sight", async (page) => {
  await page.locator("#exercise-2").evaluate((field) => field.scrollIntoView({ block: "end" }));
  await attempt(page, 2);
  await page.waitForFunction(seesAll, "#exercise-2, output[for=exercise-2]");
}, LAPTOP);

pageTest("a field that is clicked stays where it is", async (page) => {
  await page.addStyleTag({ content: "* { overflow-anchor: none }" }); // as in Safari
  await page.click("text=Show Connect Four");
  await page.click("#exercise-1-form >> text=Put it on the board");
  await page.locator("#exercise-2").evaluate((field) => scrollBy(0, field.getBoundingClientRect().top - innerHeight + 18));
  const { x, y } = await page.locator("#exercise-2").boundingBox();
  await page.mouse.click(x + 50, y + 9);
  assert.ok(Math.abs((await page.locator("#exercise-2:focus").boundingBox()).y - y) < 1);
}, TALL_PHONE);

pageTest("after a link, the keyboard's focus is in sight, and the next link is one Tab away", async (page) => {
  await page.focus("text=Show a column");
  await page.keyboard.press("Enter");
  assert.ok(await isInView(page, "a:focus-visible"));
  await page.keyboard.press("Tab");
  assert.equal(await page.textContent(":focus"), "Show the anti-diagonal");
}, LAPTOP);

pageTest("on a phone the board, the match and the focus stay in view", async (page) => {
  for (const link of await page.locator("a:text('Show')").all()) {
    await link.click(); // taps in such quick turns would be double taps
    assert.ok(await isInView(page, "#board"), await link.textContent());
  }
  await page.locator("#presets").evaluate((presets) => presets.scrollIntoView({ block: "end" }));
  const { x, y } = await page.locator("button:text-is('Gomoku')").boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 9, y + 9);
  assert.match(await string(page), /^[0-]{239}$/);
  for (const cell of [160, 176, 192, 208, 224]) await page.tap(`#cell-${cell}`);
  assert.ok((await page.locator("#cell-0").boundingBox()).width >= 24);
  assert.equal(await page.locator("#string .finds").count(), 5);
  await page.locator("#string").scrollIntoViewIfNeeded();
  assert.ok(await isInView(page, "#string .finds"));

  await page.focus("#cell-0");
  for (let stops = 0; !(await page.$("#clear:focus")); stops++) {
    await page.keyboard.press("Tab");
    assert.ok(stops < 99 && (await isInView(page, ":focus")), `tab stop ${stops}`);
  }
}, PHONE);

pageTest("after the slider, a change to the board follows the win again", async (page) => {
  await page.click("#forward");
  await page.click("#cell-0");
  assert.deepEqual(await offsets(page, "#string .finds"), [2, 5, 8]);
  await follow(page, "#board=110-220-000");
  await page.click("#alternative-2-1");
  await page.click("#forward");
  await page.click("#cell-2");
  for (const place of ["#board", "#string", "#bit-board"]) assert.deepEqual(await offsets(page, `${place} .finds`), [0, 1, 2]);
});

pageTest("switching the dashes keeps the alternative on its cell", async (page) => {
  await page.click("text=Show a false win");
  await page.check("#dashes");
  assert.match(await page.textContent("#stop"), /At offset 5, X’s row is stopped by the dash at 7/);
  await page.click("text=Show a dash stop it");
  await page.uncheck("#dashes");
  assert.deepEqual(await offsets(page, "#board .wraps"), [4, 5, 6]);
});

for (const [name, device] of [["laptop", LAPTOP], ["phone", PHONE]]) {
  pageTest(`on a ${name}, examples, sizes, alternatives and remarks show what they change`, async (page) => {
    for (const link of await page.locator("#bit-examples a").all()) {
      await link.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await link.click();
      assert.ok(await isInView(page, "#bit-rows, #bit-result"), await link.textContent());
    }
    await page.click("text=Show Connect Four");
    assert.ok(await isInView(page, `#board, #verdict, #string${device === LAPTOP ? ", #pattern-1" : ""}`));
    await page.locator("#alternative-1-1").evaluate((element) => element.scrollIntoView());
    await page.click("#alternative-1-1");
    assert.ok(await isInView(page, "#string, #stop"));
    for (const button of await page.locator("#presets button").all()) {
      await button.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await button.click();
      assert.ok(await isInView(page, "#board"), await button.textContent());
    }
    await page.focus("#clear");
    await page.goto(`${built}#board=0x`);
    assert.ok(await isInView(page, "#remark"));
  }, device);

  pageTest(`on a ${name}, the size controls stay under the pointer`, async (page) => {
    const start = await page.locator("#size").boundingBox();
    for (const [field, key] of [["#rows", "ArrowUp"], ["#rows", "ArrowUp"], ["#columns", "ArrowUp"], ["#rows", "ArrowDown"], ["#presets :last-child", "Enter"]]) {
      await page.press(field, key);
      assert.deepEqual(await page.locator("#size").boundingBox(), start, field);
    }
    assert.ok(await isInView(page, "#presets :focus, #board"));
  }, device);

  pageTest(`on a ${name}, a double click that scrolls the page presses nothing else`, async (page) => {
    await page.locator("text=Show Connect Four").evaluate((link) => link.scrollIntoView({ block: "start" }));
    await page.evaluate(() => scrollBy(0, -100));
    await page.dblclick("text=Show Connect Four");
    assert.equal(await string(page), "0000000-0000000-0001000-0012000-0122000-1221100");
    await page.dblclick("#cell-0"); // on one control, both halves count
    assert.match(await string(page), /^2/);
    await page.dblclick("button:text-is('Gomoku')");
    await page.goBack();
    await page.waitForURL(/#board=2/);
  }, device);

  pageTest(`on a ${name}, the slider's arrows stay under the pointer`, async (page) => {
    for (const link of ["#board=121-012-120&dashes=off", "#board=001-012-102&slide=1.3.4", `${GOMOKU_DIAGONAL}&slide=1.3.0`]) {
      await follow(page, link);
      await page.locator("#back").evaluate((element) => element.scrollIntoView({ block: "end" }));
      const start = await page.locator("#back").boundingBox();
      for (const arrow of [...Array(16).fill("#forward"), ...Array(4).fill("#back")]) {
        await page.click(arrow);
        assert.deepEqual(await page.locator("#back").boundingBox(), start, link);
        assert.ok(await isInView(page, "#stop"), link);
      }
    }
  }, device);

  pageTest(`on a ${name}, gomoku shows a whole line of bits, and the offsets that are named`, async (page) => {
    await follow(page, GOMOKU_DIAGONAL);
    await page.locator("#bit-rows").scrollIntoViewIfNeeded();
    assert.deepEqual(await offsets(page, ".text .finds"), [170, 187, 204, 221, 238]);
    assert.ok(await isInView(page, ".text .finds, .and .finds"));
    await page.click("#back");
    await page.locator("#string").scrollIntoViewIfNeeded();
    for (const offset of (await page.textContent("#stop")).match(/\d{3}/g))
      assert.ok(await isInView(page, `#string [data-from='${offset}'] small`), offset);
  }, device);
}

pageTest("on a phone a tap stays lit, and a field shows its whole pattern", async (page) => {
  for (const tapped of ["#cell-4", "#string [data-from='6']", "#alternative-1-3 span[data-from='4']", ".text [data-from='9']"]) {
    const offset = await page.getAttribute(tapped, "data-from");
    await page.tap(tapped);
    await page.waitForTimeout(300);
    for (const place of ["#board", "#string"]) assert.deepEqual(await lit(page, place), [offset], tapped);
  }
  for (const field of ["#own-pattern", "#exercise-6"]) {
    await page.fill(field, `${RIGHT_5X6}|${RIGHT_5X6}`);
    assert.ok(await page.$eval(field, (e) => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight), field);
  }
}, PHONE);

pageTest("the keyboard's focus lights an alternative, the string and the bits", async (page) => {
  await page.focus("#dashes");
  await page.keyboard.press("Tab");
  assert.deepEqual(await lit(page, "#board"), ["2"]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await lit(page, "#board"), ["3"]);
  await page.focus("#alternative-2-1");
  assert.deepEqual(await lit(page, "#board"), ["0", "4", "8"]);
  await page.focus("#bit-rows");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await lit(page, "#board"), ["1", "4", "7"]);
});

pageTest("the size fields show the values in use, or say why not", async (page) => {
  await page.fill("#rows", "2");
  await page.fill("#columns", "2");
  assert.equal(await page.inputValue("#k"), "2");
  for (const [field, text, note] of [["#k", "9", /A line of 9 does not fit.* uses 2/], ["#rows", "99", /Rows.* uses 64/], ["#columns", "", /Columns.* uses 2/], ["#columns", "5", /^$/]]) {
    await page.fill(field, text);
    assert.match(await page.textContent("#size-note"), note);
  }
});
