// The page, opened from disk, in the other two engines. Firefox, WebKitWebDriver and xvfb-run must be on PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { FIRST_SCREEN, GOMOKU_FALSE_WIN, LAPTOP, RIGHT, RUNAWAY, TALL_PHONE, built, folder, run, seesAll } from "./harness.js";

// What must be inside the window when each of these links is opened, at each size.
const SIGHTS = [LAPTOP, TALL_PHONE].flatMap(({ viewport }) => [
  { viewport, link: "", selector: FIRST_SCREEN },
  { viewport, link: "#question-5", selector: "body:has(#remark[hidden]) #question-5" },
  { viewport, link: GOMOKU_FALSE_WIN, selector: "#verdict.false, #verdict *" },
]);

// Selects the right pattern and a line break, ready to be copied.
const SELECT_A_LINE = `document.body.append(Object.assign(document.createElement("textarea"), { value: "${RIGHT}\\n" }));
  document.body.lastChild.focus();
  document.body.lastChild.select();`;

test("Firefox plays, shows the bits, grades, undoes a paste and keeps an answer", async () => {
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

    const answer = () => page.$eval("#exercise-1", (field) => field.value);
    const start = await answer();
    const control = async (...keys) => {
      await page.keyboard.down("Control");
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.up("Control");
    };
    await page.evaluate(SELECT_A_LINE);
    await control("c");
    await page.focus("#exercise-1");
    await control("a", "v");
    assert.equal(await answer(), RIGHT);
    await control("z");
    assert.equal(await answer(), start);

    for (const { viewport, link, selector } of SIGHTS) {
      await page.setViewport(viewport);
      await page.goto("about:blank");
      await page.goto(built + link);
      assert.ok(await page.evaluate(seesAll, selector), `${viewport.width}: ${selector}`);
    }
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
});

async function eventually(check) {
  for (const end = Date.now() + 60000; Date.now() < end; await sleep(100)) {
    try {
      return await check();
    } catch {
      // not yet
    }
  }
  return check();
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Lends `use` a function that sends one WebDriver command to a new WebKit window.
async function withWebKit(use) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    await eventually(() => send("status", undefined, "GET"));
    const { sessionId } = await send("session", { capabilities: {} });
    await use((command, body = {}) => send(`session/${sessionId}/${command}`, body));
    await send(`session/${sessionId}`, undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
}

test("WebKit plays, grades, stops a runaway, goes Back, undoes a paste and keeps answers", () => withWebKit(async (send) => {
  const evaluate = (script, ...args) => send("execute/sync", { script, args });
  const find = async (value) => Object.values(await send("element", { using: "css selector", value }))[0];
  const click = async (selector) => send(`element/${await find(selector)}/click`);
  const type = async (selector, text) => send(`element/${await find(selector)}/value`, { text });
  const waitForText = (selector, text) =>
    eventually(async () => assert.match(await evaluate("return document.querySelector(arguments[0]).textContent", selector), text));
  const [ENTER, CONTROL] = ["\uE007", "\uE009"];
  const control = (...keys) => {
    const presses = keys.flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    const actions = [{ type: "keyDown", value: CONTROL }, ...presses, { type: "keyUp", value: CONTROL }];
    return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };

  await send("url", { url: `${built}#board=120-012-000` });
  await click("#cell-8");
  await waitForText("#bit-result", /offsets 0, 5, 10/);
  await type("#own-pattern", "1....1....1");
  await waitForText("#stop", /at offset 0, and X has a line/);
  await waitForText("#own-grade", /✗ Wrong on 3,706 of 19,683/);
  await type("#own-pattern", `|${RUNAWAY}`);
  await waitForText("#own-grade", /✗ It ran away/);

  await type("#exercise-3", ENTER);
  await waitForText("output[for=exercise-3]", /✗/);
  await click("output[for=exercise-3] a");
  await waitForText("#stop", /missed the marks/);
  await type("#own-pattern", "|1..1..1");
  await waitForText("output[for=exercise-3]", /✓/);
  await send("back");
  await eventually(async () => assert.equal(await evaluate("return document.activeElement.id"), "exercise-3"));

  const answer = () => evaluate("return document.getElementById('exercise-2').value");
  const start = await answer();
  await evaluate(SELECT_A_LINE);
  await control("c");
  await click("#exercise-2");
  await control("a", "v");
  await eventually(async () => assert.equal(await answer(), RIGHT));
  await evaluate("document.execCommand('undo')"); // this window has no key for it
  assert.equal(await answer(), start);

  await evaluate("localStorage.setItem('ttt-lesson:v1:exercise-1', arguments[0])", JSON.stringify({ text: RIGHT, passed: true }));
  await send("url", { url: "about:blank" });
  await send("url", { url: built });
  for (const number of [1, 3]) await waitForText(`output[for=exercise-${number}]`, /✓ Right on all/);

  // Its window cannot be made as narrow as a phone, so the page gets a frame of that size.
  for (const [i, { viewport, link, selector }] of SIGHTS.entries()) {
    const frame = `<iframe src="${built}${link}" width="${viewport.width}" height="${viewport.height}"></iframe>`;
    writeFileSync(join(folder, `frame-${i}.html`), frame);
    await send("url", { url: new URL(`frame-${i}.html`, built).href });
    await send("frame", { id: 0 });
    assert.deepEqual(await evaluate("return { width: innerWidth, height: innerHeight }"), viewport);
    assert.ok(await evaluate(`return (${seesAll})(arguments[0])`, selector), `${viewport.width}: ${selector}`);
  }
}));
