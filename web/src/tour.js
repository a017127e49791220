// One board's replay, arranged for look-up. Check 0 is the start, and check k the move to the
// k-th step after it. Every verdict here was reached in Rust.

/** @import { Entry, Replay, Report, Square } from "./data.js" */

/** @typedef {"legal" | "illegal" | "missing" | "repeated"} Result */

/** @type {Record<string, Result>} */
const RESULTS = { l: "legal", i: "illegal", m: "missing", r: "repeated" };

/** The words for a check's result, as in `ktour steps`. */
export const RESULT_LABELS = {
  pending: "pending",
  legal: "✓ legal",
  illegal: "✗ illegal",
  missing: "? missing",
  repeated: "= repeated",
};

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
  required_start: null,
  accepted_by: null,
  locked: "there is no board",
};

export class Tour {
  /** The earliest check on each square of a move list. @type {Map<number, number>} */
  #visits = new Map();

  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
    this.replay = entry.replay ?? BLANK;
    const { report, checks, spots, cells } = this.replay;
    /** @type {Report} */
    this.report = report;
    this.checks = checks;
    this.lastCheck = checks.results.length - 1;
    this.faults = report.faults.map((fault, index) => ({ ...fault, ...spots[index] }));
    for (let check = this.lastCheck; check >= 0 && !cells; check--) {
      const square = this.square(check);
      if (square && this.contains(square)) this.#visits.set(this.index(square), check);
    }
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

  /** The first listed fault that has come to light. @param {number} check */
  faultBy(check) {
    return this.faults.find((fault) => fault.check <= check);
  }

  /** The next check with a fault, going round again after the last. @param {number} check */
  faultAfter(check) {
    // Only so many faults are listed, but every illegal move is among the checks.
    const checks = this.faults.map((fault) => fault.check);
    const illegal = this.checks.results.indexOf("i", check + 1);
    const later = [...checks, illegal].filter((other) => other > check);
    return Math.min(...(later.length > 0 ? later : checks));
  }

  /** A square's row and column, in the notation that the board came in. @param {Square} square */
  labels([row, col]) {
    const { form, first, rows } = this.report;
    if (form === "squares") return [`${rows - row}`, fileName(col)];
    const origin = form === "pairs" ? first : 0;
    return [`${row + origin}`, `${col + origin}`];
  }

  /** @param {Square | null} square */
  name(square) {
    if (!square) return "–";
    const [down, across] = this.labels(square);
    return this.report.form === "squares" ? across + down : `(${down},${across})`;
  }

  /**
   * The board as the text of a grid, with one square's number replaced.
   * @param {Square} changed
   * @param {string} number
   */
  textWith(changed, number) {
    const { rows, cols } = this.report;
    const width = String(rows * cols).length;
    const cell = (/** @type {Square} */ square) => {
      const text = this.index(square) === this.index(changed) ? number : this.numberOn(square);
      // A very long number arrives as its first digits and a count of them.
      return String(text ?? -1)
        .split("…")[0]
        .padStart(width);
    };
    const lines = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => cell([row, col])),
    );
    return `[[${lines.join("],\n [")}]]\n`;
  }
}

/**
 * @param {number} col
 * @returns {string} a to z, then aa.
 */
function fileName(col) {
  return col < 0 ? "" : fileName(Math.floor(col / 26) - 1) + String.fromCharCode(97 + (col % 26));
}
