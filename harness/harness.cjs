// Runs solution.js for `ktour test`. docs/testing.md has the protocol.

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

/** @returns {(grid: number[][]) => unknown} */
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
    vm.compileFunction(`ktourKeep(() => checkValidGrid); ${source}`, [], options)();
  } catch (error) {
    // If the solution is there, this was a leftover main, such as one that wants input.
    if (!isFunction(find) || error.code === "MODULE_NOT_FOUND") throw error;
    console.error(`while loading: ${error}`);
  }
  if (!isFunction(find)) throw "solution.js has no function checkValidGrid";
  return find();
}

/** @param {() => unknown} find */
function isFunction(find) {
  try {
    return typeof find() === "function";
  } catch {
    return false;
  }
}

/** @param {(grid: number[][]) => unknown} solve @param {number[][]} grid */
function answer(solve, grid) {
  try {
    const value = solve(grid);
    if (value === true || value === 1) return "true";
    return value === false || value === 0 ? "false" : `returned ${inspect(value)}`;
  } catch (error) {
    const line = error instanceof Error && error.stack?.match(/solution\.js:(\d+)/);
    return line ? `crashed ${error} (line ${line[1]})` : `crashed ${error}`;
  }
}

let solve;
try {
  solve = load();
} catch (error) {
  const message = error instanceof Error ? error.stack : `${error}`;
  console.error(message.replace(/\n +at (?!.*solution\.js).*|\nRequire stack:[\s\S]*/g, ""));
  process.exit(1);
}
const answers = fs.openSync("answers", "w");
fs.writeSync(answers, "ready\n");
for (const line of fs.readFileSync("grids", "utf8").trim().split("\n")) {
  fs.writeSync(answers, `${answer(solve, JSON.parse(line)).replaceAll("\n", " ")}\n`);
}
process.exit(0);
