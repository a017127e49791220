// The names of squares, in the notation that a board came in. Rust has these too, but a million
// names are too many to send, so a test holds the two to each other.

/** @import { Report, Square } from "./data.js" */

/**
 * A square's row and column.
 * @param {Report} board
 * @param {Square} square
 */
export function labelsOf({ form, first, rows }, [row, col]) {
  if (form === "squares") return [`${rows - row}`, fileName(col)];
  const origin = form === "pairs" ? first : 0;
  return [`${row + origin}`, `${col + origin}`];
}

/**
 * @param {Report} board
 * @param {Square} square
 */
export function nameOf(board, square) {
  if (board.form === "indices") return `#${square[0] * board.cols + square[1] + board.first}`;
  const [down, across] = labelsOf(board, square);
  return board.form === "squares" ? across + down : `(${down},${across})`;
}

/**
 * @param {number} col
 * @returns {string} a to z, then aa.
 */
function fileName(col) {
  return col < 0 ? "" : fileName(Math.floor(col / 26) - 1) + String.fromCharCode(97 + (col % 26));
}
