// Runs solution.js for `ktour test`. README.md has the protocol.

const fs = require("node:fs");
const { inspect } = require("node:util");
const vm = require("node:vm");

/** The queue that LeetCode supplies. */
class Queue {
  /** @param {unknown[]} items */
  constructor(items = []) {
    this.enqueue = this.push = (/** @type {unknown} */ item) => items.push(item) && this;
    this.dequeue = this.pop = () => items.shift() ?? null;
    this.front = () => items[0] ?? null;
    this.back = () => items.at(-1) ?? null;
    this.size = () => items.length;
    this.isEmpty = () => items.length === 0;
  }
}
Object.assign(globalThis, { Queue });

/** Matches an error that LeetCode's newer Node, with its packages, would not throw. */
const LACKING = new RegExp(
  [
    /^ReferenceError: ((?:Min|Max)?(?:PriorityQueue|Heap)|Deque|Stack|structuredClone) is not defined/,
    /Cannot find module '(lodash|@datastructures-js\/[\w-]+)'/,
    ...["toSorted", "toReversed", "findLast", "at"]
      .filter((method) => !(method in []))
      .map((method) => new RegExp(`\\.(${method}) is not a function`)),
    /(Object\.groupBy|Map\.groupBy) is not a function/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
);

/** @param {unknown} error @returns {string | undefined} */
function lacking(error) {
  return LACKING.exec(`${error}`)?.slice(1).find(Boolean);
}

// The files are opened first, because the solution may change the directory.
const [name, className] = fs.readFileSync("function", "utf8").split(" ");
const calls = fs.readFileSync("calls", "utf8").trim().split("\n");
const answers = fs.openSync("answers", "w");

/** @param {string} line */
function write(line) {
  fs.writeSync(answers, `${line.replace(/\n/g, " ")}\n`);
}

/** @returns {(...values: unknown[]) => unknown} */
function load() {
  const source = fs
    .readFileSync("solution.js", "utf8")
    .replace(/^#!.*|^export (default )?/gm, "")
    .replace(/^import (?:\* as )?([^;"']+) from (["'].+?["'])/gm, "const $1 = require($2)");
  // LeetCode supplies lodash too. Here it must be the user's own.
  const usesLodash = /(?<![\w$.])_\.\w+\(/.test(source) && !/\b_\s*=[^>]/.test(source);
  if (usesLodash) Object.assign(globalThis, { _: require("lodash") });
  let find = () => {};
  const given = { require, module: { exports: {} }, exports: {}, ktourKeep: (it) => (find = it) };
  const options = { filename: "solution.js", contextExtensions: [given] };
  try {
    vm.compileFunction(`ktourKeep(() => ${className || name}); ${source}`, [], options)();
  } catch (error) {
    // If the solution is there, this was a leftover main, such as one that wants input.
    if (!isFunction(find) || error.code === "MODULE_NOT_FOUND" || lacking(error)) throw error;
    console.error(`while loading: ${error}`);
  }
  if (!isFunction(find)) throw `${name} is in no class, and is not at the top level`;
  const found = find();
  return className ? (...values) => (found[name] ? found : new found())[name](...values) : found;
}

/** @param {() => unknown} find */
function isFunction(find) {
  try {
    return typeof find() === "function";
  } catch {
    return false;
  }
}

/** A list as JSON, 1 and 0 as true and false, and anything else as JavaScript spells it.
 * @param {unknown} value */
function spell(value) {
  if (value === 1 || value === 0) return `${value === 1}`;
  if (!Array.isArray(value)) return inspect(value);
  return JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part));
}

/** @param {(...values: unknown[]) => unknown} solve @param {unknown[]} values */
function answer(solve, values) {
  try {
    return `returned ${spell(solve(...values))}`;
  } catch (error) {
    if (lacking(error)) return `lacks ${lacking(error)}`;
    const line = error instanceof Error && error.stack?.match(/solution\.js:(\d+)/);
    return line ? `crashed ${error} (line ${line[1]})` : `crashed ${error}`;
  }
}

let solve;
try {
  solve = load();
} catch (error) {
  if (lacking(error)) write(`lacks ${lacking(error)}`);
  const message = error instanceof Error ? error.stack : `${error}`;
  console.error(message.replace(/\n +at (?!.*solution\.js).*|\nRequire stack:[\s\S]*/g, ""));
  process.exit(1);
}
write("ready");
for (const line of calls) write(answer(solve, JSON.parse(`[${line}]`)));
process.exit(0);
