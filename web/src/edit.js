// The text of a board with one square changed. It is written afresh, in the board's own notation.

/** @import { Square } from "./data.js" */
/** @import { Tour } from "./tour.js" */

const UNVISITED = -1n;
const SQUARES_PER_LINE = 8;

/**
 * @param {Tour} tour
 * @param {Square} square
 * @param {string} typed A number, or nothing to leave the square unvisited.
 */
export function editedText(tour, square, typed) {
  const digits = typed.trim().replace("−", "-") || `${UNVISITED}`;
  if (!/^[+-]?\d+$/.test(digits))
    throw new Error("type a whole number, or nothing for an unvisited square");
  const [number, { cells }] = [BigInt(digits), tour.replay];
  if (!cells) return inRows(editedList(tour, square, number), SQUARES_PER_LINE, " ").join("\n");

  const width = `${cells.length}`.length;
  const numbers = cells.with(tour.index(square), `${number}`);
  const padded = numbers.map((cell) => `${cell}`.padStart(width));
  return `[[${inRows(padded, tour.report.cols, ",").join("],\n [")}]]`;
}

/**
 * A list has each step once, so a step that is put on a square swaps places with the one there.
 * @param {Tour} tour
 * @param {Square} square
 * @param {bigint} step
 */
function editedList(tour, square, step) {
  // Only messages put a # before a square's number.
  const written = (/** @type {Square | null} */ square) => tour.name(square).replace("#", "");
  const names = tour.checks.rows.map((_, check) => written(tour.square(check)));
  const [from, to] = [names.indexOf(written(square)), Number(step) - tour.report.first];
  if (step === UNVISITED) return names.filter((_, at) => at !== from);
  if (to < 0 || to > names.length)
    throw new Error(`this list takes steps ${tour.step(0)} to ${tour.step(names.length)}`);
  if (from >= 0 && to < names.length) names[from] = names[to];
  names[to] = written(square);
  return names;
}

/**
 * @param {string[]} words
 * @param {number} length How many go in a row.
 * @param {string} separator
 */
function inRows(words, length, separator) {
  return Array.from({ length: Math.ceil(words.length / length) }, (_, row) =>
    words.slice(row * length, (row + 1) * length).join(separator),
  );
}
