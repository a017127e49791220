// One board's replay, arranged for look-up. Every verdict here was reached in Rust.

import { labelsOf, nameOf } from "./names.js";
import { testNumbers } from "./numbers.js";
import { Timeline } from "./timeline.js";

/** @import { Entry, Replay, Report, Spot, Square, Why } from "./data.js" */

/** @typedef {"legal" | "illegal" | "missing" | "repeated" | "unjudged"} Result */

/** @type {Record<string, Result>} */
const RESULTS = { l: "legal", i: "illegal", m: "missing", r: "repeated", u: "unjudged" };

/** The words for a check's result. A move from a step that has no one square cannot be judged. */
export const RESULT_LABELS = {
  pending: "pending",
  legal: "✓ legal",
  illegal: "✗ illegal",
  missing: "? missing",
  repeated: "= repeated",
  unjudged: "not judged",
};

/** The faults that a complete tour can have. */
const CONVENTIONS = ["wrong_size", "wrong_first", "wrong_start", "not_closed"];

/** Stands in for a board that cannot be played. @type {Replay} */
const BLANK = {
  report: {
    form: "grid",
    valid: false,
    tour: false,
    closed: false,
    rows: 8,
    cols: 8,
    first: 0,
    fault_count: 0,
    faults: [],
  },
  spots: [],
  checks: { rows: [], cols: [], d_rows: [], d_cols: [], results: "" },
  cells: null,
  shape: null,
  lowest: 0,
  required_start: null,
  accepted_by: null,
};

export class Tour {
  /** The earliest check on each square of a move list. @type {Map<number, number>} */
  #visits = new Map();

  /** @param {Entry} entry */
  constructor(entry = { number: 1, file: 0, index: 0, grade: "unreadable" }) {
    this.entry = entry;
    this.replay = entry.replay ?? BLANK;
    const { report, checks, spots, cells } = this.replay;
    /** @type {Report} */
    this.report = report;
    this.checks = checks;
    this.lastCheck = checks.results.length - 1;
    this.failures = testNumbers(this.replay);
    const items = cells?.length ?? this.lastCheck + 1;
    const failing = this.failures.findIndex(Boolean);
    const found = spots.map((spot, at) => this.#itemOf(spot, report.faults[at].kind) ?? items - 1);
    const faulty = [failing, ...found].filter((item) => item >= 0);
    this.timeline = new Timeline(items, faulty, this.lastCheck);
    /** In the order that the algorithm finds them. */
    this.faults = spots
      .map(({ phase, squares, check = this.timeline.end(phase) }, at) => {
        const when = phase === "build" ? this.timeline.checkOf(found[at]) : check;
        return { ...report.faults[at], phase, squares, check: when };
      })
      .sort(byCheck);
    /** Where the lesson's code returns false. That square's fault may be past those listed. */
    this.halt = [...this.faults, ...this.#unlisted(failing)].sort(byCheck).at(0);
    /** Its only real fault is that it stops short. */
    this.isStuck = this.#realFaults.length === 1 && Boolean(this.#realFaults[0].reached);
    const { why } = report;
    /** What the search found. Beside another fault, only a lost tour is news. */
    this.why = why && (this.isStuck || why.fatal) ? placed(why) : undefined;
    /** The places that Next fault stops at. @type {{ check: number }[]} */
    this.stops = this.why && this.isStuck ? [...this.faults, this.why].sort(byCheck) : this.faults;
    for (let check = this.lastCheck; check >= 0 && !cells; check--) {
      const square = this.square(check);
      if (square && this.contains(square)) this.#visits.set(this.index(square), check);
    }
  }

  /**
   * The place of the square at which building the table meets a fault. It is -1 for the faults of
   * other lines, and unknown for those that no one square shows.
   * @param {Spot} spot
   * @param {string} kind
   */
  #itemOf({ phase, squares }, kind) {
    if (phase !== "build") return -1;
    const outside = kind === "wrong_first" ? this.failures.indexOf("out of range") : -1;
    if (outside >= 0) return outside;
    return squares.map((square) => this.index(square)).find((item) => this.failures[item]);
  }

  /** @param {number} item The place of a square whose number fails, or -1. */
  #unlisted(item) {
    const message = `${this.replay.cells?.[item]} is ${this.failures[item]}`;
    return item < 0 ? [] : [{ phase: "build", check: this.timeline.checkOf(item), message }];
  }

