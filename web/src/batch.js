// The boards of one input, taken together.

import { counted } from "./dom.js";

/** @import { Entry, Grade, Listing, Place } from "./data.js" */

/** The worst first. @type {Record<Grade, { mark: string, words: string }>} */
export const GRADES = {
  fault: { mark: "✗", words: "with a fault" },
  unreadable: { mark: "⚠", words: "unreadable" },
  convention: { mark: "≈", words: "complete but against the rules" },
  valid: { mark: "✓", words: "valid" },
};

/** The boards that need attention. Broken conventions wait their turn. @param {Listing} listing */
export function badBoards({ entries }) {
  const broken = entries.filter(({ grade }) => grade === "fault" || grade === "unreadable");
  return broken.length > 0 ? broken : entries.filter(({ grade }) => grade === "convention");
}

/**
 * The next bad board, going round again after the last.
 * @param {Listing} listing
 * @param {number} number
 * @returns {Entry | undefined}
 */
export function badBoardAfter(listing, number) {
  const bad = badBoards(listing);
  return bad.find((entry) => entry.number > number) ?? bad[0];
}

/**
 * The board at a place or, if typing has removed it, the nearest before it in the same file.
 * @param {Listing} listing
 * @param {Place} place
 */
export function entryAt({ entries }, { file, index }) {
  return entries.findLast((entry) => entry.file === file && entry.index <= index) ?? entries[0];
}

/** @param {Listing} listing */
export function boardCount({ tally }) {
  return Object.values(tally).reduce((sum, count) => sum + count, 0);
}

/** The grades that some board has, the worst first. @param {Listing} listing */
export function gradesIn({ tally }) {
  return /** @type {Grade[]} */ (Object.keys(GRADES)).filter((grade) => tally[grade]);
}

/**
 * @param {Listing} listing
 * @param {Grade} grade
 */
export function share({ tally }, grade) {
  return `${tally[grade]?.toLocaleString("en")} ${GRADES[grade].words}`;
}

/** The verdict on the whole input. @param {Listing} listing */
export function headline(listing) {
  const [grades, boards] = [gradesIn(listing), counted(boardCount(listing), "board")];
  const shares = grades.map((grade) => share(listing, grade)).join(", ");
  return `${GRADES[grades[0]].mark} ${boards}: ${grades[0] === "valid" ? "all valid" : shares}`;
}
