// The places that playback goes through. Check 0 is the start, and check k the move to the k-th
// step after it. The two lines of the algorithm that come first have the checks below 0:
//
//     waiting | build: one for each square | numbers: one for each fault | 0 | 1 … last

import { clamp } from "./clamp.js";

/** @import { Phase, Spot } from "./data.js" */

/** A larger table than this is built several squares at a time. */
const MAX_BUILD_CHECKS = 64;

/** In play, neither of the first two lines takes more beats than this. */
const MAX_BEATS = 8;

export class Timeline {
  #items;
  #numbers;

  /**
   * @param {number} items How many squares go into the table.
   * @param {Spot[]} spots
   * @param {number} last
   */
  constructor(items, spots, last) {
    this.#items = items;
    this.#numbers = -Math.max(spots.filter(({ phase }) => phase === "numbers").length, 1);
    /** The place before the first check. */
    this.waiting = items > 0 ? this.#numbers - Math.min(items, MAX_BUILD_CHECKS) - 1 : last;
    this.last = last;
    let next = this.#numbers;
    const fixed = { build: this.waiting + 1, start: 0, moves: 0, answer: last };
    /** The check at which each spot comes to light. */
    this.checks = spots.map(({ phase, check }) =>
      phase === "numbers" ? next++ : (check ?? fixed[phase]),
    );
  }

  /**
   * @param {number} check
   * @returns {Phase | "waiting"}
   */
  phase(check) {
    if (check <= this.waiting) return "waiting";
    if (check < 0) return check < this.#numbers ? "build" : "numbers";
    return check === 0 ? "start" : "moves";
  }

  /** The last check of a line. @param {Phase} phase */
  end(phase) {
    const { last } = this;
    return { build: this.#numbers - 1, numbers: -1, start: 0, moves: last, answer: last }[phase];
  }

  /** How many squares are in the table by a check. @param {number} check */
  built(check) {
    const [done, all] = [check - this.waiting, this.end("build") - this.waiting];
    return clamp(Math.ceil((done * this.#items) / all), 0, this.#items);
  }

  /** The checks to a beat, in play from a check. @param {number} check */
  pace(check) {
    if (check >= -1) return 1;
    const length = check < this.end("build") ? this.end("build") - this.waiting : -this.#numbers;
    return Math.max(length / MAX_BEATS, 1);
  }
}