  get #realFaults() {
    return this.faults.filter(({ kind }) => !CONVENTIONS.includes(kind));
  }

  /** Where it opens: at its first fault, where a stuck walk was lost, or at its end. */
  get opening() {
    const [fault, ...others] = this.#realFaults;
    if (!fault) return this.lastCheck;
    if (!fault.reached) return fault.check;
    return others[0]?.check ?? this.why?.check ?? fault.reached.step - this.report.first;
  }

  /** The step number that a check arrives at. @param {number} check */
  step(check) {
    return check + this.report.first;
  }

  /** @param {number} check */
  result(check) {
    return RESULTS[this.checks.results[check]];
  }

  /**
   * @param {number} check
   * @returns {Square | null} Null if its number is missing or repeated.
   */
  square(check) {
    const [row, col] = [this.checks.rows[check], this.checks.cols[check]];
    return typeof row === "number" && typeof col === "number" ? [row, col] : null;
  }

  /** Where the knight was last seen by this check, or where it waits. @param {number} check */
  lastSquare(check) {
    let known = Math.max(check, 0);
    while (known > 0 && this.checks.rows[known] === null) known--;
    return this.square(known);
  }

  /** @param {Square} square */
  contains([row, col]) {
    return row >= 0 && col >= 0 && row < this.report.rows && col < this.report.cols;
  }

  /** @param {Square} square */
  isHole([row, col]) {
    return this.replay.shape?.[row * (this.report.cols + 1) + col] === "#";
  }

  /** @param {Square} square */
  index([row, col]) {
    return row * this.report.cols + col;
  }

  /** The number written on a square, or the step at which a list first has it. @param {Square} square */
  numberOn(square) {
    const check = this.#visits.get(this.index(square));
    return check === undefined ? this.replay.cells?.[this.index(square)] : this.step(check);
  }

  /** The check that a square's number belongs to, if any. @param {Square} square */
  checkOn(square) {
    const check = Number(this.numberOn(square)) - this.report.first;
    return check >= 0 && check <= this.lastCheck ? check : undefined;
  }

  /** The moves of each kind up to and including a check. @param {number} check */
  tally(check) {
    const { results } = this.checks;
    let [legal, illegal] = [0, 0];
    for (let move = 1; move <= check; move++) {
      if (results[move] === "l") legal++;
      else if (results[move] === "i") illegal++;
    }
    return { legal, illegal };
  }

  /** The first fault, if it has come to light by a check. @param {number} check */
  faultBy(check) {
    return this.halt && this.halt.check <= check ? this.halt : undefined;
  }

  /** The next check that is worth a stop, if any is. @param {number} check */
  stopAfter(check) {
    // Only so many faults are listed, but every illegal move is among the checks.
    const illegal = this.checks.results.indexOf("i", check + 1);
    const checks = [...this.stops.map((stop) => stop.check), ...(illegal < 0 ? [] : [illegal])];
    const later = checks.filter((other) => other > check);
    return later.length > 0 ? Math.min(...later) : undefined;
  }

  /**
   * The square that is being looked at, while the table is being built.
   * @param {number} check
   * @returns {Square | null}
   */
  building(check) {
    if (this.timeline.phase(check) !== "build") return null;
    const [item, { cols }] = [this.timeline.built(check) - 1, this.report];
    return this.replay.cells ? [Math.floor(item / cols), item % cols] : this.square(item);
  }

  /**
   * What the table holds for one step, as far as it has been built by a check.
   * @param {number} slot The check that arrives at that step.
   * @param {number} check
   */
  slot(slot, check) {
    const [square, built] = [this.square(slot), this.timeline.built(check)];
    const repeat = () =>
      this.faults.find(({ kind, number }) => kind === "repeated" && number === this.step(slot));
    const entered = (square ? [square] : (repeat()?.squares ?? [])).filter(
      (square) => (this.replay.cells ? this.index(square) : slot) < built,
    );
    if (entered.length > 1) return entered.length === 2 ? "twice" : "many";
    return entered[0] ? this.name(entered[0]) : check < this.timeline.end("build") ? "·" : "–";
  }

  /** A square's row and column. @param {Square} square */
  labels(square) {
    return labelsOf(this.report, square);
  }

  /** @param {Square | null} square */
  name(square) {
    return square ? nameOf(this.report, square) : "–";
  }
}

/**
 * @param {{ check: number }} one
 * @param {{ check: number }} other
 */
function byCheck(one, other) {
  return one.check - other.check;
}

/** Puts a finding at the fatal move, or else at the last step that can be kept. @param {Why} why */
function placed(why) {
  const { keep, fatal, exact } = why;
  const isFatal = Boolean(fatal) && exact && keep > 0;
  return { ...why, isFatal, check: isFatal ? keep : Math.max(keep - 1, 0) };
}
