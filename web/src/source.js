// Something to check, and the ways that one is made.

/** @import { Entry, Example, Listing, Rules } from "./data.js" */

/** @typedef {{ name: string, text: Blob }} TextFile */

/**
 * @typedef {object} Source Something to check.
 * @property {TextFile[]} files
 * @property {Rules} [rules] What an example or a generated tour is judged by, in place of the user's.
 * @property {Listing} [listing] Verdicts that came with the page.
 * @property {Example} [example]
 * @property {number} [board] The number of the board that was last on show.
 * @property {string} [remark] How it came to be.
 * @property {boolean} [isUnsaved] It was changed here, and so may be nowhere else.
 */

export const OWN_NAME = "Your tour";

/**
 * @param {Example} example
 * @returns {Source}
 */
export function sourceOf(example) {
  const { name, text, rules, listing } = example;
  return { files: [{ name, text: new Blob([text]) }], rules, listing, example };
}

/**
 * @param {{ name: string, text: Blob | Promise<Blob> }[]} files
 * @returns {Promise<Source>}
 */
export async function loaded(files) {
  try {
    const whole = files.map(async ({ name, text }) => ({ name, text: await text }));
    return { files: await Promise.all(whole) };
  } catch (error) {
    const empty = files.map(({ name }) => ({ name, text: new Blob() }));
    return { files: empty, listing: failed(/** @type {Error} */ (error)) };
  }
}

/**
 * Takes the place of a verdict, so that an old one is never left on show.
 * @param {Error} error
 * @returns {Listing}
 */
export function failed({ message: problem }) {
  /** @type {Entry} */
  const entry = { number: 1, file: 0, index: 0, grade: "unreadable", problem };
  return { entries: [entry], tally: { unreadable: 1 } };
}

/**
 * @param {string} name
 * @param {"edited" | "finished"} change
 */
export function renamed(name, change) {
  return `${name.replace(/, (edited|finished)$/, "")}, ${change}`;
}
