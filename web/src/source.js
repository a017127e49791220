// Something to check, and the ways that one is made.

/** @import { Entry, Example, Listing, Place, Rules } from "./data.js" */

/** @typedef {{ name: string, text: Blob }} TextFile */

/**
 * @typedef {object} Source Something to check.
 * @property {TextFile[]} files
 * @property {Rules} [rules] What an example or a generated tour is judged by, in place of the user's.
 * @property {Listing} [listing] Verdicts that came with the page.
 * @property {Example} [example]
 * @property {Place} [place] The board that the user is looking at.
 * @property {Source} [original] What it is a copy of.
 * @property {"edited" | "finished"} [change] How it differs from that.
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
 * The files that can be read, with a remark on any that cannot.
 * @param {{ name: string, text: Blob | Promise<Blob> }[]} wanted
 * @returns {Promise<Source>}
 */
export async function loaded(wanted) {
  const whole = wanted.map(async ({ name, text }) => ({ name, text: await text }));
  const results = await Promise.allSettled(whole);
  const files = results.flatMap((it) => (it.status === "fulfilled" ? [it.value] : []));
  const errors = results.flatMap((it) => (it.status === "rejected" ? [it.reason] : []));
  if (files.length === 0)
    return { files: [{ name: wanted[0].name, text: new Blob() }], listing: failed(errors[0]) };
  const more = errors.length > 1 ? ` ${errors.length - 1} more could not be read.` : "";
  return { files, remark: errors[0] && `⚠ ${errors[0].message}${more}` };
}

/**
 * Takes the place of a verdict, so that an old one is never left on show.
 * @param {Error} error
 * @returns {Listing}
 */
export function failed({ message: problem }, file = 0) {
  /** @type {Entry} */
  const entry = { number: 1, file, index: 0, grade: "unreadable", problem };
  return { entries: [entry], tally: { unreadable: 1 } };
}

/**
 * One changed board, as a source of its own. The text that it came from is left as it is.
 * @param {Source} source
 * @param {string} name The board's name there.
 * @param {"edited" | "finished"} change
 * @param {string} text
 * @returns {Source}
 */
export function copyOf(source, name, change, text) {
  const stem = source.change ? name.replace(/, \w+$/, "") : name;
  const files = [{ name: `${stem}, ${change}`, text: new Blob([text]) }];
  return { files, change, rules: source.rules, original: source.original ?? source };
}
