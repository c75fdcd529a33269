// Makes a checker of a learner's JavaScript function. src/tool/grade/program.h has the protocol.
import { readFileSync, realpathSync, writeSync } from "node:fs";
import { createRequire, register } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";

const [given, nameList, marks, separator] = process.argv.splice(2);
const file = realpathSync(given);
const url = pathToFileURL(file).href;
const names = nameList.split(" ");
const source = readFileSync(file, "utf8");

// A file need not export its function. This code goes after its own, and lists what the names hold.
const lookUp = `[${names.map((name) => `typeof ${name} === "function" && ${name}`)}]`;

/** @typedef {{ declared: unknown, exports: any, main: any }} Loaded `main` is the default export. */

/** @param {string} text */
function compileScript(text) {
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  return compileFunction(text, parameters, { filename: file });
}

/** @returns {Loaded} */
function loadScript() {
  const module = { exports: {} };
  const run = compileScript(`${source}\n;return ${lookUp};`);
  const { exports } = module;
  const declared = run.call(exports, exports, createRequire(file), module, file, dirname(file));
  return { declared, exports: module.exports, main: module.exports };
}

/**
 * Node runs this in another thread, to have our text in place of the file's.
 * @param {string} url
 * @param {string} source
 * @returns {import("node:module").LoadHook}
 */
function makeLoadHook(url, source) {
  return (wanted, context, next) =>
    wanted === url ? { format: "module", source, shortCircuit: true } : next(wanted, context);
}

/** @returns {Promise<Loaded>} */
async function loadModule() {
  const text = `${source}\nexport const tttDeclared = ${lookUp};`;
  const hooks = `export const load = (${makeLoadHook})(...${JSON.stringify([url, text])});`;
  register(`data:text/javascript,${encodeURIComponent(hooks)}`);
  const exports = await import(url).catch((error) => {
    // If the file stops in the middle of something, our own line is what Node complains of.
    const isCutShort = String(error) === "SyntaxError: Unexpected token 'export'";
    throw isCutShort ? new SyntaxError("Unexpected end of input") : error;
  });
  return { declared: exports.tttDeclared, exports, main: exports.default };
}

/** A file is a script if it compiles as one, and otherwise a module. */
async function load() {
  if (/\.mjs$/i.test(given)) return loadModule();
  try {
    compileScript(source);
  } catch (asScript) {
    if (/\.cjs$/i.test(given)) throw asScript;
    return loadModule().catch((asModule) => {
      throw String(asModule) === String(asScript) ? asScript : asModule; // a script's has its line
    });
  }
  return loadScript();
}

/** @param {Loaded} loaded */
function findFunction({ declared, exports, main }) {
  for (const owner of [exports, main]) {
    const name = names.find((name) => typeof owner?.[name] === "function");
    if (name) return owner[name].bind(owner);
  }
  const found = Array.isArray(declared) && declared.find(Boolean);
  if (found) return found;

  // Unless --function has asked for one name, a default export needs no name at all.
  const allowed = names.length > 1 ? [...names, "", "default"] : names;
  return typeof main === "function" && allowed.includes(main.name) && main;
}

/**
 * The error, and the last line of the learner's file that it came through.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return inspect(error);
  const after = String(error.stack).replaceAll(url, file).split(`${file}:`)[1];
  return String(error) + (after ? ` (line ${parseInt(after)})` : "");
}

/** @param {string} line */
function argumentFor(line) {
  /** @type {number[][]} */
  const rows = JSON.parse(line);
  return marks ? rows.map((row) => row.map((cell) => marks[cell]).join("")).join(separator) : rows;
}

/**
 * @param {Function} graded
 * @param {unknown} argument
 */
function answerFor(graded, argument) {
  try {
    const answer = graded(argument);
    return ["string", "number"].includes(typeof answer) && !Number.isNaN(answer)
      ? JSON.stringify(answer)
      : inspect(answer);
  } catch (error) {
    return `threw ${describe(error)}`;
  }
}

/** @param {string} text */
function say(text) {
  writeSync(4, `${text.replace(/\s*[\r\n]\s*/g, " ").slice(0, 300)}\n`);
}

function sayThatItExited() {
  say("it exits before its function can be called");
  process.exitCode = 1;
}

async function serve() {
  let graded;
  process.on("exit", sayThatItExited);
  try {
    graded = findFunction(await load());
  } catch (error) {
    say(describe(error));
    return 1;
  } finally {
    process.off("exit", sayThatItExited);
  }
  if (!graded) {
    say(`there is no function called ${names.join(" or ")}`);
    return 1;
  }
  for (const line of readFileSync(3, "utf8").split("\n").filter(Boolean)) {
    say(answerFor(graded, argumentFor(line)));
  }
  return 0;
}

// This does not wait for timers or prompts that the learner has started.
process.exit(await serve());
