// The lesson's test of each number of a grid, made before the number is used as an index. Rust
// lists the faults; this finds the square at which the lesson's code comes to each.

/** @import { Replay } from "./data.js" */

/** @typedef {"out of range" | "repeated" | undefined} Failure */

/**
 * @param {Replay} replay
 * @returns {Failure[]} How each square fails the test, in reading order. A list has no numbers.
 */
export function testNumbers({ cells, checks, shape, lowest }) {
  const places = shape?.replaceAll("\n", "");
  const isSeen = new Uint8Array(checks.results.length);
  return (cells ?? []).map((cell, at) => {
    const slot = Number(cell) - lowest;
    if (places?.[at] === "#") return undefined;
    if (!(slot >= 0 && slot < isSeen.length)) return "out of range";
    if (isSeen[slot]) return "repeated";
    isSeen[slot] = 1;
    return undefined;
  });
}
