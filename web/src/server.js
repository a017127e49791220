// Questions for the Rust library, by way of the local server.

import { given } from "./data.js";

/** @import { Listing, Rules } from "./data.js" */

/**
 * @param {string} path
 * @param {Record<string, unknown>} [query]
 * @param {Blob} [text] One byte past the limit is sent, so that the server knows there was more.
 */
async function ask(path, query, text) {
  const search = new URLSearchParams(/** @type {Record<string, string>} */ (query));
  const request = query && { method: "POST", body: text?.slice(0, given.max_bytes + 1) };
  const response = await fetch(`${path}?${search}`, request).catch(() => {
    throw new Error("the server does not answer: is `ktour view` still running?");
  });
  if (!response.ok || response.headers.has("ktour-refusal")) throw new Error(await response.text());
  return response;
}

/** The file that was named on the command line, as it is now. */
export async function fetchFile() {
  return (await ask("/file")).blob();
}

/**
 * @param {Blob} text
 * @param {Rules} rules
 * @returns {Promise<Listing>}
 */
export async function check(text, rules) {
  return (await ask("/check", rules, text)).json();
}

/** @param {Rules} rules */
export async function generate(rules) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return (await ask("/generate", { ...rules, seed })).blob();
}

/**
 * @param {Blob} text
 * @param {Rules} rules
 * @param {number} entry
 * @param {string} format
 */
export async function write(text, rules, entry, format) {
  return (await ask("/write", { ...rules, entry, format }, text)).blob();
}
