// Makes a checker of a learner's JavaScript function. src/tool/grade/program.h has the protocol.
import { readFileSync, realpathSync, writeSync } from "node:fs";
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";

const [task, given, nameList] = process.argv.splice(2);
const file = realpathSync(given);
const url = pathToFileURL(file).href;
const names = nameList.split(" ");
const source = readFileSync(file, "utf8");

// A file need not export its function. This line goes after its own, and lists what the names hold.
const lookUps = names.map((name) => `typeof ${name} === "function" && ${name}`);
const lastLine = `const tttDeclared = (globalThis.tttDeclared = [${lookUps}]);`;

// A file that asks which program is the main one must find a real path, and not its own.
process.argv[1] = process.execPath;
process.mainModule = Object.assign(new Module("."), { filename: process.execPath });

// Otherwise Node queues what does not fit the pipe, and a crash or a timeout loses it.
Reflect.get(process.stdout, "_handle")?.setBlocking(true);

function requireScript() {
  const require = Module.createRequire(process.execPath);
  const usual = require.extensions[".js"];
  require.extensions[".js"] = (/** @type {any} */ module, name) =>
    name === file ? module._compile(`${source}\n${lastLine}`, name) : usual(module, name);
  return require(file);
}

/**
 * @param {string} url
 * @param {string} source
 * @returns {import("node:module").LoadHookSync}
 */
function makeLoadHook(url, source) {
  return (wanted, context, next) =>
    wanted === url ? { format: "module", source, shortCircuit: true } : next(wanted, context);
}

function importModule() {
  const text = `${source}\nexport ${lastLine}`;
  if (Module.registerHooks) {
    Module.registerHooks({ load: makeLoadHook(url, text) });
  } else {
    // Before 22.15, Node runs a hook in another thread, and so needs it as text.
    const hooks = `export const load = (${makeLoadHook})(...${JSON.stringify([url, text])});`;
    Module.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
  }
  return import(url).catch((error) => {
    // If the file stops in the middle of something, our own line is what Node complains of.
    const isCutShort = String(error) === "SyntaxError: Unexpected token 'export'";
    throw isCutShort ? new SyntaxError("Unexpected end of input") : error;
  });
}

/** Returns the file's exports. It is a script if it compiles as one, and otherwise a module. */
async function load() {
  if (/\.mjs$/i.test(given)) return importModule();
  try {
    compileFunction(source, ["exports", "require", "module"], { filename: file });
  } catch (asScript) {
    if (/\.cjs$/i.test(given)) throw asScript;
    return importModule().catch((asModule) => {
      throw String(asModule) === String(asScript) ? asScript : asModule; // only asScript has a line number
    });
  }
  return requireScript();
}

/**
 * Each different function that has one of the names, with that name and the object that it is in.
 * @param {any} exports
 * @returns {Map<Function, { name: string, owner?: unknown }>}
 */
function findFunctions(exports) {
  const main = exports?.default ?? exports;
  const found = new Map();
  for (const [i, name] of names.entries()) {
    const owner = [exports, main].find((owner) => typeof owner?.[name] === "function");
    const held = owner ? owner[name] : Reflect.get(globalThis, "tttDeclared")?.[i];
    if (held && !found.has(held)) found.set(held, { name, owner });
  }

  // A default export needs no name, unless there is just one name: that came from --function.
  const allowed = names.length > 1 ? [...names, "", "default"] : names;
  const isMainAllowed = typeof main === "function" && allowed.includes(main.name);
  return !found.size && isMainAllowed ? found.set(main, { name: names[0] }) : found;
}

/**
 * The error, with the last line of the learner's file that it came through.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return inspect(error);
  const after = String(error.stack).replaceAll(url, file).split(`${file}:`)[1];
  const place = after ? ` on line ${parseInt(after)}` : "";
  return error.name + place + (error.message ? `: ${error.message}` : "");
}

/**
 * @param {Function} graded
 * @param {unknown} argument
 */
function answerFor(graded, argument) {
  try {
    const answer = graded(argument);
    if (answer instanceof Promise) return "!returns a promise: an async function does not give its answer at once";
    return ["string", "number"].includes(typeof answer) && !Number.isNaN(answer)
      ? JSON.stringify(answer)
      : inspect(answer);
  } catch (error) {
    return `!throws ${describe(error)}`;
  }
}

/** @param {string} text */
function say(text) {
  writeSync(4, `${text.replace(/\s*[\r\n]\s*/g, " ").slice(0, 600)}\n`);
}

function sayThatItExited() {
  say("it exits before its function can be called");
  process.exitCode = 1;
}

async function serve() {
  let found;
  process.on("exit", sayThatItExited);
  try {
    found = [...findFunctions(await load())];
  } catch (error) {
    say(describe(error));
    return 1;
  } finally {
    process.off("exit", sayThatItExited);
  }
  if (task === "find") say(found.map(([, { name }]) => name).join(" "));
  for (const line of readFileSync(3, "utf8").split("\n").filter(Boolean)) {
    const [graded, { owner }] = found[0];
    say(answerFor(graded.bind(owner), JSON.parse(line)));
  }
  return 0;
}

// This Node is too old to load a module with our line in it. ttt will say which it needs.
if (!Module.registerHooks && !Module.register) process.exit(1);

// This does not wait for timers or prompts that the learner has started.
process.exit(await serve());
