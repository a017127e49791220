// The places that playback goes through. Check 0 is the start, and check k the move to the k-th
// step after it. The two lines of the algorithm that come first have the checks below 0:
//
//     waiting | size | build: one for each square | 0 | 1 … last

/** @import { Phase } from "./data.js" */

/** A larger table than this is built several squares at a time. */
const MAX_BUILD_CHECKS = 64;

/** In play, building the table takes no more beats than this. */
const MAX_BEATS = 8;

export class Timeline {
  #items;
  /** How many squares have been looked at by each check of the build. */
  #counts;

  /**
   * @param {number} items How many squares go into the table.
   * @param {number[]} faulty The places of those that must each have a check of their own.
   * @param {number} last
   */
  constructor(items, faulty, last) {
    const length = Math.min(items, MAX_BUILD_CHECKS);
    const evenly = Array.from({ length }, (_, at) => Math.ceil(((at + 1) * items) / length));
    this.#items = items;
    this.#counts = [...new Set([...evenly, ...faulty.map((at) => at + 1)])].sort((a, b) => a - b);
    /** The place before the first check. */
    this.waiting = items > 0 ? -this.#counts.length - 2 : last;
    this.last = last;
  }

  /**
   * @param {number} check
   * @returns {Phase | "waiting"}
   */
  phase(check) {
    if (check <= this.waiting) return "waiting";
    if (check < 0) return check === this.end("size") ? "size" : "build";
    return check === 0 ? "start" : "moves";
  }

  /** The last check of a line. @param {Phase} phase */
  end(phase) {
    const { waiting, last } = this;
    return { size: waiting + 1, build: -1, start: 0, moves: last, answer: last }[phase];
  }

  /** How many squares have been looked at by a check. @param {number} check */
  built(check) {
    return check >= 0 ? this.#items : (this.#counts[check + this.#counts.length] ?? 0);
  }

  /** The check that looks at one of the faulty squares. @param {number} item */
  checkOf(item) {
    return this.#counts.indexOf(item + 1) - this.#counts.length;
  }

  /** The checks to a beat, in play from a check. @param {number} check */
  pace(check) {
    const isBuilding = this.phase(check) === "build" && check < this.end("build");
    return isBuilding ? Math.max(this.#counts.length / MAX_BEATS, 1) : 1;
  }
}
